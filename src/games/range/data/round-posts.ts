import { ledgerOf, partyLedger } from "../../../core/data/actors.ts";
import { isPublic, type Sees } from "../../../core/data/secrets.ts";
import type { AnyActor } from "../../../core/data/types.ts";
import { line, listed, t } from "../../../core/platform/language.ts";
import { idOf } from "../../../rules/ledger/keys.ts";
import type { Action } from "../../../rules/range/action.ts";
import { RoundPost, type Threat } from "../../../rules/range/combat/kinds.ts";
import { propose, stoppersOf } from "../../../rules/range/combat/proposal.ts";
import { actionsInRound, nextAction, planOf } from "../../../rules/range/combat/rounds.ts";
import { woundedGroup } from "../../../rules/range/combat/summary.ts";
import type { Post } from "../../../rules/table/post-text.ts";
import { harmText } from "./combat-text.ts";
import { fightOf, readFight, type Fight } from "./fights.ts";
import { threatParagraph } from "./round-story.ts";
import { publicRound, readRound, type RoundInPlay } from "./rounds.ts";
import { storyOf, threatTickText } from "./threat-ticks.ts";

// A round as it is told to the table: on its card, in the tracker and as copied text.

type Threatened = RoundPost["threats"][number];

export function postTopic({ round }: Fight): string {
  return `post-${round}`;
}

/** The entry that posted the round that is being played, if it has been posted. */
export function postOf(fight: Fight): RoundPost | undefined {
  return fight.party.holder(postTopic(fight), RoundPost);
}

/** A post as it was last worded. */
export function latestWording(post: RoundPost, party = partyLedger()): RoundPost {
  return party.followUps(post).findLast(RoundPost.is) ?? post;
}

/** The ids of the posted rounds in which one of these characters has yet to act. */
export function roundsToActIn(actors: readonly AnyActor[]): string[] {
  return actors.flatMap((actor) => {
    const fight = fightOf(actor);
    const post = fight && nextAction(ledgerOf(actor), fight.round) && postOf(fight);
    return post ? idOf(post) : [];
  });
}

/** Whom of this round's fighters a threat would fall on, and how hard. The wounds' group is named if all share it. */
export function threatened(
  {
    text = "",
    foes = [],
    victims,
    harm,
    tick,
  }: Pick<Threat, "text" | "victims" | "harm" | "tick"> & Partial<Pick<Threat, "foes">>,
  { fighters, enemies }: RoundInPlay,
): Threatened {
  const from = foes.flatMap(({ uuid }) => enemies.find((enemy) => enemy.uuid === uuid)?.foe.name ?? []);
  const present = victims.flatMap(
    ({ uuid }) => fighters.find(({ actor, away }) => actor.uuid === uuid && !away)?.adventurer ?? [],
  );
  const [group, other] = new Set(present.map((adventurer) => harm && woundedGroup(adventurer, harm)?.name));
  const named = harm && present.length ? { ...harm, group: other ? undefined : group } : undefined;
  return { text, from, victims: present.map(({ name }) => name), harm: named, clock: threatTickText({ tick }) };
}

export function dangerText({ from = [], victims, harm, clock }: Threatened): string {
  return line(
    listed(from),
    victims.length && t("Threat.to", { names: listed(victims) }),
    harmText(harm, harm?.group),
    clock,
  );
}

export function threatenedLine(threat: Threatened): string {
  return line(threat.text, dangerText(threat));
}

/** Builds what says who has stopped a threat so far. It counts only the rolls of `known` fighters that `sees` allows. */
export function stoppedText(whole: RoundInPlay, known: RoundInPlay, sees: Sees): (threat: Threat) => string {
  const seen = ({ ledger, roll }: Action): boolean => sees(ledger, roll);
  const fighters = known.fighters.map((fighter) => ({
    ...fighter,
    actions: fighter.actions.filter(seen),
    answers: fighter.answers?.filter(seen),
  }));
  const round = { ...whole, fighters };
  const proposal = propose(round);
  return (threat) => {
    const stoppers = stoppersOf(threat, proposal, round);
    const names = fighters.flatMap(({ ledger, adventurer }) =>
      stoppers.some((action) => action.ledger === ledger) ? adventurer.name : [],
    );
    return names.length ? t("Round.stoppedBy", { names: listed(names) }) : "";
  };
}

export function progressText({ fighters, id }: RoundInPlay): string {
  const acted = fighters.filter(({ ledger }) => actionsInRound(ledger, id).length);
  const total = fighters.filter((fighter) => !fighter.away || acted.includes(fighter)).length;
  return t("Tracker.progress", { acted: acted.length, total });
}

export interface ToldRound {
  title: string;
  progress?: string;
  story: string;
  /** `threat` is there while the round is being played. */
  rows: { text: string; detail?: string; stopped?: boolean; threat?: Threat }[];
  playing?: { fight: Fight; round: RoundInPlay };
}

/** A posted round: as it was resolved, as it stands, or else as it was posted. It never has what is hidden from the players. */
export function tellRound(post: RoundPost, sees: Sees): ToldRound {
  const { about = "", number, text = "", threats } = latestWording(post);
  const told = { title: t("Tracker.round", { round: number }), story: text };
  const plan = planOf(partyLedger(), about, number);
  if (plan)
    return {
      ...told,
      progress: t("Round.resolved"),
      rows: storyOf(partyLedger(), plan)
        .threats.map((each) => threatParagraph(each))
        .map(({ text, detail }) => ({ text, detail })),
    };
  const combat = game.combats.get(about);
  const fight = combat && readFight(combat);
  if (!fight || fight.ended || fight.acting !== number)
    return { ...told, rows: threats.map((each) => ({ text: each.text, detail: dangerText(each) })) };
  const whole = readRound(fight, number);
  const round = publicRound(whole);
  const stoppedBy = stoppedText(whole, round, sees);
  const rows = round.threats.map((threat) => {
    const [danger, stopped] = [threatened(threat, round), stoppedBy(threat)];
    return { threat, text: danger.text, detail: line(dangerText(danger), stopped), stopped: !!stopped };
  });
  return { ...told, progress: progressText(round), rows, playing: { fight, round } };
}

export function roundPostText(post: RoundPost): Post {
  const { title, progress, story, rows } = tellRound(post, isPublic);
  return {
    title: line(title, progress),
    lines: [...story.split("\n").filter((each) => each.trim()), ...rows.map(({ text, detail }) => line(text, detail))],
  };
}
