import { ledgerOf } from "../../../core/data/actors.ts";
import { describeEntry } from "../../../core/data/descriptions.ts";
import { idOn } from "../../../core/data/entries.ts";
import { isVisible } from "../../../core/data/secrets.ts";
import { t } from "../../../core/platform/language.ts";
import type { Button, Handlers, Row } from "../../../core/views/widgets.ts";
import type { Entry } from "../../../rules/ledger/entry.ts";
import { previewEffects } from "../../../rules/ledger/replay.ts";
import { isNeedlessChoice } from "../../../rules/range/action.ts";
import { isWorthApplying } from "../../../rules/range/combat/release.ts";
import { effectsOf } from "../../../rules/range/effects.ts";
import { Choice } from "../../../rules/range/kinds.ts";
import { apply } from "../commands/combat/apply.ts";
import { discard } from "../commands/combat/discard.ts";
import type { AdventurerActor } from "../data/actors.ts";
import { isUnresolved } from "../data/fights.ts";
import { rollAction } from "../data/rolls.ts";
import { effectsText } from "../data/text.ts";

/** The effects that this user can see waiting on an actor, less the price of a choice that help has made needless. */
export function pendingText(actor: AdventurerActor, round?: string): string | undefined {
  const ledger = ledgerOf(actor);
  const needless = (entry: Entry): boolean =>
    Choice.is(entry) && isNeedlessChoice(entry, rollAction(actor, ledger.root(entry)));
  const held = ledger
    .held()
    .filter((entry) => (round ?? entry.round) === entry.round && isVisible(ledger, entry) && !needless(entry));
  const effects = held.flatMap(effectsOf).filter(({ type }) => type !== "spend");
  const what = effectsText(previewEffects(actor.system.replay.numbers, effects));
  return what ? t("Card.pending", { what }) : undefined;
}

export function unresolvedButtons(id: string): Button[] {
  return [
    { action: "apply", value: id, label: t("Unresolved.apply"), icon: "fa-check" },
    { action: "discard", value: id, label: t("Unresolved.discard"), icon: "fa-trash" },
  ];
}

/** A row for each held entry that no round will release. A follow-up shares the row of the entry that it follows. */
export function unresolvedRows(actor: AdventurerActor): Row[] {
  const ledger = ledgerOf(actor);
  const unresolved = ledger.held().filter((entry) => isUnresolved(actor, entry) && isVisible(ledger, entry));
  return unresolved
    .filter(({ of }) => !unresolved.some(({ key }) => key === of))
    .filter((entry) => isWorthApplying(ledger, entry))
    .map((entry) => ({
      text: t("Unresolved.row", { what: describeEntry(ledger, entry) }),
      buttons: unresolvedButtons(idOn(ledger, entry)),
    }));
}

/** What `unresolvedButtons` do. */
export const UNRESOLVED_ACTIONS: Handlers<unknown> = {
  apply: (_subject, { value = "" }) => apply(value),
  discard: (_subject, { value = "" }) => discard(value),
};
