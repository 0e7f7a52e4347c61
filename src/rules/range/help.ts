import type { Draft, Links, Place } from "../ledger/entry.ts";
import { nonceOf, splitId } from "../ledger/keys.ts";
import { followUpLinks, currentHide } from "../ledger/visibility.ts";
import { refuse } from "../refusal.ts";
import { storedHelpers, optionsTopic, type Action, type HelpGiven } from "./action.ts";
import type { Adventurer } from "./adventurer.ts";
import { Help, OwedRoll, Seal, Strike, type Modifier } from "./kinds.ts";
import { findSkill, judgeDice, setUpDice, type Faces, type DiceSetup, type ModifierOptions } from "./dice.ts";
import { helpBy, decisiveHelps } from "./allowed.ts";

export interface HelpOptions extends ModifierOptions {
  /** By default the skill that was rolled. */
  skill?: string;
}

/** A later helper's roll: -1 for everyone who was helping before them, failed helpers too. */
export function setUpHelp(action: Action, uuid: string, helper: Adventurer, options: HelpOptions): DiceSetup {
  const skill = findSkill(helper, options.skill ?? action.roll.throw.skill.name);
  if (skill.role === "wealth") refuse("wealthHelps");
  const given = helpBy(action, uuid);
  const crowd: Modifier = { source: "helpers", value: -(given ? action.helps.indexOf(given) : action.helps.length) };
  return setUpDice(helper, skill, options, [crowd]);
}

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

export function draftOwedRoll({ ledger, entry }: HelpGiven, setup: DiceSetup, faces: Faces): Draft {
  return OwedRoll.draft({
    topic: `owed-${nonceOf(entry)}`,
    ...followUpLinks(ledger, entry),
    ...judgeDice(setup, faces),
  });
}

/** Writes a helped outcome on the roller's own actor, so that it outlives the helpers. */
export function draftSeal(action: Action): Draft {
  return Seal.draft({
    topic: optionsTopic(action.roll),
    ...followUpLinks(action.ledger, action.lastAmend ?? action.roll),
    rider: true,
    helpers: storedHelpers(action.helpers),
    needs: decisiveHelps(action),
  });
}

export function draftStrike(action: Action, { id, name }: Pick<HelpGiven, "id" | "name">): Draft {
  const topic = `strike-${nonceOf(splitId(id))}`;
  return Strike.draft({ topic, ...followUpLinks(action.ledger, action.roll), gm: true, help: id, name });
}
