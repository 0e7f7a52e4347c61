import type { Draft, Links, Place, Reference } from "../ledger/entry.ts";
import { nonceOf, splitId } from "../ledger/keys.ts";
import { currentHide, followUpLinks } from "../ledger/visibility.ts";
import { refuse } from "../refusal.ts";
import { optionsTopic, storedHelpers, type Action, type HelpGiven } from "./action.ts";
import type { Adventurer } from "./adventurer.ts";
import { decisiveHelps, helpBy, refuseWealth, wantsHelp } from "./allowed.ts";
import { judgeDice, setUpDice, type DiceSetup, type Faces, type ModifierOptions } from "./dice.ts";
import { findSkill } from "./find.ts";
import { Help, OwedRoll, Seal, Strike, type Modifier } from "./kinds.ts";

export interface HelpOptions extends ModifierOptions {
  /** By default the skill that was rolled. */
  skill?: string;
}

/** A later helper's penalty: -1 for everyone who was helping before them, failed helpers too. */
export function helpPenalty(action: Action, uuid: string): number {
  const given = helpBy(action, uuid);
  return -(given ? action.helps.indexOf(given) : action.helps.length);
}

/** Refuses with the reason why an actor cannot help a roll. */
export function refuseHelp(action: Action, helper: Reference): never {
  if (helper.uuid === action.ledger.uuid) refuse("helpSelf");
  refuseWealth(action);
  if (currentHide(action.ledger, action.roll)?.mode === "blind") refuse("helpBlind");
  return wantsHelp(action)
    ? refuse("helpStruck", { name: helper.name })
    : refuse("notOpen", { outcome: action.outcome });
}

/** A later helper's roll, before its dice. */
export function setUpHelp(action: Action, uuid: string, helper: Adventurer, options: HelpOptions): DiceSetup {
  const skill = findSkill(helper, options.skill ?? action.roll.throw.skill.name);
  if (skill.role === "wealth") refuse("wealthHelps");
  const crowd: Modifier = { source: "helpers", value: helpPenalty(action, uuid) };
  return setUpDice(helper, skill, options, [crowd]);
}

/** The entry for a help: the +1, or with `rolled` a later helper's roll. */
export function draftHelp(
  action: Action,
  roller: string,
  rolled?: [DiceSetup, Faces],
  place: Links & Place = {},
): Draft {
  return Help.draft({
    topic: `help-${nonceOf(action.roll)}`,
    about: action.id,
    roller,
    saw: action.helps.map(({ entry }) => entry.key),
    hide: currentHide(action.ledger, action.roll),
    ...(rolled && judgeDice(...rolled)),
    ...place,
  });
}

/** The roll that a helper owes because someone else gave the +1 first. */
export function draftOwedRoll({ ledger, entry }: HelpGiven, setup: DiceSetup, faces: Faces): Draft {
  return OwedRoll.draft({
    topic: `owed-${nonceOf(entry)}`,
    ...followUpLinks(ledger, entry),
    ...judgeDice(setup, faces),
  });
}

/** The entry that copies a roll's help to the roller's own actor, so that the outcome survives a helper's deletion. */
export function draftSeal(action: Action): Draft {
  return Seal.draft({
    topic: optionsTopic(action.roll),
    ...followUpLinks(action.ledger, action.lastAmend ?? action.roll),
    rider: true,
    helpers: storedHelpers(action.helpers),
    needs: decisiveHelps(action),
  });
}

/** The entry by which the GM discounts one help. */
export function draftStrike(action: Action, { id, name }: Pick<HelpGiven, "id" | "name">): Draft {
  // Whatever closed the roll has kept who helped, so a strike would change nothing.
  if (action.resolved) refuse("strikeResolved");
  if (action.choice && !action.held) refuse("strikeSettled", { outcome: action.choice.option });
  const topic = `strike-${nonceOf(splitId(id))}`;
  return Strike.draft({ topic, ...followUpLinks(action.ledger, action.roll), gm: true, help: id, name });
}
