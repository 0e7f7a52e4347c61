import { iconOf } from "../../core/data/status-icons.ts";
import { addStartingItems } from "../../core/documents/new-actor.ts";
import type { ActorType, Characters } from "../../core/game.ts";
import { line, t } from "../../core/platform/language.ts";
import { activeWounds } from "../../rules/range/adventurer.ts";
import { merciesTo } from "../../rules/range/combat/aftermath.ts";
import { draftFreshStart } from "../../rules/range/combat/foe.ts";
import { adventurerState } from "../../rules/range/state.ts";
import { refuse } from "../../rules/refusal.ts";
import { wearinessMeter, woundChip } from "./applications/condition.ts";
import { openCreation } from "./applications/dialogs/creation-form.ts";
import { answerRequest, startRoll } from "./applications/dialogs/roll-form.ts";
import { AdventurerSheet } from "./applications/sheets/adventurer-sheet.ts";
import { FoeSheet } from "./applications/sheets/foe-sheet.ts";
import { setFoe } from "./commands/combat/set-foe.ts";
import { nudgeAdventurer } from "./commands/nudge.ts";
import { setAdventurer } from "./commands/set.ts";
import { giftIds } from "./commands/support/origins.ts";
import { helpSeals } from "./commands/support/seals.ts";
import type { AdventurerActor, FoeActor } from "./data/actors.ts";
import { adventurerPost } from "./data/posts.ts";
import { nameAdventurer } from "./data/ready-made.ts";
import { defaultSkills, skillData } from "./data/skill-list.ts";
import { adventurerWaits } from "./data/waits.ts";

export const adventurerType: ActorType<AdventurerActor> = {
  sheet: AdventurerSheet,
  bars: ["fatigue", "corruption"],
  items: ["skill", "gear", "trait", "origin"],
  state: ({ system }) => adventurerState(system.now),
  numberName: ({ type, name = "" }) => t(`Effect.${type}`, { name }),
  prepareNew(actor, data) {
    if (foundry.utils.getProperty(data, "system.groups.length")) return;
    const { groups, skills } = defaultSkills();
    actor.updateSource({ system: { groups } });
    addStartingItems(actor, skills.map(skillData));
  },
  seals: helpSeals,
  icons: ({ system }) => (activeWounds(system.now).length ? [{ id: "wounded" }] : []),
};

/** Modules know these two of Foundry's statuses by id. */
const FOE_ICONS = { out: "unconscious", dead: "dead" };

export const foeType: ActorType<FoeActor> = {
  sheet: FoeSheet,
  items: ["gear"],
  isOpponent: true,
  isDefeated: ({ system }) => system.now.status !== "fighting",
  defeatedBy: ["armour", "status"],
  state: ({ system: { now } }) => ({ armour: now.armour, status: now.status }),
  prepareNew(actor) {
    // A copy of a fallen foe starts fresh, so it loses the status icon too.
    for (const { id } of actor.effects.filter((effect) => !!iconOf(effect))) actor.effects.delete(id ?? "");
  },
  freshStart({ system: { now, replay, armour } }) {
    const draft = draftFreshStart(replay);
    const state = line(
      now.status === "fighting" ? now.fleeing && t("Attitude.flight") : t(`Status.${now.status}`),
      now.armour < armour && t("Foe.armour", { count: now.armour }),
    );
    return draft && { draft, state };
  },
  partyEntries: ({ uuid }, party) => merciesTo(party, uuid),
  icons: ({ system: { now } }) => (now.status === "fighting" ? [] : [{ id: FOE_ICONS[now.status], overlay: true }]),
  toggleIcon(actor, { id }, active) {
    const status = (["out", "dead"] as const).find((each) => FOE_ICONS[each] === id);
    return status && setFoe(actor, { status: active ? status : "fighting" });
  },
};

export const adventurers: Characters<AdventurerActor> = {
  type: "adventurer",
  skillNames: (party) => party.flatMap(({ system }) => system.now.skills.map(({ name }) => name)),
  // A module may read `system.bonus` while effects are applied, which is before the replay.
  bonusTargets: (actor) => actor?.system.now?.groups ?? defaultSkills().groups,
  async roll(actor, { skill, modifier, td, advantage, disadvantage }, atOnce) {
    if (td !== undefined || advantage || disadvantage) refuse("rangeTerms", { name: actor.name });
    return startRoll(actor, skill, atOnce, modifier);
  },
  answer: answerRequest,
  contact: { type: "gear", system: { kind: "contact" } },
  condition: ({ system: { now } }) => ({
    chips: now.wounds.map(woundChip),
    meter: wearinessMeter("fatigue", now.fatigue),
  }),
  waits: adventurerWaits,
  post: adventurerPost,
  set: setAdventurer,
  nudge: nudgeAdventurer,
  creation: {
    pack: "adventurers",
    isBlank: ({ system }) => system.now.skills.every(({ role, level }) => role === "wealth" || level === 0),
    open: openCreation,
    rename: nameAdventurer,
    summary: ({ system }) => line(system.race, system.training),
    replacedItems: giftIds,
    keptFields: ["story"],
  },
};
