import * as v from "valibot";
import { DICE_OPTIONS } from "../../../core/commands/support/dice.ts";
import { Transaction } from "../../../core/commands/support/transaction.ts";
import { nameOf } from "../../../core/data/secrets.ts";
import { ownSkillName } from "../../../core/data/skill-names.ts";
import type { ActorLike } from "../../../core/data/types.ts";
import { readFaces } from "../../../rules/input.ts";
import { currentHide } from "../../../rules/ledger/visibility.ts";
import { deferredOption, parseOptions, truthyOption, type Given } from "../../../rules/options.ts";
import { helpBy, helpDue } from "../../../rules/range/allowed.ts";
import { MODIFIER_OPTIONS, type DiceSetup } from "../../../rules/range/dice.ts";
import { findSkill } from "../../../rules/range/find.ts";
import { draftHelp, draftOwedRoll, refuseHelp, setUpHelp } from "../../../rules/range/help.ts";
import { refuse } from "../../../rules/refusal.ts";
import { findAdventurer, type AdventurerActor } from "../data/actors.ts";
import { houseRules } from "../data/house-rules.ts";
import { findRoll, type RollAction } from "../data/rolls.ts";
import { rollFaces } from "./support/dice.ts";
import { actionPlace } from "./support/fights.ts";
import { updateOffer } from "./support/offers.ts";

const OPTIONS = v.object({
  ...MODIFIER_OPTIONS.entries,
  ...DICE_OPTIONS.entries,
  /** By default the skill that was rolled. */
  skill: deferredOption<string>(),
  /** Offer the +1 and never roll: if someone was first, the roll is owed instead. */
  bonusOnly: truthyOption(),
});

/** A later helper's roll before its dice, for the dialog's odds. */
export function prepareHelp(action: RollAction, helper: AdventurerActor, given: Given<typeof OPTIONS>): DiceSetup {
  return setUpHelp(action, helper.uuid, helper.system.now, parseOptions(OPTIONS, given));
}

/** The `help` command, for a failed roll. The first helper gives +1, and later ones roll. */
export async function helpRoll(wanted: ActorLike, id: string, given: unknown): Promise<void> {
  const options = parseOptions(OPTIONS, given);
  const helper = findAdventurer(wanted);
  const action = findRoll(id);
  const earlier = helpBy(action, helper.uuid);
  const due = helpDue(action, helper.uuid);
  if (earlier && (!due || options.bonusOnly)) return;
  if (!due) refuseHelp(action, helper);
  if (!houseRules().offerHelp) refuse("notOffered");

  // A roll that is owed belongs to the help that was already this round's action.
  const place = earlier ? {} : actionPlace(helper);
  const transaction = new Transaction();
  if (due === "bonus" || options.bonusOnly) {
    // The first helper does not roll, but bad input is refused whoever turns out to be first.
    if (options.skill !== undefined) findSkill(helper.system.now, options.skill);
    if (options.dice !== undefined) readFaces(options.dice, [6, 6]);
    updateOffer(
      transaction,
      action,
      transaction.add(helper, draftHelp(action, nameOf(action.actor), undefined, place)),
    );
  } else {
    const skill = options.skill ?? ownSkillName(helper, action.roll.throw.skill.name);
    const setup = setUpHelp(action, helper.uuid, helper.system.now, { ...options, skill });
    const faces = await rollFaces(
      helper,
      earlier ? "owedRoll" : "help",
      setup,
      options,
      currentHide(action.ledger, action.roll),
    );
    const draft = earlier
      ? draftOwedRoll(earlier, setup, faces)
      : draftHelp(action, nameOf(action.actor), [setup, faces], place);
    updateOffer(transaction, action, transaction.add(helper, draft, faces));
  }
  await transaction.commit();
}
