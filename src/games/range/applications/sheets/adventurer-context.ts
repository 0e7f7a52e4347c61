import { stackRows } from "../../../../core/applications/sheets/stack-rows.ts";
import { isBlank } from "../../../../core/data/characters.ts";
import { itemsOf } from "../../../../core/data/items.ts";
import { numeral, t } from "../../../../core/platform/language.ts";
import type { StackRow } from "../../../../core/views/board.ts";
import { compact, type Chip, type Meter, type Row } from "../../../../core/views/widgets.ts";
import {
  groupOf,
  skillsIn,
  type Adventurer,
  type Group,
  type Skill,
  type Wound,
} from "../../../../rules/range/adventurer.ts";
import { standingModifiers } from "../../../../rules/range/dice.ts";
import { MAX_LEVEL, MIN_LEVEL, successChance, successRange } from "../../../../rules/range/odds.ts";
import { canScar } from "../../../../rules/range/recovery.ts";
import { modifierTotal, sumOf } from "../../../../rules/range/totals.ts";
import type { AdventurerActor } from "../../data/actors.ts";
import { offererName, offersTo } from "../../data/offers.ts";
import { openRolls } from "../../data/rolls.ts";
import { bonusText, rangeText } from "../../data/text.ts";
import { corruptionChip, wearinessMeter, woundChip } from "../condition.ts";
import { chance } from "../odds.ts";
import { pendingText, unresolvedRows } from "../pending.ts";

// What the adventurer's sheet draws.

interface SkillRow extends Skill {
  min: number;
  max: number;
  range: string;
  modifier: number;

  chance: string;
  /** The level that a click on each pip sets. The last filled pip empties itself. */
  pips: number[];
}

interface GroupView {
  id: string;
  name: string;
  skills: SkillRow[];
  wounds: Chip[];
  mayScar: boolean;
}

interface ItemRow {
  id: string | null;
  name: string;
  img: string | null;
  chips: Chip[];
}

interface AdventurerContext {
  meters: Meter[];
  wealth?: { id: string; name: string; level: string };
  /** An owner is offered the ways to fill in a blank character. */
  isBlank: boolean;
  /** For an owner, the cards of its open rolls and of the first aid that it is offered. */
  unsettled: { id: string; skill: string; sum: number }[];
  offers: { id: string; name: string }[];
  pending?: string;
  unresolved: Row[];
  groups: GroupView[];
  gear: StackRow[];
  traits: ItemRow[];
}

/** At level 7 the range reaches 12. */
const PIPS = [1, 2, 3, 4, 5, 6, 7];

function skillRow(adventurer: Adventurer, skill: Skill): SkillRow {
  const modifier = modifierTotal(standingModifiers(adventurer, skill));
  const range = successRange(modifier);
  return {
    ...skill,
    min: MIN_LEVEL,
    max: MAX_LEVEL,
    modifier,
    range: rangeText(range),

    chance: chance(successChance(modifier)),
    pips: PIPS.map((level) => (level === skill.level ? level - 1 : level)),
  };
}

function groupView(
  actor: AdventurerActor,
  group: Pick<Group, "id" | "name">,
  skills: Skill[],
  wounds: Wound[],
): GroupView {
  const { now } = actor.system;
  return {
    ...group,
    skills: skills.map((skill) => skillRow(now, skill)),
    wounds: wounds.map((wound) => ({ ...woundChip(wound), value: wound.id })),
    mayScar: actor.isOwner && canScar(now, group.id),
  };
}

function groupViews(actor: AdventurerActor): GroupView[] {
  const { now } = actor.system;
  // Wealth is listed last, with any skill or wound whose group has been removed.
  const loose = now.skills.filter((skill) => !groupOf(now, skill));
  const stray = now.wounds.filter((wound) => !now.groups.some(({ id }) => id === wound.group));
  return compact(
    ...now.groups.map((group) =>
      groupView(
        actor,
        group,
        skillsIn(now, group.id),
        now.wounds.filter((wound) => wound.group === group.id),
      ),
    ),
    (loose.length || stray.length) && groupView(actor, { id: "other", name: t("Sheet.ungrouped") }, loose, stray),
  );
}

export function adventurerContext(actor: AdventurerActor): AdventurerContext {
  const { now } = actor.system;
  const wealth = now.skills.find(({ role }) => role === "wealth");
  return {
    meters: [wearinessMeter("fatigue", now.fatigue), wearinessMeter("corruption", now.corruption)],
    wealth: wealth && { ...wealth, level: numeral(wealth.level) },
    isBlank: actor.isOwner && isBlank(actor),
    unsettled: (actor.isOwner ? openRolls(actor) : []).map(({ id, roll }) => ({
      id,
      skill: roll.throw.skill.name,
      sum: sumOf(roll.throw),
    })),
    offers: (actor.isOwner ? offersTo(actor) : []).map((action) => ({ id: action.id, name: offererName(action) })),
    pending: pendingText(actor),
    unresolved: actor.isOwner ? unresolvedRows(actor) : [],
    groups: groupViews(actor),
    gear: stackRows(actor),
    traits: itemsOf(actor, "trait").map(({ id, name, img, system }) => ({
      id,
      name,
      img,
      chips: compact<Chip>({ label: bonusText(t(`TraitKind.${system.kind}`), system.bonus) }, corruptionChip(system)),
    })),
  };
}
