import { copyButton, iconButton } from "../../../../core/applications/chat/card-buttons.ts";
import type { ScreenSheet } from "../../../../core/applications/sheets/actor-sheet.ts";
import { blankButtons, CHARACTER_ACTIONS } from "../../../../core/applications/sheets/character-sheet.ts";
import { HISTORY_ACTIONS, historyContext } from "../../../../core/applications/sheets/history.ts";
import { ITEM_ACTIONS, itemButtons } from "../../../../core/applications/sheets/item-actions.ts";
import { proseOf } from "../../../../core/applications/sheets/prose.ts";
import type { Screen } from "../../../../core/applications/sheets/screen.ts";
import { compact, type Button, type Chip } from "../../../../core/applications/widgets.ts";
import { isActor, partyLedger } from "../../../../core/data/actors.ts";
import { MAX_QUANTITY } from "../../../../core/data/models/items.ts";
import { signed, t } from "../../../../core/platform/language.ts";
import { readDifficulty } from "../../../../rules/worldlines/difficulty.ts";
import { openDowntime } from "../../../../rules/worldlines/downtime-phase.ts";
import { GAUGES, TRAITS } from "../../../../rules/worldlines/kinds.ts";
import { isOneOfEach, MAX_BONUS, MAX_GAUGE, type Worldliner } from "../../../../rules/worldlines/worldliner.ts";
import { check } from "../../commands/check.ts";
import { liftStatus } from "../../commands/lift-status.ts";
import { findWorldliner, type WorldlinerActor } from "../../data/actors.ts";
import { standingTd } from "../../data/checks.ts";
import { modeOfPlay } from "../../data/modes-of-play.ts";
import { namedSkillData } from "../../data/named-skills.ts";
import { tdText } from "../../data/text.ts";
import { openCheck } from "../dialogs/check-form.ts";
import { openActivity } from "../dialogs/scene-forms.ts";
import { dieOptions, openSpend, openStatus, openSwap } from "../dialogs/sheet-forms.ts";
import { chanceText } from "../odds.ts";

const ICONS = { combat: "fa-hand-fist", wisdom: "fa-eye", intellect: "fa-brain", charisma: "fa-comments" };

export function statusChips(actor: WorldlinerActor): Chip[] {
  return actor.system.now.statuses.map(({ id, name }) => ({
    label: name,
    tone: "partial",
    ...(actor.isOwner && {
      action: "lift",
      value: `${actor.uuid} ${id}`,
      icon: "fa-xmark",
      name: t("Worldliner.lift", { name }),
    }),
  }));
}

export function liftChip(value = ""): Promise<void> {
  const [uuid = "", id = ""] = value.split(" ");
  return liftStatus(uuid, id);
}

function traitViews(now: Worldliner): object[] {
  const difficulty = readDifficulty({}, standingTd());
  const named = namedSkillData().map(({ name }) => name);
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
        chance: chanceText({ die, bonus: skill.bonus }, difficulty),
        buttons: !named.includes(skill.name)
          ? [iconButton("openItem", t("Sheet.edit", { name: skill.name }), "fa-pen", skill.id), ...itemButtons(skill)]
          : [],
      })),
    };
  });
}

function view(actor: WorldlinerActor): object {
  const { now } = actor.system;
  const standing = standingTd();
  const dice = new Set(Object.values(now.traits));
  return {
    limits: { bonus: MAX_BONUS, gauge: MAX_GAUGE, quantity: MAX_QUANTITY },
    isGA: game.user.isGM,
    chips: compact<Chip>(
      { label: t(`PlayMode.${modeOfPlay()}`) },
      standing && { label: tdText(standing) },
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
      ...blankButtons(actor),
      actor.isOwner &&
        !now.npc &&
        !now.skills.length && { action: "addSkills", label: t("Worldliner.addSkills"), icon: "fa-plus" },
    ),
    traits: traitViews(now),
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
    equipment: now.equipment.map((item) => ({
      ...item,
      chips: item.bonus ? [{ label: signed(item.bonus), tone: item.bonus > 0 ? "good" : "harm" }] : [],
      buttons: itemButtons(item),
    })),
    consequences: now.consequences,
  };
}

export const screen: Screen<ScreenSheet> = {
  async context(sheet) {
    const { actor } = sheet;
    const prose = await proseOf(actor, "system.story");
    if (actor.limited || !isActor(actor, "worldliner")) return { actor, prose, limited: true };
    return { actor, prose, ...view(actor), ...historyContext(sheet) };
  },
  actions: {
    ...HISTORY_ACTIONS,
    ...ITEM_ACTIONS,
    ...CHARACTER_ACTIONS,
    roll: ({ actor }, { value = "" }, event) =>
      event.shiftKey ? check(actor, value) : openCheck(findWorldliner(actor), value),
    addSkills: ({ actor }) => actor.createEmbeddedDocuments("Item", namedSkillData()),
    swap: ({ actor }) => openSwap(findWorldliner(actor)),
    oneDie: ({ actor }, { value }) =>
      actor.update({ system: { traits: Object.fromEntries(TRAITS.map((trait) => [trait, Number(value)])) } }),
    spend: ({ actor }) => openSpend(findWorldliner(actor)),
    addStatus: ({ actor }) => openStatus(findWorldliner(actor)),
    lift: (_sheet, { value }) => liftChip(value),
    downtime: ({ actor }) => openActivity(actor),
  },
};
