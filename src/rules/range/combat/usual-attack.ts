import { canWear, type Adventurer, type Skill } from "../adventurer.ts";
import { standingModifiers } from "../dice.ts";
import type { SkillRoll } from "../kinds.ts";
import { modifierTotal } from "../totals.ts";

/** What a character fights with unless their player says otherwise. `gear` holds ids. */
export interface UsualAttack {
  skill: Skill;
  gear: string[];
}

/** The ids of the gear that a roll used, and that is neither broken nor gone. A roll stores only its name. */
export function gearUsed({ gear }: Adventurer, roll: SkillRoll | undefined): string[] {
  const left = gear.filter(canWear);
  return (roll?.throw.modifiers ?? []).flatMap(({ source, label }) => {
    const at = source === "gear" ? left.findIndex(({ name }) => name === label) : -1;
    return at < 0 ? [] : left.splice(at, 1).map(({ id }) => id);
  });
}

/**
 * The skill of the last attack or defence among `rolls`, with the gear that it was last rolled with in a fight. Before
 * any, it is the best trained skill that `isMartial`, or else the best of all. Never Wealth or First Aid.
 */
export function chooseAttack(
  adventurer: Adventurer,
  rolls: readonly SkillRoll[],
  isMartial: (skill: Skill) => boolean,
): UsualAttack | undefined {
  const skills = adventurer.skills.filter(({ role }) => role === "ordinary");
  const skillOf = (roll?: SkillRoll): Skill | undefined => skills.find(({ id }) => id === roll?.throw.skill.id);
  const last = rolls.findLast((roll) => (roll.round ?? roll.target ?? roll.threat) && skillOf(roll));
  const total = (skill: Skill): number => modifierTotal(standingModifiers(adventurer, skill));
  const best = skills.toSorted((a, b) => total(b) - total(a));
  const skill = skillOf(last) ?? best.find((each) => isMartial(each) && total(each) > 0) ?? best[0];
  const roll = last ?? rolls.findLast((each) => each.throw.skill.id === skill?.id);
  return skill && { skill, gear: gearUsed(adventurer, roll) };
}
