import { CARD_ACTIONS } from "../../../../core/applications/chat/card-buttons.ts";
import { openAmend } from "../../../../core/applications/dialogs/amend-form.ts";
import { drawPrompt } from "../../../../core/applications/dialogs/suggest.ts";
import { accept } from "../../../../core/commands/accept.ts";
import { t } from "../../../../core/platform/language.ts";
import type { CardSubject, CardType, RollCard } from "../../../../core/views/cards.ts";
import { splitId } from "../../../../rules/ledger/keys.ts";
import { FAILURE_OPTIONS, type FailureOption } from "../../../../rules/range/failure-options.ts";
import { choose } from "../../commands/choose.ts";
import { notePrompt } from "../../commands/corruption.ts";
import { kill } from "../../commands/kill.ts";
import { strike } from "../../commands/strike.ts";
import { PROMPTS } from "../../data/prompts.ts";
import { openHard, openLateExperience, openOverrule, openTwist } from "../dialogs/settle-forms.ts";
import { helpAction } from "../helping.ts";
import { UNRESOLVED_ACTIONS } from "../pending.ts";
import { SETBACK_ACTIONS } from "../setbacks.ts";
import { rewindAction } from "./overruled.ts";
import { rollView } from "./roll-view.ts";

/** The failure options that ask something first. The others are one click. */
const OPTION_DIALOGS: Partial<Record<FailureOption, (id: string) => Promise<void>>> = {
  hard: openHard,
  twist: openTwist,
};

function takeOption(id: string, option: FailureOption): Promise<void> {
  return OPTION_DIALOGS[option]?.(id) ?? choose(id, option);
}

/** A skill roll, with the buttons that settle it. */
export const rollCard: CardType<RollCard> = {
  template: "games/range/chat/roll",
  view: rollView,
  actions: {
    ...CARD_ACTIONS,
    rewind: rewindAction,
    ...SETBACK_ACTIONS,
    ...UNRESOLVED_ACTIONS,
    corruption: async ({ id }) => notePrompt(id, await drawPrompt(PROMPTS.corruption)),
    ...Object.fromEntries(FAILURE_OPTIONS.map((option) => [option, ({ id }: CardSubject) => takeOption(id, option)])),
    help: helpAction,
    strike: ({ id }, { value = "" }) => strike(id, splitId(value).on),
    accept: ({ id }) => accept(id),
    kill: ({ id }) => kill(id),
    spend: ({ id }) => openLateExperience(id),
    amend: ({ id }) => openAmend(id, t("Field.modifier")),
    overrule: ({ id }) => openOverrule(id),
  },
};
