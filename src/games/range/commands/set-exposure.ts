import { command } from "../../../core/commands/support/command.ts";
import { findParty } from "../../../core/commands/support/party.ts";
import { requireGM } from "../../../core/commands/support/permissions.ts";
import { Transaction } from "../../../core/commands/support/transaction.ts";
import { findActor, partyLedger } from "../../../core/data/actors.ts";
import { entriesOf, signedChange } from "../../../rules/input.ts";
import { MAX_WEARINESS } from "../../../rules/range/odds.ts";
import { Exposure } from "../../../rules/range/party-kinds.ts";
import { exposureOf } from "../../../rules/range/party-rest.ts";
import { refuse } from "../../../rules/refusal.ts";
import { addExposure, adventurersIn, commitWithExposure, findRest } from "./support/party-rests.ts";

/** Sets a long rest's change in corruption for each character, also for those who have joined already. */
export const setExposure = command(async (id: string, changes: Record<string, number | string>): Promise<void> => {
  requireGM();
  const rest = findRest(id);
  if (rest.length === "short") refuse("shortCorruption");
  const amounts = Object.fromEntries(rest.members.map(({ uuid }) => [uuid, exposureOf(partyLedger(), rest, uuid)]));
  for (const [wanted, by] of entriesOf(changes, "corruption")) {
    const actor = findActor(wanted);
    if (!(actor.uuid in amounts)) refuse("notCalled", { name: actor.name });
    amounts[actor.uuid] = signedChange(by, "corruption", MAX_WEARINESS);
  }
  const transaction = new Transaction();
  transaction.add(
    await findParty(),
    Exposure.draft({ of: rest.key, rider: true, hide: { mode: "gm", user: game.user.id }, amounts }),
  );
  for (const actor of adventurersIn(rest)) addExposure(transaction, actor, rest);
  await commitWithExposure(transaction, adventurersIn(rest), rest);
});
