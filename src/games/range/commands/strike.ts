import { command } from "../../../core/commands/support/command.ts";
import { requireGM } from "../../../core/commands/support/permissions.ts";
import { findActor } from "../../../core/data/actors.ts";
import type { ActorLike } from "../../../core/data/types.ts";
import { splitId } from "../../../rules/ledger/keys.ts";
import { draftStrike } from "../../../rules/range/help.ts";
import { refuse } from "../../../rules/refusal.ts";
import { ownedRoll, writeFollowUp } from "./support/follow-ups.ts";

/** The GM discounts one actor's help. */
export const strike = command(async (id: string, wanted: ActorLike): Promise<void> => {
  requireGM();
  const action = ownedRoll(id);
  const helper = findActor(wanted);
  const isTheirs = (help: string): boolean => splitId(help).on === helper.uuid;
  const help = action.helps.find((each) => isTheirs(each.id));
  if (!help && action.struck.some(isTheirs)) return;
  if (!help) refuse("notHelping", { name: helper.name });
  await writeFollowUp(action, draftStrike(action, help), { unseal: true });
});
