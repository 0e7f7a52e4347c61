import { kitIds } from "../../core/commands/support/kits.ts";
import { set } from "../../core/commands/set.ts";
import { itemsOf } from "../../core/data/items.ts";
import { addStartingItems } from "../../core/documents/new-actor.ts";
import type { ActorType, Characters } from "../../core/game.ts";
import { t } from "../../core/platform/language.ts";
import type { Chip } from "../../core/views/widgets.ts";
import { Undo } from "../../rules/ledger/kinds.ts";
import { refuse } from "../../rules/refusal.ts";
import { draftWorldlinerEdit, resizedValue } from "../../rules/worldlines/edits.ts";
import { draftLoanSeal } from "../../rules/worldlines/follow-ups.ts";
import { GAUGES, TRAITS } from "../../rules/worldlines/kinds.ts";
import { worldlinerState } from "../../rules/worldlines/state.ts";
import { openNewWorldliner } from "./applications/dialogs/creation-form.ts";
import { openStatus } from "./applications/dialogs/sheet-forms.ts";
import { WorldlinerSheet } from "./applications/sheets/worldliner-sheet.ts";
import { answerWithCheck, startCheck } from "./applications/start-check.ts";
import { joinTeamOf } from "./commands/combat/set-team.ts";
import { liftStatus } from "./commands/lift-status.ts";
import { nudgeGauge } from "./commands/nudge.ts";
import { setWorldliner } from "./commands/set.ts";
import { clearUncrafted } from "./commands/support/crafting.ts";
import { refreshed } from "./commands/support/refresh.ts";
import type { WorldlinerActor } from "./data/actors.ts";
import { unsealedChecks } from "./data/checks.ts";
import { namedSkillData, nameWorldliner } from "./data/named-skills.ts";
import { worldlinerPost } from "./data/posts.ts";
import { starterGauges } from "./data/starter-values.ts";
import { gaugeTexts } from "./data/text.ts";
import { phaseWaits } from "./data/waits.ts";

export const worldlinerType: ActorType<WorldlinerActor> = {
  sheet: WorldlinerSheet,
  bars: [...GAUGES],
  items: ["expertise", "equipment"],
  isDefeated: ({ system: { now } }) => now.npc && now.down,
  defeatedBy: ["health"],
  state: ({ system }) => worldlinerState(system.now),
  numberName: ({ type, name = "" }) => t(`Change.${type}`, { name }),
  keysInUse: (actor) => itemsOf(actor, "equipment").map(({ system }) => system.madeBy),
  prepareNew(actor, data) {
    if (!actor.system.npc) return addStartingItems(actor, namedSkillData());
    for (const [gauge, starter] of Object.entries(starterGauges()))
      if (foundry.utils.getProperty(data, `system.${gauge}.max`) === undefined)
        actor.updateSource({ system: { [gauge]: starter } });
  },
  placeCopy: joinTeamOf,
  checkUpdate(actor, changes) {
    const resized = GAUGES.some((gauge) => {
      const max: unknown = foundry.utils.getProperty(changes, `system.${gauge}.max`);
      return max !== undefined && max !== actor.system[gauge].max;
    });
    if (resized && !game.user.isGM) refuse("maximumNeedsGA");
  },
  resizedValue: (actor, bar: (typeof GAUGES)[number], max) => resizedValue(refreshed(actor)[bar], max),
  seals: (actor, ledgers, written) =>
    unsealedChecks(actor, ledgers, written.some(Undo.is)).flatMap((result) => draftLoanSeal(result) ?? []),
  freshStart({ system: { now } }) {
    const full = { health: now.health?.max, energy: now.energy?.max };
    const draft = now.npc && now.down ? draftWorldlinerEdit(now, full) : undefined;
    return draft && { draft, state: t("Damage.down") };
  },
  icons: ({ system: { now } }) => [
    ...(now.down ? [{ id: "down", overlay: true }] : []),
    ...now.statuses.map(({ name }) => ({ id: "status", name })),
  ],
  toggleIcon(actor, { id, name = "" }, active) {
    if (id === "status") return active ? openStatus(actor) : liftStatus(actor, name);
    // A module's Defeated button asks for Foundry's "dead".
    return active && (id === "down" || id === "dead") ? set(actor, { health: 0 }) : undefined;
  },
  sync: clearUncrafted,
};

export const worldliners: Characters<WorldlinerActor> = {
  type: "worldliner",
  isNpc: ({ system }) => system.npc,
  skillNames: (party) => [
    ...party.flatMap(({ system }) => system.now.skills.map(({ name }) => name)),
    ...TRAITS.map((trait) => t(`WorldTrait.${trait}`)),
  ],
  bonusTargets: () => TRAITS.map((id) => ({ id, name: t(`WorldTrait.${id}`) })),
  roll: startCheck,
  answer: answerWithCheck,
  contact: { type: "equipment", system: {} },
  condition: ({ system: { now } }) => ({
    chips: [
      ...gaugeTexts(now).map((label) => ({ label })),
      ...(now.down ? [{ label: t("Damage.down"), tone: "harm" as const }] : []),
      ...now.statuses.map(({ name }): Chip => ({ label: name, tone: "partial" })),
    ],
  }),
  waits: phaseWaits,
  post: worldlinerPost,
  set: setWorldliner,
  nudge: nudgeGauge,
  creation: {
    pack: "worldliners",
    isBlank: (actor) =>
      !actor.system.npc &&
      actor.system.now.equipment.length === kitIds(actor).length &&
      actor.system.now.skills.every(({ trait, bonus }) => trait !== "intellect" && !bonus),
    open: openNewWorldliner,
    rename: nameWorldliner,
    replacedItems: kitIds,
    // Only the GA may set the maxima.
    keptFields: [...GAUGES, "story"],
  },
};
