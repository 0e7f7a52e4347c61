import { findByName } from "../../input.ts";
import { idOf, splitId } from "../../ledger/keys.ts";
import { isNumeric, landOnNumber } from "../../ledger/replay.ts";
import { withFollowUps } from "../../ledger/undo.ts";
import { currentHide } from "../../ledger/visibility.ts";
import { isNeedlessChoice, type Action } from "../action.ts";
import type { Adventurer } from "../adventurer.ts";
import { effectsOf } from "../effects.ts";
import { Help } from "../kinds.ts";
import { adventurerNumbers } from "../replay.ts";
import type { Harm, RoundSummary } from "./kinds.ts";
import type { Fighter, Proposal, Round } from "./proposal.ts";
import { actionsInRound, roundId } from "./rounds.ts";

// What a decided round comes to. The resolve screen tells this beforehand, and the plan stores it.

export type ActionSummary = RoundSummary["deeds"][number];
export type FoeSummary = RoundSummary["foes"][number];
/** `clock` is its tick in words. That is not stored, but read from the tick's own entry. */
export type ThreatSummary = RoundSummary["threats"][number] & { clock?: string };

/** Names by UUID. */
type Names = Partial<Record<string, string>>;

/** A roll as a summary tells it. A failure that nobody settled stays a failure. */
export function summariseRoll(name: string, { id, roll, outcome, critical }: Action, names: Names = {}): ActionSummary {
  return {
    name,
    did: "roll",
    id,
    skill: roll.throw.skill.name,
    at: roll.target && (names[roll.target.uuid] ?? roll.target.name),
    outcome: outcome === "open" ? "failure" : outcome,
    critical: critical || undefined,
  };
}

/** A fighter's actions, each with the effects that land. `numbers` are left as they will be after them. */
export function summariseActions(
  { ledger, adventurer, actions, away }: Fighter,
  round: string,
  numbers = new Map(adventurerNumbers(adventurer)),
  names: Names = {},
): ActionSummary[] {
  const { name } = adventurer;
  const summaries = actionsInRound(ledger, round).map((entry): ActionSummary => {
    const action = actions.find(({ roll }) => roll === entry);
    const landing = withFollowUps(ledger, entry).filter((each) => !isNeedlessChoice(each, action) && !each.rider);
    const stored = landing.flatMap(effectsOf).filter(({ type }) => type !== "spend");
    // A blind roll lands only when it is revealed.
    const lands = currentHide(ledger, entry)?.mode !== "blind";
    const effects = stored.map((effect) => (lands && isNumeric(effect) ? landOnNumber(numbers, effect) : effect));
    if (currentHide(ledger, entry)) return { name, did: "hidden", id: idOf(entry) };
    if (action) return { ...summariseRoll(name, action, names), effects };
    if (!Help.is(entry)) return { name, did: "pass" };
    return { name, did: "help", at: names[splitId(entry.about ?? "").on] ?? entry.roller, effects };
  });
  return summaries.length || away ? summaries : [{ name, did: "nothing" }];
}

/** What becomes of a foe. It is "fighting" if the round does nothing to it. */
export function summariseFoe({ attacks }: Proposal, decided: Proposal["foes"][number]): FoeSummary {
  const { enemy, effects, flees, armour } = decided;
  const { name, fleeing } = enemy.foe;
  const ids = (some: typeof attacks): string[] | undefined =>
    some.length ? some.map(({ action }) => action.id) : undefined;
  const hitBy = ids(attacks.filter(({ hit }) => hit === enemy));
  const missedBy = ids(attacks.filter(({ action, hit }) => !hit && action.roll.target?.uuid === enemy.uuid));
  const status = effects.find((effect) => effect.type === "status")?.status ?? enemy.foe.status;
  const result = status !== "fighting" ? status : flees ? "flees" : hitBy || missedBy ? "withstands" : status;
  return {
    uuid: enemy.uuid,
    name,
    result,
    armour: armour || undefined,
    fleeing: fleeing || undefined,
    hitBy,
    missedBy,
  };
}

/** Whether the round attacks a foe, or puts it to flight. */
export function isTouched({ hitBy, missedBy, result }: FoeSummary): boolean {
  return !!(hitBy ?? missedBy) || result === "flees";
}

/** The group that takes a threat's wounds: the one that it names, or else the victim's first. */
export function woundedGroup({ groups }: Adventurer, harm: Harm): Adventurer["groups"][number] | undefined {
  return findByName(groups, harm.group) ?? groups[0];
}

/** A round's summary. It leaves out whoever is hidden from the players, unless it is `whole`. */
export function summariseRound(round: Round, proposal: Proposal, whole = false): RoundSummary {
  const isKnown = ({ hidden }: { hidden?: boolean }): boolean => whole || !hidden;
  const [fighters, enemies] = [round.fighters.filter(isKnown), round.enemies.filter(isKnown)];
  const numbers = new Map(fighters.map((fighter) => [fighter, new Map(adventurerNumbers(fighter.adventurer))]));
  const fatigueOn = (victim: Fighter, by: number): number =>
    landOnNumber(numbers.get(victim) ?? new Map(), { type: "fatigue", by }).by;
  const names: Names = Object.fromEntries([
    ...fighters.map(({ ledger, adventurer }) => [ledger.uuid, adventurer.name]),
    ...enemies.map(({ uuid, foe }) => [uuid, foe.name]),
  ]);
  const renamed = fighters
    .flatMap(({ actions }) => actions.flatMap(({ roll }) => roll.target ?? []))
    .flatMap(({ uuid, name }) => ((names[uuid] ?? name) === name ? [] : [[uuid, names[uuid]]]));
  return {
    deeds: fighters.flatMap((fighter) =>
      summariseActions(fighter, roundId(round.fight, round.number), numbers.get(fighter), names),
    ),
    foes: proposal.foes
      .filter(({ enemy }) => isKnown(enemy))
      .map((each) => summariseFoe(proposal, each))
      .filter(isTouched),
    threats: proposal.threats
      // A hidden foe's threat is told only if it comes true.
      .filter(
        ({ threat: { foes }, happens }) =>
          happens || !foes.length || foes.some(({ uuid }) => names[uuid] !== undefined),
      )
      .map(({ threat: { id, text = "", foes }, happens, ...decided }) => {
        const victims = happens ? decided.victims.filter(isKnown) : [];
        const harm = victims.length ? decided.harm : undefined;
        return {
          id,
          text,
          happens,
          from: foes.flatMap(({ uuid }) => names[uuid] ?? []),
          victims: victims.map(({ adventurer }) => adventurer.name),
          harm,
          fatigue: harm?.fatigue ? victims.map((victim) => fatigueOn(victim, harm.fatigue)) : undefined,
          groups: harm?.wounds
            ? victims.map(({ adventurer }) => woundedGroup(adventurer, harm)?.name ?? "")
            : undefined,
        };
      }),
    renamed: renamed.length ? Object.fromEntries(renamed) : undefined,
  };
}
