import { command } from "../../commands/run.ts";
import { actorAt } from "../../data/actors.ts";
import { findRoll } from "../../data/rolls.ts";
import { t } from "../../platform/language.ts";
import { notify } from "../../platform/markup.ts";
import { splitId } from "../../rules/ledger/keys.ts";
import type { CardType } from "../cards/card.ts";
import { noteAction, CARD_ACTIONS } from "../cards/tools.ts";
import { SETBACK_ACTIONS } from "../table/thread-view.ts";
import { startHelp } from "./helping.ts";
import { rollView } from "./roll-view.ts";

const forms = (): Promise<typeof import("./settle-forms.ts")> => import("./settle-forms.ts");

export const card: CardType = {
  template: "cards/roll",
  view: rollView,
  actions: {
    ...CARD_ACTIONS,
    ...SETBACK_ACTIONS,
    corruption: async () => notify("info", await (await import("../forms/suggest.ts")).drawPrompt("corruption")),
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
    amend: async ({ id }) => (await import("../forms/amend-form.ts")).openAmend(id, t("Field.modifier")),
    overrule: async ({ id }) => (await forms()).openOverrule(id),
    note: noteAction(() => t("Card.note")),
  },
};
