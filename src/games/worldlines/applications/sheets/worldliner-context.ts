import { iconButton } from "../../../../core/applications/buttons.ts";
import { copyButton } from "../../../../core/applications/chat/card-buttons.ts";
import type { Option } from "../../../../core/applications/dialogs/fields.ts";
import { blankButtons, itemButtons } from "../../../../core/applications/sheets/character-sheet.ts";
import { stackRows } from "../../../../core/applications/sheets/stack-rows.ts";
import { partyLedger } from "../../../../core/data/actors.ts";
import { itemsOf } from "../../../../core/data/items.ts";
import { signed, t } from "../../../../core/platform/language.ts";
import type { StackRow } from "../../../../core/views/board.ts";
import { compact, type Button, type Chip, type Optional } from "../../../../core/views/widgets.ts";
import { effectTotal } from "../../../../rules/table/effect-bonuses.ts";
import { readDifficulty } from "../../../../rules/worldlines/difficulty.ts";
import { openDowntime } from "../../../../rules/worldlines/downtime-phase.ts";
import { GAUGES, TRAITS, type Trait } from "../../../../rules/worldlines/kinds.ts";
import { isOneOfEach, MAX_BONUS, MAX_GAUGE, type Condition } from "../../../../rules/worldlines/worldliner.ts";
import type { WorldlinerActor } from "../../data/actors.ts";
import { standingTd } from "../../data/checks.ts";
import { isNamedSkill } from "../../data/named-skills.ts";
import { tdText } from "../../data/text.ts";
import { sceneChips, statusChips } from "../chips.ts";
import { dieOptions } from "../dialogs/sheet-forms.ts";
import { chanceText } from "../odds.ts";
import { loadoutRows, type LoadoutRow } from "./loadout.ts";

// What the worldliner's sheet draws.

interface TraitView {
  id: Trait;
  name: string;
  icon: string;
  /** Specialties can be added to it. */
  open: boolean;
  dice: (Option & { selected: boolean })[];
  skills: { id: string; name: string; bonus: string; chance: string; buttons: Button[] }[];
}

interface GaugeView {
  type: string;
  label: string;
  value?: number;
  max?: number;
  tracked: boolean;
  /** How full it is, from 0 to 1. */
  share: number;
}

interface WorldlinerContext {
  limits: Record<"bonus" | "gauge", number>;
  isGA: boolean;
  chips: Chip[];
  gauges: GaugeView[];
  shortcuts: Button[];
  waiting: Button[];
  traits: TraitView[];
  chanceHint: Optional<string>;
  warning: Optional<string>;
  /** For an NPC: the buttons that give every Trait the same die. */
  oneDie: Optional<Button[]>;
  equipment: StackRow[];
  loadout: LoadoutRow[];
  consequences: Condition[];
}

const ICONS = { combat: "fa-hand-fist", wisdom: "fa-eye", intellect: "fa-brain", charisma: "fa-comments" };

function traitViews(actor: WorldlinerActor): TraitView[] {
  const { now } = actor.system;
  const difficulty = readDifficulty({}, standingTd());
  const named = itemsOf(actor, "expertise")
    .filter(isNamedSkill)
    .map(({ id }) => id);
  return TRAITS.map((id) => {
    const die = now.traits[id];
    const skills = now.skills.filter(({ trait }) => trait === id);
    return {
      id,
      name: t(`WorldTrait.${id}`),
      icon: ICONS[id],
      open: id === "intellect",
      dice: dieOptions().map((option) => ({ ...option, selected: option.value === String(die) })),
      skills: skills.map((skill) => ({
        ...skill,
        bonus: signed(skill.bonus).replace("−", "-"),
        chance: chanceText({ die, bonus: skill.bonus + effectTotal(now, id) }, difficulty),
        buttons: !named.includes(skill.id)
          ? [iconButton("openItem", t("Sheet.edit", { name: skill.name }), "fa-pen", skill.id), ...itemButtons(skill)]
          : [],
      })),
    };
  });
}

export function worldlinerContext(actor: WorldlinerActor): WorldlinerContext {
  const { now } = actor.system;
  const standing = standingTd();
  const dice = new Set(Object.values(now.traits));
  return {
    limits: { bonus: MAX_BONUS, gauge: MAX_GAUGE },
    isGA: game.user.isGM,
    chips: compact<Chip>(
      ...(now.npc ? [] : sceneChips()),
      now.down && { label: t("Damage.down"), tone: "harm" },
      ...statusChips(actor),
    ),
    gauges: GAUGES.map((type) => ({
      type,
      label: t(`Field.${type}`),
      ...now[type],
      tracked: !!now[type],
      share: now[type]?.max ? now[type].value / now[type].max : 0,
    })),
    shortcuts: compact<Button>(
      { action: "addStatus", label: t("Worldliner.addStatus"), icon: "fa-plus" },
      openDowntime(partyLedger()) && { action: "downtime", label: t("Downtime.button"), icon: "fa-mug-hot" },
      copyButton(),
      { action: "spend", label: t("Energy.submit"), icon: "fa-bolt" },
    ),
    waiting: compact<Button>(
      ...blankButtons(actor, ...(now.equipment.length ? [] : [{ action: "takeKit", label: t("Creation.kit") }])),
      game.user.isGM &&
        !now.energy &&
        !now.health && { action: "starterValues", label: t("Worldliner.starterValues"), icon: "fa-heart" },
      actor.isOwner &&
        !now.npc &&
        !now.skills.length && { action: "addSkills", label: t("Worldliner.addSkills"), icon: "fa-plus" },
    ),
    traits: traitViews(actor),
    chanceHint: now.skills.length > 0 && t("Worldliner.chanceHint", { td: tdText(readDifficulty({}, standing)) }),
    warning: !now.npc && !isOneOfEach(now) && t("Worldliner.oneOfEach"),
    oneDie:
      now.npc &&
      dieOptions().map(({ value, label }): Button => ({
        action: "oneDie",
        value,
        label,
        look: dice.size === 1 && dice.has(Number(value)) ? "primary" : undefined,
      })),
    equipment: stackRows(actor),
    loadout: loadoutRows(actor),
    consequences: now.consequences,
  };
}
