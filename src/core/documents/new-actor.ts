import { isMark } from "../../games/range/commands/support/token-status.ts";
import { defaultSkills, skillData } from "../../games/range/data/skill-list.ts";
import { namedSkillData } from "../../games/worldlines/data/named-skills.ts";
import { ownershipBefore } from "../data/sharing.ts";
import { SYSTEM_ID } from "../platform/system.ts";

/** Makes a blank character playable at once. A copy or an import keeps what it came with. */
function equip(actor: Actor.Implementation, data: object, bars: [string, string] | undefined): void {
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

/** Readies an actor that is about to be created. */
export function prepareNew(actor: Actor.Implementation, data: object, bars: [string, string] | undefined): void {
  equip(actor, data, bars);
  // A copy that did not keep the shared ownership has none to give back.
  if (ownershipBefore(actor) && actor.ownership.default !== CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER) {
    actor.updateSource({ flags: { [SYSTEM_ID]: { ownershipBefore: "" } } });
  }
  // A copy of a fallen foe starts fresh, so it sheds the mark too.
  if (actor.type === "foe")
    for (const { id } of actor.effects.filter(({ statuses }) => isMark(statuses))) actor.effects.delete(id ?? "");
}
