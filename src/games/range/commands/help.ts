import type { ActorLike } from "../../../core/data/actors.ts";
import { findRoll, type RollAction } from "../data/rolls.ts";
import { signedChange, readFaces, optionsOf } from "../../../rules/input.ts";
import { currentHide } from "../../../rules/ledger/visibility.ts";
import { draftHelp, draftOwedRoll, setUpHelp, type HelpOptions } from "../../../rules/range/help.ts";
import { helpBy, helpDue, wantsHelp } from "../../../rules/range/allowed.ts";
import { findSkill } from "../../../rules/range/dice.ts";
import { refuse } from "../../../rules/refusal.ts";
import { Transaction } from "../../../core/commands/support/transaction.ts";
import { actionPlace } from "./combat/actions.ts";
import type { DiceOptions } from "../../../core/commands/support/dice.ts";
import { ownedAdventurer } from "../../../core/commands/support/permissions.ts";
import { updateOffer } from "./support/offers.ts";
import { cast } from "./roll.ts";

export interface HelpRequest extends HelpOptions, DiceOptions {
  /** Offer the +1 and never roll: if someone was first, the roll is owed instead. */
  bonusOnly?: boolean;
}

function refuseHelp(action: RollAction, helper: { uuid: string; name: string }): never {
  if (helper.uuid === action.actor.uuid) refuse("helpSelf");
  if (action.roll.throw.skill.wealth) refuse("wealthOptions");
  if (currentHide(action.ledger, action.roll)?.mode === "blind") refuse("helpBlind");
  return wantsHelp(action)
    ? refuse("helpStruck", { name: helper.name })
    : refuse("notOpen", { outcome: action.outcome });
}

export async function help(wanted: ActorLike, id: string, options?: HelpRequest): Promise<void> {
  const helper = ownedAdventurer(wanted);
  const request = optionsOf(options);
  const action = findRoll(id);
  const given = helpBy(action, helper.uuid);
  const due = helpDue(action, helper.uuid);
  if (given && (!due || request.bonusOnly)) return;
  if (!due) refuseHelp(action, helper);

  // A roll that is owed belongs to the help that was already this round's action.
  const place = given ? {} : actionPlace(helper);
  const transaction = new Transaction();
  if (due === "bonus" || request.bonusOnly) {
    // The first helper does not roll, but bad input is refused whoever turns out to be first.
    if (request.skill !== undefined) findSkill(helper.system.now, request.skill);
    if (request.dice !== undefined) readFaces(request.dice, [6, 6]);
    signedChange(request.modifier, "modifier");
    updateOffer(transaction, action, transaction.add(helper, draftHelp(action, action.actor.name, undefined, place)));
  } else {
    const setup = setUpHelp(action, helper.uuid, helper.system.now, request);
    const thrown = await cast(request, undefined);
    const draft = given
      ? draftOwedRoll(given, setup, thrown)
      : draftHelp(action, action.actor.name, [setup, thrown], place);
    updateOffer(transaction, action, transaction.add(helper, draft, thrown));
  }
  await transaction.commit();
}
