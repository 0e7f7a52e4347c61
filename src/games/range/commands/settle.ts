import { findActor, type ActorLike } from "../../../core/data/actors.ts";
import { findRoll, type RollAction } from "../data/rolls.ts";
import { isOn } from "../../../core/platform/settings.ts";
import { oneOf, optionsOf } from "../../../rules/input.ts";
import type { Draft } from "../../../rules/ledger/entry.ts";
import { splitId } from "../../../rules/ledger/keys.ts";
import { draftUndo } from "../../../rules/ledger/undo.ts";
import { draftAmend, draftRuling, type AmendOptions } from "../../../rules/range/corrections.ts";
import { draftStrike } from "../../../rules/range/help.ts";
import { FAILURE_OPTIONS, type FailureOption } from "../../../rules/range/kinds.ts";
import { draftChoice, draftKill } from "../../../rules/range/choices.ts";
import { refuse } from "../../../rules/refusal.ts";
import { Transaction } from "../../../core/commands/support/transaction.ts";
import { owned, requireCorrections, requireGM } from "../../../core/commands/support/permissions.ts";
import { updateOffer } from "./support/offers.ts";

function ownedRoll(id: string): RollAction {
  const action = findRoll(id);
  owned(action.actor);
  return action.ledger.owns(action.roll) ? action : refuse("inherited");
}

/** Writes a follow-up. One that changes what the helpers achieved first lifts their seal. */
async function followUp(action: RollAction, draft: Draft, { unseal = false } = {}): Promise<void> {
  const transaction = new Transaction();
  if (unseal && action.seal) transaction.add(action.actor, draftUndo(action.ledger, action.seal));
  updateOffer(transaction, action, transaction.add(action.actor, draft));
  await transaction.commit();
}

export interface ChoiceRequest {
  text?: string;
  /** The gear that takes the wear: the item, its id or its name. */
  item?: { id: string | null } | string;
}

export async function choose(id: string, wanted: FailureOption, options?: ChoiceRequest): Promise<void> {
  const action = ownedRoll(id);
  const option = oneOf(wanted, "option", FAILURE_OPTIONS);
  const { text, item } = optionsOf(options);
  if (action.choice?.option === option) return;
  if (action.roll.throw.skill.wealth) refuse("wealthOptions");
  const gear = typeof item === "object" ? (item?.id ?? undefined) : item;
  await followUp(action, draftChoice(action, action.actor.system.now, option, { text, item: gear }));
}

export async function amend(id: string, options: AmendOptions): Promise<void> {
  const action = ownedRoll(id);
  const request = optionsOf(options);
  if (!request.experience) requireCorrections();
  else if (!isOn("lateExperience") && !game.user.isGM) refuse("lateExperience");
  await followUp(action, draftAmend(action, action.actor.system.now, request), { unseal: true });
}

export async function overrule(id: string, outcome: "success" | "failure", options?: { text?: string }): Promise<void> {
  requireGM();
  const rule = async (): Promise<void> => {
    const action = ownedRoll(id);
    if (action.ruling && action.ruling.outcome === outcome) return;
    await followUp(action, draftRuling(action, action.actor.system.now, outcome, optionsOf(options).text));
  };
  await rule();
  // A choice made a moment earlier took the slot, so the ruling goes on top of it.
  if (!ownedRoll(id).ruling) await rule();
}

export async function strike(id: string, wanted: ActorLike): Promise<void> {
  requireGM();
  const action = ownedRoll(id);
  const helper = findActor(wanted);
  const isTheirs = (help: string): boolean => splitId(help).on === helper.uuid;
  const help = action.helps.find((each) => isTheirs(each.id));
  if (!help && action.struck.some(isTheirs)) return;
  if (!help) refuse("notHelping", { name: helper.name });
  await followUp(action, draftStrike(action, help), { unseal: true });
}

/** Takes the kill that a critical offers. */
export async function kill(id: string): Promise<void> {
  const action = ownedRoll(id);
  const draft = draftKill(action);
  if (!action.kill) await followUp(action, draft);
}
