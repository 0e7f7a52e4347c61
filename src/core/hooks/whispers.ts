import { command } from "../commands/support/command.ts";
import { actorAt } from "../data/actors.ts";
import { labelled } from "../data/descriptions.ts";
import { locate } from "../data/entries.ts";
import { isPublic } from "../data/secrets.ts";
import { listed, t } from "../platform/language.ts";
import { escapeText } from "../platform/markup.ts";
import { isOn } from "../platform/settings.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import { keyOf, rowsFor, type AwaitedRow } from "./awaited.ts";

/** A bridge may pass a whisper on, so it tells only of what everyone may see. */
function waitText({ id, actor, text }: AwaitedRow): string {
  const found = locate(id);
  return labelled(actorAt(actor)?.name ?? "", found && !isPublic(found.ledger, found.entry) ? t("Entry.hidden") : text);
}

/** As a command it runs after the one that made these waits, which may have ended some of them again. */
const whisper = command(async (user: User.Stored, keys: string[]): Promise<void> => {
  const waits = rowsFor(user).filter((row) => keys.includes(keyOf(row)));
  if (!waits.length) return;
  const text = t("Wait.whisper", { name: user.name, waits: listed(waits.map(waitText)) });
  // Foundry to Discord can turn "@name" into a ping.
  await getDocumentClass("ChatMessage").create({ content: `<p>@${escapeText(text)}</p>`, whisper: [user.id] });
});

/** Whispers each new wait to its player. Only the tab whose write made the wait sends it, so it is sent once. */
export function whisperWaits(): void {
  const tab = foundry.utils.randomID();
  const known = new Map<string, string[]>();
  const compare = (isOwnWrite?: boolean): void => {
    for (const user of game.users.filter((each) => each !== game.user)) {
      const keys = rowsFor(user).map(keyOf);
      const fresh = keys.filter((key) => !known.get(user.id)?.includes(key));
      known.set(user.id, keys);
      if (isOwnWrite && fresh.length) whisper(user, fresh).catch(console.warn);
    }
  };
  const listen = (hook: string, act: (options: Record<string, string>) => void): unknown =>
    // Each of these hooks ends with the write's options and its user.
    Hooks.on(hook as "updateActor", (...args) => void (isOn("whisperWaits") && act(Object(args.at(-2)))));
  for (const hook of ["preUpdateActor", "preUpdateCombat", "preCreateCombatant"])
    listen(hook, (options) => {
      options[SYSTEM_ID] = tab;
      compare();
    });
  for (const hook of ["updateActor", "updateCombat", "createCombatant"])
    listen(hook, (options) => compare(options[SYSTEM_ID] === tab));
}
