import { findByName } from "../../input.ts";
import type { Draft, Entry } from "../../ledger/entry.ts";
import { idOf } from "../../ledger/keys.ts";
import { isNumeric, landOnNumber } from "../../ledger/replay.ts";
import { withFollowUps } from "../../ledger/undo.ts";
import { currentHide } from "../../ledger/visibility.ts";
import { isNeedlessChoice, type Action } from "../action.ts";
import { adjustmentEffects } from "../edits.ts";
import { effectsOf, type Effect } from "../effects.ts";
import { Help } from "../kinds.ts";
import { adventurerNumbers } from "../replay.ts";
import { Plan, type RoundSummary } from "./kinds.ts";
import { propose, type Decisions, type Fighter, type Proposal, type Round } from "./proposal.ts";
import { releaseFields } from "./release.ts";
import { actionsInRound, planTopic, roundId } from "./rounds.ts";

export type ActionSummary = RoundSummary["deeds"][number];

/** A roll as a summary tells it. A failure that nobody settled stays a failure. */
export function summariseRoll(name: string, { roll, outcome, critical }: Action): ActionSummary {
  const ended = outcome === "open" ? "failure" : outcome;
  return {
    name,
    did: "roll",
    skill: roll.throw.skill.name,
    at: roll.target?.name,
    outcome: ended,
    critical: critical || undefined,
  };
}

/** A fighter's actions, each with the effects that land. `numbers` are left as they will be after them. */
export function summariseActions(
  { ledger, adventurer, actions, away }: Fighter,
  round: string,
  numbers = new Map(adventurerNumbers(adventurer)),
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
    if (action) return { ...summariseRoll(name, action), effects };
    return Help.is(entry) ? { name, did: "help", at: entry.roller, effects } : { name, did: "pass" };
  });
  return summaries.length || away ? summaries : [{ name, did: "nothing" }];
}

function isAttacked({ attacks }: Proposal, { enemy, hits }: Proposal["foes"][number]): boolean {
  return hits > 0 || attacks.some(({ action, hit }) => !hit && action.roll.target?.uuid === enemy.uuid);
}

/** What the players see happen to a foe. Armour and a secret rule look alike: it withstands the blow. */
export function foeResult(
  proposal: Proposal,
  proposed: Proposal["foes"][number],
): RoundSummary["foes"][number]["result"] | undefined {
  const { enemy, effects, flees } = proposed;
  const attacked = isAttacked(proposal, proposed);
  const status = effects.find((effect) => effect.type === "status")?.status;
  return status ?? (flees ? "flees" : attacked && enemy.foe.status === "fighting" ? "withstands" : undefined);
}

function summariseRound(round: Round, proposal: Proposal): RoundSummary {
  const known = (fighters: Fighter[]): Fighter[] => fighters.filter(({ hidden }) => !hidden);
  const numbers = new Map(round.fighters.map((fighter) => [fighter, new Map(adventurerNumbers(fighter.adventurer))]));
  const fatigueOn = (victim: Fighter, by: number): number =>
    landOnNumber(numbers.get(victim) ?? new Map(), { type: "fatigue", by }).by;
  return {
    deeds: known(round.fighters).flatMap((fighter) =>
      summariseActions(fighter, roundId(round.fight, round.number), numbers.get(fighter)),
    ),
    foes: proposal.foes.flatMap((each) => {
      const result = foeResult(proposal, each);
      return result && !each.enemy.hidden
        ? [{ name: each.enemy.foe.name, result, armour: each.armour || undefined }]
        : [];
    }),
    threats: proposal.threats
      // A hidden foe's threat is told only if it comes true.
      .filter(
        ({ threat, happens }) =>
          happens ||
          !threat.foes.length ||
          round.enemies.some(({ uuid, hidden }) => !hidden && threat.foes.some((foe) => foe.uuid === uuid)),
      )
      .map(({ threat, happens, victims, harm }) => ({
        text: threat.text ?? "",
        happens,
        victims: happens ? known(victims).map(({ adventurer }) => adventurer.name) : [],
        harm: happens && known(victims).length ? harm : undefined,
        fatigue: happens && harm?.fatigue ? known(victims).map((victim) => fatigueOn(victim, harm.fatigue)) : undefined,
      })),
  };
}

function harmTo(fighter: Fighter, proposal: Proposal): Effect[] {
  const { adventurer } = fighter;
  return proposal.threats.flatMap(({ happens, victims, harm }) => {
    if (!happens || !harm || !victims.includes(fighter)) return [];
    const group = (findByName(adventurer.groups, harm.group) ?? adventurer.groups[0])?.id;
    return adjustmentEffects(adventurer, { fatigue: harm.fatigue, wounds: group ? harm.wounds : 0, group }).effects;
  });
}

/** The whole of a round's resolution as one entry, so that any tab can finish what another began. */
export function draftPlan(round: Round, decisions: Decisions = {}): Draft {
  const proposal = propose(round, decisions);
  const id = roundId(round.fight, round.number);
  const held = ({ ledger }: Fighter): Entry[] => ledger.inRound(id).filter((entry) => ledger.isHeld(entry));
  return Plan.draft({
    topic: planTopic(round.fight, round.number),
    about: round.fight,
    needs: round.fighters.flatMap(held).map(idOf),
    number: round.number,
    releases: [
      ...round.fighters.map((fighter) => ({
        uuid: fighter.ledger.uuid,
        ...releaseFields(held(fighter), fighter.actions, true),
        effects: harmTo(fighter, proposal),
      })),
      // A foe that nobody attacked and nothing changed is not written to.
      ...proposal.foes
        .filter((each) => each.effects.length || isAttacked(proposal, each))
        .map(({ enemy, effects }) => ({ uuid: enemy.uuid, names: [], effects })),
    ],
    story: summariseRound(round, proposal),
  });
}
