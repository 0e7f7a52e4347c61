import { setTimeout as delay } from "node:timers/promises";
import { clearChat } from "./set-up.ts";
import type { Tab, Tabs } from "./tabs.ts";

export interface Turn<Command> {
  tab: Tab;
  command: Command;
}

/** The play of one cast of characters. */
export interface Chapter<Command> {
  /** The UUIDs of everyone in it but the party. */
  readonly actors: string[];
  /** The tabs that play. The rest only watch. */
  readonly playing: Tab[];
  /** Sets the scene for a stretch, counted from 1. */
  begin(stretch: number): Promise<void>;
  /** A command that is likely, but not sure, to make sense at the table as it stands. */
  invent(): Command;
  owns(tab: Tab, command: Command): boolean;
  /** Starts the commands together, and judges what they did. */
  play(turns: Turn<Command>[]): Promise<void>;
  /** Runs after each stretch, once the clients have caught up. */
  check(): Promise<void>;
}

const STRETCHES = 5;

/** Commands that start together, each on a tab of its own. Some repeat one from the `past`. */
function deal<Command>(tabs: Tabs, chapter: Chapter<Command>, past: Command[], most: number) {
  const { chance, pick, between } = tabs.random;
  const turns: Turn<Command>[] = [];
  for (let left = Math.min(most, between(1, 5)); left > 0; left--) {
    const echo = chance(0.6) ? turns.at(-1)?.command : pick(past.slice(-12));
    const repeat = echo && chance(0.3);
    const command = repeat ? echo : chapter.invent();
    const trespass = chance(0.01);
    const free = chapter.playing.filter((tab) => turns.every((turn) => turn.tab !== tab));
    const tab: Tab | undefined = pick(free.filter((each) => trespass || chapter.owns(each, command)));
    if (!tab) continue;
    turns.push({ tab, command });
    if (repeat) tabs.count("repeats");
    else past.push(command);
  }
  return turns;
}

/** Plays a chapter over bad connections. The server is killed once, and one tab is reloaded. */
export async function playChapter<Command>(
  tabs: Tabs,
  chapter: Chapter<Command>,
  commands: number,
  afterStretch: () => Promise<void>,
) {
  const { table, counts } = tabs;
  const { between, chance, pick } = tabs.random;
  const past: Command[] = [];
  const first = counts.commands!;
  const due = { kills: first + between(0, commands * 0.9), reloads: first + between(0, commands * 0.9) };
  const isDue = (fault: keyof typeof due) => {
    if (counts.commands! < due[fault]) return false;
    due[fault] = Infinity;
    tabs.count(fault);
    return true;
  };

  for (let stretch = 1; stretch <= STRETCHES; stretch++) {
    await chapter.begin(stretch);
    const last = first + Math.round((commands * stretch) / STRETCHES);
    while (counts.commands! < last) {
      const turns = deal(tabs, chapter, past, last - counts.commands!);
      tabs.disturb(turns.map(({ tab }) => tab));
      // The server dies while the commands are on their way.
      const killing = isDue("kills") && delay(between(0, 60)).then(() => table.restart());
      await Promise.all([chapter.play(turns), killing]);
      // Every card on show is redrawn at every write, so a short log keeps the run quick.
      if (chance(0.25)) await clearChat(tabs.gm);
      await tabs.heard("game.socket.connected");
      if (isDue("reloads")) await table.reload(pick(tabs.all).page);
      const tab = pick(tabs.all);
      if (tab.behind && chance(0.1)) await tabs.reconnect(tab);
    }
    await tabs.settle();
    await chapter.check();
    await afterStretch();
  }
}
