import * as v from "valibot";
import { owned } from "../../../core/commands/support/permissions.ts";
import { transact } from "../../../core/commands/support/transaction.ts";
import { findOffering, nameOf } from "../../../core/data/secrets.ts";
import { choiceOption, parseOptions } from "../../../rules/options.ts";
import { refuse } from "../../../rules/refusal.ts";
import { fitsResult } from "../../../rules/worldlines/damage.ts";
import { SHARES } from "../../../rules/worldlines/kinds.ts";
import { offerAt } from "../data/damage-offers.ts";
import { addDamage } from "./support/damage.ts";

const OPTIONS = v.object({ share: choiceOption("share", SHARES) });

/** The `accept` command, for an attack. Without a `share` it applies what the result suggests, and a repeat does nothing. */
export async function acceptDamage(id: string, given: unknown): Promise<void> {
  const { share } = parseOptions(OPTIONS, given);
  const offer = offerAt(findOffering(id)) ?? refuse("noOffer");
  const { result, target, applied, due } = offer;
  owned(target);
  if (applied && fitsResult(applied, result) && (share ?? applied.share) === applied.share) return;
  if (!offer.hasHealth) refuse("untracked", { name: nameOf(target), field: "health" });
  await transact((transaction) => addDamage(transaction, offer, share ?? due, !applied));
}
