import type { Draft, Links, Place } from "../ledger/entry.ts";
import { idOf, nonceOf, splitId } from "../ledger/keys.ts";
import { following, hiding } from "../ledger/visibility.ts";
import { refuse } from "../refusal.ts";
import { freeze, optionsTopic, type Action, type Helping } from "./action.ts";
import type { Adventurer } from "./adventurer.ts";
import { Help, OwedRoll, Seal, Strike, type Modifier } from "./kinds.ts";
import { inRange, successRange } from "./odds.ts";
import { findSkill, judge, setUp, sumOf, total, type Cast, type Setup, type ThrowOptions } from "./throw.ts";

export interface HelpOptions extends ThrowOptions {
  /** By default the skill that was rolled. */
  skill?: string;
}

/** Help is open until a choice closes the roll. While its round holds it, no choice does. */
export function wantsHelp(action: Action): boolean {
  if (hiding(action.ledger, action.roll)?.mode === "blind") return false;
  return action.outcome === "open" || (action.held && action.outcome === action.choice?.option);
}

export function hasBonus(action: Action): boolean {
  return action.helpers.some(({ part }) => part === "bonus");
}

export function bonusWouldSave(action: Action): boolean {
  return !hasBonus(action) && inRange(sumOf(action.roll.throw), successRange(total(action.modifiers) + 1));
}

export function helpBy(action: Action, uuid: string): Helping | undefined {
  return action.helps.find(({ ledger }) => ledger.uuid === uuid);
}

/** What this actor's help would be now: the +1, a roll, the roll they still owe, or nothing. */
export function helpDue(action: Action, uuid: string): "bonus" | "roll" | "owed" | undefined {
  const struck = action.struck.some((id) => splitId(id).on === uuid);
  if (!wantsHelp(action) || uuid === action.ledger.uuid || struck) return undefined;
  const given = helpBy(action, uuid);
  if (given) return given.part === "owes" ? "owed" : undefined;
  return hasBonus(action) ? "roll" : "bonus";
}

/** A later helper's roll: -1 for everyone who was helping before them, failed helpers too. */
export function setUpHelp(action: Action, uuid: string, helper: Adventurer, options: HelpOptions): Setup {
  const skill = findSkill(helper, options.skill ?? action.roll.throw.skill.name);
  if (skill.role === "wealth") refuse("wealthHelps");
  const given = helpBy(action, uuid);
  const crowd: Modifier = { source: "helpers", value: -(given ? action.helps.indexOf(given) : action.helps.length) };
  return setUp(helper, skill, options, [crowd]);
}

export function draftHelp(action: Action, roller: string, rolled?: [Setup, Cast], place: Links & Place = {}): Draft {
  return Help.draft({
    topic: `help-${nonceOf(action.roll)}`,
    about: action.id,
    roller,
    saw: action.helps.map(({ entry }) => entry.key),
    hide: hiding(action.ledger, action.roll),
    ...(rolled && judge(...rolled)),
    ...place,
  });
}

export function draftOwedRoll({ ledger, entry }: Helping, setup: Setup, cast: Cast): Draft {
  return OwedRoll.draft({ topic: `owed-${nonceOf(entry)}`, ...following(ledger, entry), ...judge(setup, cast) });
}

/** The ids of the entries on other actors that make a helped roll a success. */
export function saviours(action: Action): string[] {
  return action.helps
    .filter(({ part }) => part === "bonus" || part === "saved")
    .flatMap(({ ledger, entry }) => [entry, ...ledger.followUps(entry).filter(OwedRoll.is)].map(idOf));
}

/** Writes a helped outcome on the roller's own actor, so that it outlives the helpers. */
export function draftSeal(action: Action): Draft {
  return Seal.draft({
    topic: optionsTopic(action.roll),
    ...following(action.ledger, action.lastAmend ?? action.roll),
    rider: true,
    helpers: freeze(action.helpers),
    needs: saviours(action),
  });
}

export function draftStrike(action: Action, { id, name }: Pick<Helping, "id" | "name">): Draft {
  const topic = `strike-${nonceOf(splitId(id))}`;
  return Strike.draft({ topic, ...following(action.ledger, action.roll), gm: true, help: id, name });
}
