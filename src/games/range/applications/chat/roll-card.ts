import { CARD_ACTIONS, noteAction } from "../../../../core/applications/chat/card-buttons.ts";
import type { CardSubject, CardType } from "../../../../core/applications/chat/card.ts";
import { undo } from "../../../../core/commands/undo.ts";
import { actorAt } from "../../../../core/data/actors.ts";
import { t } from "../../../../core/platform/language.ts";
import { notify } from "../../../../core/platform/markup.ts";
import { splitId } from "../../../../rules/ledger/keys.ts";
import { FAILURE_OPTIONS, type FailureOption } from "../../../../rules/range/failure-options.ts";
import { accept } from "../../commands/accept.ts";
import { choose } from "../../commands/choose.ts";
import { apply } from "../../commands/combat/apply.ts";
import { discard } from "../../commands/combat/discard.ts";
import { kill } from "../../commands/kill.ts";
import { strike } from "../../commands/strike.ts";
import { findRoll } from "../../data/rolls.ts";
import { openHard, openTwist } from "../dialogs/settle-forms.ts";
import { startHelp } from "../helping.ts";
import { SETBACK_ACTIONS } from "../setbacks.ts";
import { rollView } from "./roll-view.ts";

const forms = (): Promise<typeof import("../dialogs/settle-forms.ts")> => import("../dialogs/settle-forms.ts");

/** The failure options that ask something first. The others are one click. */
const OPTION_DIALOGS: Partial<Record<FailureOption, (id: string) => Promise<void>>> = {
  hard: openHard,
  twist: openTwist,
};

function takeOption(id: string, option: FailureOption): Promise<void> {
  return OPTION_DIALOGS[option]?.(id) ?? choose(id, option);
}

export const card: CardType = {
  template: "core/chat/roll",
  view: rollView,
  actions: {
    ...CARD_ACTIONS,
    ...SETBACK_ACTIONS,
    corruption: async () =>
      notify("info", await (await import("../../../../core/applications/dialogs/suggest.ts")).drawPrompt("corruption")),
    ...Object.fromEntries(FAILURE_OPTIONS.map((option) => [option, ({ id }: CardSubject) => takeOption(id, option)])),
    help: ({ id }, { value }, event) => startHelp(findRoll(id), value === "bonus", event.shiftKey),
    withdraw: (_shown, { value = "" }) => undo(actorAt(splitId(value).on) ?? "", value),
    strike: ({ id }, { value = "" }) => strike(id, splitId(value).on),
    accept: ({ id }) => accept(id),
    kill: ({ id }) => kill(id),
    apply: ({ id }) => apply(id),
    discard: ({ id }) => discard(id),
    spend: async ({ id }) => (await forms()).openLateExperience(id),
    amend: async ({ id }) =>
      (await import("../../../../core/applications/dialogs/amend-form.ts")).openAmend(id, t("Field.modifier")),
    overrule: async ({ id }) => (await forms()).openOverrule(id),
    note: noteAction(() => t("Card.note")),
  },
};
