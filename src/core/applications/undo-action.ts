import { splitId } from "../../rules/ledger/keys.ts";
import { mayUndo, undoTarget } from "../commands/support/undo-rights.ts";
import { exceptionsOf } from "../commands/support/undoing.ts";
import { undo } from "../commands/undo.ts";
import { actorAt, ledgerOf } from "../data/actors.ts";
import { describeEntry, exceptionTexts } from "../data/descriptions.ts";
import { line, t } from "../platform/language.ts";
import type { Handler } from "../views/widgets.ts";
import { openConfirmation } from "./dialogs/form-window.ts";

/** What an `undoButton` does. It asks first if a later entry keeps a number from going back. */
export const undoAction: Handler<unknown> = async (_subject, { value = "" }) => {
  const { on, key } = splitId(value);
  // An actor in a compendium is found only by loading it.
  const actor: unknown = actorAt(on) ?? (await fromUuid(on));
  if (!(actor instanceof Actor)) return undo(on, value);
  const ledger = ledgerOf(actor);
  const entry = ledger.get(key);
  const exceptions = entry && mayUndo(actor, entry) ? exceptionsOf(actor, ledger, undoTarget(ledger, entry)) : [];
  if (!entry || !exceptions.length) return undo(actor, value);
  const warning = line(describeEntry(ledger, entry), ...exceptionTexts(ledger, exceptions));
  return openConfirmation(`undo-${key}`, t("Undo.title"), warning, t("Undo.submit"), () => undo(actor, value));
};
