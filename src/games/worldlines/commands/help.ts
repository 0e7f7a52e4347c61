import * as v from "valibot";
import { DICE_OPTIONS, rollOrReadDice } from "../../../core/commands/support/dice.ts";
import { Transaction } from "../../../core/commands/support/transaction.ts";
import { nameOf } from "../../../core/data/secrets.ts";
import type { ActorLike } from "../../../core/data/types.ts";
import { currentHide } from "../../../rules/ledger/visibility.ts";
import { deferredOption, parseOptions, truthyOption } from "../../../rules/options.ts";
import { refuse } from "../../../rules/refusal.ts";
import { loanFrom } from "../../../rules/worldlines/check.ts";
import { draftAugment, draftCheckRuling, requireAugmentable } from "../../../rules/worldlines/follow-ups.ts";
import { findWorldliner } from "../data/actors.ts";
import { findCheck } from "../data/checks.ts";
import { loanWaits } from "../data/settings.ts";
import { traitId } from "../data/text.ts";
import { firePreLoan } from "./support/checks.ts";
import { updateDamage } from "./support/damage.ts";

const OPTIONS = v.object({ skill: deferredOption<string>(), sum: truthyOption(), ...DICE_OPTIONS.entries });

/** The `help` command, for a check: it lends a die after the roll. */
export async function augmentCheck(wanted: ActorLike, id: string, given: unknown): Promise<void> {
  const options = parseOptions(OPTIONS, given);
  const actor = findWorldliner(wanted);
  const result = findCheck(id);
  if (result.augments.some(({ on }) => on === actor.uuid)) return;
  requireAugmentable(result, actor.uuid);
  if (options.sum && !game.user.isGM) refuse("sumNeedsGA");
  const loan = loanFrom(
    { worldliner: { ...actor.system.now, name: nameOf(actor) }, skill: traitId(options.skill), waits: loanWaits() },
    result.check.trait,
  );
  firePreLoan(actor, loan, currentHide(result.ledger, result.check));
  const { faces, rolls, typed } = await rollOrReadDice([loan.die], options);
  const lent = { ...loan, face: faces[0] ?? 0, typed: typed || undefined };
  const transaction = new Transaction();
  transaction.add(actor, draftAugment(result, nameOf(result.actor), lent), { rolls });
  const permit = options.sum ? draftCheckRuling(result, { sum: true }) : undefined;
  if (permit) transaction.add(result.actor, permit);
  updateDamage(transaction, { actor: result.actor, entry: result.check });
  await transaction.commit();
}
