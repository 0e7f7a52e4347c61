import { namedSkillData } from "../data/checks.ts";
import { defaultSkills, skillData } from "../data/skill-list.ts";

/** Makes a blank character playable at once. A copy or an import keeps what it came with. */
export function equip(actor: Actor.Implementation, data: object, bars: [string, string] | undefined): void {
  if (!bars) return;
  const given = (path: string): unknown => foundry.utils.getProperty(data, path);
  if (given("prototypeToken.actorLink") === undefined && !given("system.npc")) {
    actor.updateSource({ prototypeToken: { actorLink: true, disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY } });
  }
  // The manifest can name only one game's bars.
  if (given("prototypeToken.bar1") === undefined)
    actor.updateSource({ prototypeToken: { bar1: { attribute: bars[0] }, bar2: { attribute: bars[1] } } });

  const own = actor.items.map((item) => item.toObject());
  const add = (type: string, items: Item.CreateData[]): void => {
    if (own.some((item) => item.type === type)) return;
    actor.updateSource({ items: [...own, ...items.map((item) => ({ ...item, _id: foundry.utils.randomID() }))] });
  };
  if (actor.type === "worldliner" && !given("system.npc")) add("expertise", namedSkillData());
  if (actor.type === "adventurer" && !given("system.groups.length")) {
    const { groups, skills } = defaultSkills();
    actor.updateSource({ system: { groups } });
    add("skill", skills.map(skillData));
  }
}
