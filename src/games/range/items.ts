import { namedOptions, type Option } from "../../core/applications/dialogs/fields.ts";
import { isActor } from "../../core/data/actors.ts";
import type { Game, ItemType } from "../../core/game.ts";
import { t } from "../../core/platform/language.ts";
import { compact, type Chip } from "../../core/views/widgets.ts";
import type { Group } from "../../rules/range/adventurer.ts";
import { corruptionChip } from "./applications/condition.ts";
import { replaceOrigin } from "./commands/support/origins.ts";
import { defaultSkills } from "./data/skill-list.ts";

function groupOptions(groups: readonly Group[], current: string): Option[] {
  const lost = !groups.some(({ id }) => id === current) && { value: current, label: t("Sheet.ungrouped") };
  return compact(lost, ...namedOptions(groups));
}

const skill: ItemType<Item.OfType<"skill">> = {
  template: "games/range/sheets/skill-fields",
  context({ actor, system }) {
    const { groups } = isActor(actor, "adventurer") ? actor.system.now : defaultSkills();
    return { groups: system.role !== "wealth" && groupOptions(groups, system.group) };
  },
  isSkill: true,
  replayed: [{ path: "system.level", value: "skills" }],
};

function gearChips({ system: { kind, quality, wear, corruption } }: Item.OfType<"gear">): Chip[] {
  const broken = kind === "gear" && wear.value >= wear.max;
  return compact<Chip>(
    kind !== "gear" && { label: t(`GearKind.${kind}`) },
    quality === "good" && !broken && { label: t("Quality.good"), tone: "good" },
    quality === "bad" && { label: t("Quality.bad"), tone: "harm" },
    broken && { label: t("Gear.broken"), tone: "harm" },
    corruptionChip({ corruption }),
  );
}

const gear: ItemType<Item.OfType<"gear">> = {
  counted: { chips: gearChips, wear: ({ system }) => (system.kind === "gear" ? system.wear : undefined) },
  template: "games/range/sheets/gear-fields",
  replayed: [
    { path: "system.wear.value", value: "wear", limit: "system.wear.max" },
    { path: "system.quantity", value: "quantities" },
  ],
};

const origin: ItemType<Item.OfType<"origin">> = {
  template: "games/range/sheets/origin-fields",
  context: () => ({ groups: namedOptions(defaultSkills().groups) }),
  give: replaceOrigin,
};

export const RANGE_ITEMS: Game["items"] = {
  skill,
  gear,
  origin,
  trait: { template: "games/range/sheets/trait-fields" },
  place: { template: "games/range/sheets/place-fields" },
};
