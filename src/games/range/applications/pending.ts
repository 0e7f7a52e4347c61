import type { Button } from "../../../core/applications/widgets.ts";
import { idOn, isVisible, ledgerOf } from "../../../core/data/actors.ts";
import { isUnresolved } from "../../../core/data/combats.ts";
import { describeEntry } from "../../../core/data/descriptions.ts";
import { t } from "../../../core/platform/language.ts";
import type { Entry } from "../../../rules/ledger/entry.ts";
import { isNeedlessChoice } from "../../../rules/range/action.ts";
import { isWorthApplying } from "../../../rules/range/combat/release.ts";
import { effectsOf } from "../../../rules/range/effects.ts";
import { Choice } from "../../../rules/range/kinds.ts";
import type { AdventurerActor } from "../data/actors.ts";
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
  const what = effectsText(held.flatMap(effectsOf).filter(({ type }) => type !== "spend"));
  return what ? t("Card.pending", { what }) : undefined;
}

export function unresolvedButtons(id: string): Button[] {
  return [
    { action: "apply", value: id, label: t("Unresolved.apply"), icon: "fa-check" },
    { action: "discard", value: id, label: t("Unresolved.discard"), icon: "fa-trash" },
  ];
}

/** What no round will release, less follow-ups that go with the entry they follow. */
export function unresolvedRows(actor: AdventurerActor): { text: string; buttons: Button[] }[] {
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
