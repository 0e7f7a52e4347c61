import type { Option } from "../../../../core/applications/dialogs/fields.ts";
import { stackRows } from "../../../../core/applications/sheets/stack-rows.ts";
import { partyLedger } from "../../../../core/data/actors.ts";
import { isBlank } from "../../../../core/data/characters.ts";
import { itemsOf } from "../../../../core/data/items.ts";
import { signed, t } from "../../../../core/platform/language.ts";
import type { StackRow } from "../../../../core/views/board.ts";
import { compact, type Chip, type Optional } from "../../../../core/views/widgets.ts";
import { effectTotal } from "../../../../rules/table/effect-bonuses.ts";
import { openDowntime } from "../../../../rules/worldlines/downtime-phase.ts";
import { ATTACK_COST } from "../../../../rules/worldlines/energy.ts";
import { GAUGES, TRAITS, type Trait } from "../../../../rules/worldlines/kinds.ts";
import { RELOAD_COST } from "../../../../rules/worldlines/weapons.ts";
import { isOneOfEach, MAX_BONUS, MAX_GAUGE, type Condition } from "../../../../rules/worldlines/worldliner.ts";
import type { WorldlinerActor } from "../../data/actors.ts";
import { usualTd } from "../../data/checks.ts";
import { isNamedSkill } from "../../data/named-skills.ts";
import { tdText } from "../../data/text.ts";
import { sceneChips, statusChips } from "../chips.ts";
import { dieOptions } from "../dialogs/sheet-forms.ts";
import { chanceText } from "../odds.ts";
import { loadoutRows, type LoadoutRow } from "./loadout.ts";

// What the worldliner's sheet draws.

type DieOption = Option & { selected: boolean };

interface TraitView {
  id: Trait;
  name: string;
  sides: number;

  dice: DieOption[];
  skills: { id: string; name: string; bonus: string; chance: string; isNamed: boolean }[];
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
  /** In Energy. */
  costs: Record<"attack" | "reload", number>;
  isGA: boolean;
  chips: Chip[];
  gauges: GaugeView[];
  inDowntime: boolean;
  /** An owner is offered the ways to fill in a blank character. */
  isBlank: boolean;
  traits: TraitView[];
  /** What the skills' chances are against. */
  td: string;
  /** A player's character should have one die of each size. */
  hasOddDice: boolean;
  /** For an NPC: the dice that every Trait can be given at once. */
  oneDie: Optional<DieOption[]>;
  equipment: StackRow[];
  loadout: LoadoutRow[];
  consequences: Condition[];
}

/** Each size of die, selected if all of these have it. */
function markedDice(dice: readonly number[]): DieOption[] {
  return dieOptions().map((option) => ({ ...option, selected: dice.every((die) => option.value === String(die)) }));
}

function traitViews(actor: WorldlinerActor): TraitView[] {
  const { now } = actor.system;
  const difficulty = usualTd();
  const named = itemsOf(actor, "expertise")
    .filter(isNamedSkill)
    .map(({ id }) => id);
  return TRAITS.map((id) => {
    const die = now.traits[id];
    const skills = now.skills.filter(({ trait }) => trait === id);
    const fromEffects = effectTotal(now, id);
    return {
      id,
      name: t(`WorldTrait.${id}`),
      sides: die,
      dice: markedDice([die]),
      skills: skills.map((skill) => ({
        ...skill,
        bonus: signed(skill.bonus).replace("−", "-"),
        chance: chanceText({ die, bonus: skill.bonus + fromEffects }, difficulty),
        isNamed: named.includes(skill.id),
      })),
    };
  });
}

export function worldlinerContext(actor: WorldlinerActor): WorldlinerContext {
  const { now } = actor.system;

  return {
    limits: { bonus: MAX_BONUS, gauge: MAX_GAUGE },
    costs: { attack: ATTACK_COST, reload: RELOAD_COST },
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
    inDowntime: !!openDowntime(partyLedger()),
    isBlank: isBlank(actor),
    traits: traitViews(actor),
    td: tdText(usualTd()),
    hasOddDice: !now.npc && !isOneOfEach(now),
    oneDie: now.npc && markedDice(Object.values(now.traits)),
    equipment: stackRows(actor),
    loadout: loadoutRows(actor),
    consequences: now.consequences,
  };
}
