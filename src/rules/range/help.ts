import type { Draft, Links, Place } from "../ledger/entry.ts";
import { nonceOf, splitId } from "../ledger/keys.ts";
import { following, hiding } from "../ledger/visibility.ts";
import { refuse } from "../refusal.ts";
import { freeze, optionsTopic, type Action, type Helping } from "./action.ts";
import type { Adventurer } from "./adventurer.ts";
import { Help, OwedRoll, Seal, Strike, type Modifier } from "./kinds.ts";
import { findSkill, judge, setUp, type Cast, type Setup, type ThrowOptions } from "./throw.ts";
import { helpBy, saviours } from "./on-offer.ts";

export interface HelpOptions extends ThrowOptions {
  /** By default the skill that was rolled. */
  skill?: string;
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
