import type { ActorLike } from "../../../core/data/actors.ts";
import { oneOf, optionsOf } from "../../../rules/input.ts";
import { draftLift, draftStatus } from "../../../rules/worldlines/edits.ts";
import { draftSpend } from "../../../rules/worldlines/energy.ts";
import { TRAITS, type Trait } from "../../../rules/worldlines/kinds.ts";
import { Transaction, write } from "../../../core/commands/support/transaction.ts";
import { ownedWorldliner } from "../../../core/commands/support/permissions.ts";
import { addRefresh, refreshed } from "./support/refresh.ts";

export async function spend(wanted: ActorLike, cost: number | string, options?: { text?: string }): Promise<void> {
  const actor = ownedWorldliner(wanted);
  const transaction = new Transaction();
  addRefresh(transaction, actor);
  transaction.add(actor, draftSpend(refreshed(actor), cost, optionsOf(options).text));
  await transaction.commit();
}

export async function addStatus(wanted: ActorLike, text: string): Promise<void> {
  const actor = ownedWorldliner(wanted);
  const draft = draftStatus(actor.system.now, text);
  if (draft) await write(actor, draft, { chat: false });
}

export async function liftStatus(wanted: ActorLike, status: string): Promise<void> {
  const actor = ownedWorldliner(wanted);
  await write(actor, draftLift(actor.system.now, status), { chat: false });
}

export async function swapDice(wanted: ActorLike, first: Trait, second: Trait): Promise<void> {
  const actor = ownedWorldliner(wanted);
  const [a, b] = [oneOf(first, "trait", TRAITS), oneOf(second, "trait", TRAITS)];
  const { traits } = actor.system;
  await actor.update({ system: { traits: { [a]: traits[b], [b]: traits[a] } } });
}
