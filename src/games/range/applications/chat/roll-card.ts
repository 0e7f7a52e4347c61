import { command } from "../../../../core/commands/support/command.ts";
import { actorAt } from "../../../../core/data/actors.ts";
import { findRoll } from "../../data/rolls.ts";
import { t } from "../../../../core/platform/language.ts";
import { notify } from "../../../../core/platform/markup.ts";
import { splitId } from "../../../../rules/ledger/keys.ts";
import type { CardType } from "../../../../core/applications/chat/card.ts";
import { noteAction, CARD_ACTIONS } from "../../../../core/applications/chat/card-buttons.ts";
import { SETBACK_ACTIONS } from "../setbacks.ts";
import { startHelp } from "../helping.ts";
import { rollView } from "./roll-view.ts";

const forms = (): Promise<typeof import("../dialogs/settle-forms.ts")> => import("../dialogs/settle-forms.ts");

export const card: CardType = {
  template: "core/chat/roll",
  view: rollView,
  actions: {
    ...CARD_ACTIONS,
    ...SETBACK_ACTIONS,
    corruption: async () =>
      notify("info", await (await import("../../../../core/applications/dialogs/suggest.ts")).drawPrompt("corruption")),
    hard: async ({ id }) => (await forms()).openHard(id),
    twist: async ({ id }) => (await forms()).openTwist(id),
    push: ({ id }) => command("choose")(id, "push"),
    giveUp: ({ id }) => command("choose")(id, "giveUp"),
    help: ({ id }, { value }, event) => startHelp(findRoll(id), value === "bonus", event.shiftKey),
    withdraw: (_shown, { value = "" }) => command("undo")(actorAt(splitId(value).on) ?? "", value),
    strike: ({ id }, { value = "" }) => command("strike")(id, splitId(value).on),
    accept: ({ id }) => command("accept")(id),
    kill: ({ id }) => command("kill")(id),
    apply: ({ id }) => command("apply")(id),
    discard: ({ id }) => command("discard")(id),
    spend: async ({ id }) => (await forms()).openLateExperience(id),
    amend: async ({ id }) =>
      (await import("../../../../core/applications/dialogs/amend-form.ts")).openAmend(id, t("Field.modifier")),
    overrule: async ({ id }) => (await forms()).openOverrule(id),
    note: noteAction(() => t("Card.note")),
  },
};
