import { defaultSkills } from "../../../games/range/data/skill-list.ts";
import { QUALITIES, ROLES } from "../../../rules/range/adventurer.ts";
import { MAX_LEVEL, MIN_LEVEL } from "../../../rules/range/odds.ts";
import { TRAITS } from "../../../rules/worldlines/kinds.ts";
import { MAX_BONUS } from "../../../rules/worldlines/worldliner.ts";
import { isActor } from "../../data/actors.ts";
import { isItem } from "../../data/items.ts";
import { MAX_QUANTITY, MAX_WEAR, ORIGIN_KINDS, TRAIT_KINDS } from "../../data/models/items.ts";
import { t } from "../../platform/language.ts";
import { cellView, namedOptions, optionsFor, select, textInput, whole, type Field } from "../dialogs/fields.ts";
import { compact } from "../widgets.ts";
import { proseOf } from "./prose.ts";

function fieldsOf(item: Item.Implementation): Field[] {
  if (isItem(item, "skill")) {
    const { groups } = isActor(item.actor, "adventurer") ? item.actor.system.now : defaultSkills();
    const options = groups.map(({ id, name }) => ({ value: id, label: name }));
    if (!groups.some(({ id }) => id === item.system.group))
      options.unshift({ value: item.system.group, label: t("Sheet.ungrouped") });
    return compact(
      whole("system.level", "level", MIN_LEVEL, MAX_LEVEL),
      item.system.role !== "wealth" && select("system.group", t("Field.group"), options),
      select("system.role", t("Field.role"), optionsFor("Role", ROLES)),
    );
  }
  if (isItem(item, "gear")) {
    return [
      select("system.quality", t("Field.quality"), optionsFor("Quality", QUALITIES)),
      whole("system.quantity", "quantity", 0, MAX_QUANTITY),
      whole("system.wear.value", "wear", 0, item.system.wear.max),
      whole("system.wear.max", "maxWear", 1, MAX_WEAR),
    ];
  }
  const bonus = whole("system.bonus", "bonus", -MAX_BONUS, MAX_BONUS);
  if (isItem(item, "expertise"))
    return [select("system.trait", t("Field.trait"), optionsFor("WorldTrait", TRAITS)), bonus];
  if (isItem(item, "equipment")) return [bonus, whole("system.quantity", "quantity", 0, MAX_QUANTITY)];
  if (isItem(item, "origin")) {
    return [
      select("system.kind", t("Field.kind"), optionsFor("Field", ORIGIN_KINDS)),
      select("system.group", t("Origin.group"), namedOptions(defaultSkills().groups)),
      textInput("system.gift", t(item.system.kind === "race" ? "TraitKind.trait" : "TraitKind.ability")),
      textInput("system.giftText", t("Origin.giftText")),
    ];
  }
  return [select("system.kind", t("Field.kind"), optionsFor("TraitKind", TRAIT_KINDS))];
}

export async function itemContext(item: Item.Implementation, rootId: string): Promise<object> {
  return {
    item,
    typeName: game.i18n.localize(`TYPES.Item.${item.type}`),
    inputs: fieldsOf(item).map((field) => cellView(field, rootId, foundry.utils.getProperty(item, field.name))),
    prose: await proseOf(item, "system.description"),
  };
}
