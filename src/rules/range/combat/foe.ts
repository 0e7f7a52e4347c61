import * as v from "valibot";
import type { Draft, Entry } from "../../ledger/entry.ts";
import type { Ledger } from "../../ledger/ledger.ts";
import { Replay, type ReplayRules, type ReplayState } from "../../ledger/replay.ts";
import { firstFreeTopic } from "../../ledger/write.ts";
import { refuse } from "../../refusal.ts";
import { quantityNumbers, type Counted } from "../../table/stacks.ts";
import { isSuccess, type Action } from "../action.ts";
import type { Skill } from "../adventurer.ts";
import { effectsOf, STATUSES, type Effect, type Status } from "../effects.ts";
import { Edit, type SkillRoll } from "../kinds.ts";
import { Hit } from "./kinds.ts";

export const HIT_BY = ["any", "success", "critical"] as const;
export const MAX_ARMOUR = 99;

export interface FoeStart {
  name: string;
  armour: number;
  hitBy: (typeof HIT_BY)[number];
  gear?: readonly Counted[];
}

export interface Foe extends FoeStart {
  status: Status;
  fleeing: boolean;
}

const MARKS = v.object({
  status: v.optional(v.picklist(STATUSES), "fighting"),
  fleeing: v.optional(v.boolean(), false),
});
type Marks = v.InferOutput<typeof MARKS>;

/** An entry's effects. A hit is judged where it lands, so that two applied at once cannot both take the last armour. */
function effectsNow(entry: Entry, { numbers, marks }: ReplayState<Marks>, start: FoeStart): readonly Effect[] {
  if (!Hit.is(entry) || !entry.blow) return effectsOf(entry);
  const { armour, kill, finish } = entry.blow;
  if (marks.status !== "fighting")
    return marks.status === "out" && (kill || finish) ? [{ type: "status", status: "dead" }] : [];
  const lost = start.armour - (numbers.get("armour")?.value ?? 0);
  return lost < armour ? [{ type: "armour", by: -1 }] : [{ type: "status", status: kill ? "dead" : "out" }];
}

export const FOE_REPLAY: ReplayRules<FoeStart, Marks, Effect> = {
  numbers: ({ armour, gear = [] }) => [["armour", { value: armour, min: 0, max: armour }], ...quantityNumbers(gear)],
  marks: MARKS,
  startsFresh: true,
  effectsOf: effectsNow,
  apply(marks, effect) {
    if (effect.type === "status") marks.status = effect.status;
    else if (effect.type === "attitude") marks.fleeing = effect.fleeing;
    return true;
  },
};

export type FoeReplay = Replay<FoeStart, Marks, Effect>;

/** The foe that a replay leaves. */
export function foeOf(replay: FoeReplay): Foe {
  return { ...replay.start, ...replay.marks, armour: replay.value("armour") ?? 0 };
}

export function replayFoe(start: FoeStart, ledger: Ledger): Foe {
  return foeOf(new Replay(FOE_REPLAY, start, ledger));
}

/** Whether a roll hits a foe. A boss may need more than a forced success, but a foe that is out has no defence. */
export function isHit(
  { outcome, critical }: Pick<Action, "outcome" | "critical">,
  foe: Pick<Foe, "status" | "hitBy">,
): boolean {
  if (!isSuccess(outcome) || foe.status === "dead") return false;
  if (foe.status === "out" || foe.hitBy === "any") return true;
  return foe.hitBy === "critical" ? critical : outcome === "success" || outcome === "helped";
}

export function offersKill({ critical, roll }: Action): boolean {
  return critical && !!roll.target && !roll.wound && !roll.finish;
}

/** The most armour that a foe can give up against these hits: one for each, criticals included. */
export function armourFor(foe: Foe, count: number): number {
  return foe.status === "fighting" ? Math.min(foe.armour, count) : 0;
}

/** What hits that land together do. Surplus hits never kill; a kill that was taken does, once armour runs out. */
export function hitEffects(
  foe: Foe,
  attacks: readonly Action[],
  armour = armourFor(foe, attacks.length),
  redirected = false,
): Effect[] {
  if (!attacks.length || foe.status === "dead") return [];
  const killed = attacks.some((attack) => offersKill(attack) && attack.kill);
  // Killing is a choice: a blow that was aimed while the foe still stood does not finish it by arriving late.
  if (foe.status === "out")
    return killed || redirected || attacks.some(({ roll }) => roll.finish) ? [{ type: "status", status: "dead" }] : [];
  const effects: Effect[] = armour ? [{ type: "armour", by: -armour }] : [];
  if (attacks.length <= armour) return effects;
  return [...effects, { type: "status", status: killed ? "dead" : "out" }];
}

/** What aiming a skill at this foe adds to the roll. It refuses an attack that cannot be made. */
export function attackOn(foe: Foe, skill: Skill): Pick<SkillRoll, "finish"> {
  if (skill.role === "wealth") refuse("wealthAttack");
  if (foe.status === "dead") refuse("alreadyDead", { name: foe.name });
  return { finish: foe.status === "out" || undefined };
}

/** An attack outside any round, as the foe's owner would accept it. Undefined once there is nothing left to change. */
export function draftHit(action: Action, attacker: string, foe: Foe, fullArmour: number): Draft | undefined {
  const hits = isHit(action, foe);
  const effects = hitEffects(foe, hits ? [action] : []);
  const kill = (offersKill(action) && !!action.kill) || undefined;
  const blow = hits ? { armour: fullArmour, kill, finish: action.roll.finish } : undefined;
  return foe.status === "fighting" || effects.length ? Hit.draft({ attacker, effects, blow }) : undefined;
}

function changesTo(foe: Foe, { status = foe.status, fleeing = foe.fleeing }: Partial<Foe>): Effect[] {
  const effects: Effect[] = [];
  if (status !== foe.status) effects.push({ type: "status", status });
  if (fleeing !== foe.fleeing) effects.push({ type: "attitude", fleeing });
  return effects;
}

export function draftFoeEdit(foe: Foe, wanted: Partial<Foe>): Draft | undefined {
  const effects = changesTo(foe, wanted);
  return effects.length ? Edit.draft({ effects }) : undefined;
}

/** Makes a foe that has fallen, fled or lost armour as it was before any fight. */
export function draftFreshStart(replay: FoeReplay): Draft | undefined {
  const foe = foeOf(replay);
  const effects = changesTo(foe, { status: "fighting", fleeing: false });
  // Replay stops at its full armour, whatever that is edited to.
  if (foe.armour < replay.start.armour) effects.push({ type: "armour", by: MAX_ARMOUR });
  return effects.length ? Edit.draft({ topic: firstFreeTopic(replay.ledger, "fresh"), effects }) : undefined;
}
