import { iconButton, undoButton } from "../../../core/applications/buttons.ts";
import { help } from "../../../core/commands/help.ts";
import { actorAt, actorsOf, ledgerOf } from "../../../core/data/actors.ts";
import { isVisible, wouldExpose } from "../../../core/data/secrets.ts";
import { isPlayedByUser } from "../../../core/data/sharing.ts";
import { line, signed, t } from "../../../core/platform/language.ts";
import type { HelperRow } from "../../../core/views/cards.ts";
import { compact, type Button, type Handler } from "../../../core/views/widgets.ts";
import { currentHide } from "../../../rules/ledger/visibility.ts";
import type { Action } from "../../../rules/range/action.ts";
import { bonusWouldSave, hasBonus, helpBy, helpDue, wantsHelp } from "../../../rules/range/allowed.ts";
import { nextAction } from "../../../rules/range/combat/rounds.ts";
import { helpPenalty } from "../../../rules/range/help.ts";
import { OwedRoll } from "../../../rules/range/kinds.ts";
import { refuse } from "../../../rules/refusal.ts";
import type { AdventurerActor } from "../data/actors.ts";
import { promptOf, promptText } from "../data/corruption.ts";
import { fightOf } from "../data/fights.ts";
import { houseRules } from "../data/house-rules.ts";
import { findRoll, type RollAction } from "../data/rolls.ts";
import { diceText } from "../data/text.ts";
import { openHelp } from "./dialogs/help-form.ts";

/** Whether a roll wants help, at a table that plays with it. */
export function isHelpable(action: Action): boolean {
  return wantsHelp(action) && houseRules().offerHelp;
}

/** Whether this character can help now. In a fight, help takes their action, unless it is a roll that they already owe. */
function isFree(action: RollAction, helper: AdventurerActor): boolean {
  const due = helpDue(action, helper.uuid);
  const fight = due && due !== "owed" ? fightOf(helper) : undefined;
  return !!due && (!fight || !!nextAction(ledgerOf(helper), fight.round));
}

/** The user's characters who could help this roll now. One who owes a roll comes before any other. */
export function helpersFor(action: RollAction): AdventurerActor[] {
  if (!isHelpable(action)) return [];
  const hide = currentHide(action.ledger, action.roll);
  const able = actorsOf("adventurer").filter(
    (actor) => isPlayedByUser(actor) && !wouldExpose(actor, hide) && isFree(action, actor),
  );
  const owing = game.user.isGM ? [] : able.filter(({ uuid }) => helpDue(action, uuid) === "owed");
  return owing.length ? owing : able;
}

export function helpButton(action: RollAction): Button | undefined {
  const [helper] = helpersFor(action);
  if (!helper) return undefined;
  const rolls = hasBonus(action);
  const label = rolls
    ? t(helpBy(action, helper.uuid) ? "Help.owed" : "Help.roll", { penalty: signed(helpPenalty(action, helper.uuid)) })
    : t(bonusWouldSave(action) ? "Help.saves" : "Help.notEnough");
  return {
    action: "help",
    value: `${rolls ? "roll" : "bonus"} ${action.id}`,
    label,
    icon: "fa-handshake-angle",
    // The roller's own card shows their failure options first.
    look: action.actor.isOwner ? undefined : "primary",
  };
}

export function helpHint(action: RollAction): string | undefined {
  if (!isHelpable(action)) return undefined;
  if (hasBonus(action)) return t("Help.hintRoll");
  return t(bonusWouldSave(action) ? "Help.hintSaves" : "Help.hintShort");
}

/** One row for each helper: those who counted, then any who came after the roll was closed. */
export function helperRows(action: RollAction): HelperRow[] {
  const late = action.helps.filter(({ id }) => !action.helpers.some((helper) => helper.id === id));
  return [...action.helpers, ...late].map((helper) => {
    const help = action.helps.find(({ id }) => id === helper.id);
    const actor = actorAt(help?.ledger.uuid);
    const mine = !!actor && isPlayedByUser(actor);
    const rolled = help && isVisible(help.ledger, help.entry) ? help.throw : undefined;
    const isLate = !action.helpers.includes(helper);
    const part = isLate ? "late" : helper.part === "owes" && !isHelpable(action) ? "unneeded" : helper.part;
    return {
      text: line(t(`Help.part.${part}`, { name: helper.name }), rolled && diceText(rolled)),
      prompt:
        help &&
        actor &&
        promptText(promptOf(actor, help.ledger, help.ledger.followUps(help.entry).find(OwedRoll.is) ?? help.entry)),
      buttons: compact(
        help && mine && !game.user.isGM && undoButton(actor, help.entry, t("Help.withdraw", { name: helper.name })),
        help &&
          game.user.isGM &&
          !isLate &&
          iconButton("strike", t("Help.strike", { name: helper.name }), "fa-ban", helper.id),
      ),
    };
  });
}

/** What `helpButton` does. The +1 is one click. A roll opens a dialog unless Shift is held, and a choice of character always does. */
export const helpAction: Handler<unknown> = (_subject, { value = "" }, { shiftKey }) => {
  const [kind, id = ""] = value.split(" ");
  const bonusOnly = kind === "bonus";
  const helpers = helpersFor(findRoll(id));
  const only = helpers[0] ?? refuse("noHelper");
  return helpers.length === 1 && (bonusOnly || shiftKey) ? help(only, id, { bonusOnly }) : openHelp(id, helpers);
};
