import { ledgerOf } from "../../../core/data/actors.ts";
import { isVisible } from "../../../core/data/secrets.ts";
import type { ActorLike } from "../../../core/data/types.ts";
import { chooseAttack, type UsualAttack } from "../../../rules/range/combat/usual-attack.ts";
import { SkillRoll } from "../../../rules/range/kinds.ts";
import { findAdventurer, type AdventurerActor } from "./actors.ts";

/** The default skills that a fight first calls for, by their ids in the skill list. */
const MARTIAL: unknown[] = ["melee", "ranged", "magic"];

/** What a character's buttons in a fight roll. It is read from the ledger, so it is the same on every device. */
export function usualAttack(actor: AdventurerActor): UsualAttack | undefined {
  const ledger = ledgerOf(actor);
  const rolls = ledger.all(SkillRoll).filter((roll) => !roll.hide || isVisible(ledger, roll));
  return chooseAttack(actor.system.now, rolls, ({ origin }) => MARTIAL.includes(origin));
}

/** The API's `usualAttack`: the ids that `roll` takes. */
export function readUsualAttack(wanted: ActorLike): { skill: string; gear: string[] } | undefined {
  const usual = usualAttack(findAdventurer(wanted));
  return usual && { skill: usual.skill.id, gear: usual.gear };
}
