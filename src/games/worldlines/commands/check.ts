import * as v from "valibot";
import { command } from "../../../core/commands/support/command.ts";
import { DICE_OPTIONS, MODE_OPTIONS } from "../../../core/commands/support/dice.ts";
import { owned } from "../../../core/commands/support/permissions.ts";
import { answerPlace } from "../../../core/commands/support/requests.ts";
import { Transaction } from "../../../core/commands/support/transaction.ts";
import { ledgerOf } from "../../../core/data/actors.ts";
import { findGroupRequest } from "../../../core/data/requests.ts";
import { hideFor, nameOf, wouldExpose } from "../../../core/data/secrets.ts";
import type { ActorLike } from "../../../core/data/types.ts";
import { isOn } from "../../../core/platform/settings.ts";
import type { Reference } from "../../../rules/ledger/entry.ts";
import { idOf } from "../../../rules/ledger/keys.ts";
import {
  deferredOption,
  flagOption,
  nestedOption,
  parseOptions,
  type Given,
  type Parsed,
} from "../../../rules/options.ts";
import { refuse } from "../../../rules/refusal.ts";
import { CHECK_OPTIONS, draftCheck, setUpCheck, type CheckSetup } from "../../../rules/worldlines/check.ts";
import { findWorldliner, type WorldlinerActor } from "../data/actors.ts";
import { standingTd } from "../data/checks.ts";
import { fixedTd, loanWaits } from "../data/settings.ts";
import { targetedBy, targetReference } from "../data/targets.ts";
import { tdText, traitId } from "../data/text.ts";
import { firePreLoan, rollCheckDice } from "./support/checks.ts";
import { updateDamage } from "./support/damage.ts";
import { addRefresh, refreshed } from "./support/refresh.ts";

/** A die lent before the roll. Only the GA may have it added with `sum`. */
const AUGMENT = v.object({
  actor: deferredOption<ActorLike>(),
  skill: deferredOption<string>(),
  sum: flagOption("sum"),
});

export const CHECK_COMMAND_OPTIONS = v.object({
  ...CHECK_OPTIONS.entries,
  ...DICE_OPTIONS.entries,
  ...MODE_OPTIONS.entries,
  augment: nestedOption(AUGMENT),
  /** Whom it attacks: by default the targeted token, and with `null` nobody. */
  target: deferredOption<ActorLike | null>(),
  /** The id of the request that it answers. */
  answering: deferredOption<string>(),
});
export type CheckCommandOptions = Given<typeof CHECK_COMMAND_OPTIONS>;

function findTarget(actor: WorldlinerActor, options: Parsed<typeof CHECK_COMMAND_OPTIONS>): Reference | undefined {
  const isAttack = !!options.attack || options.weapon !== undefined || options.damage !== undefined;
  const { target: wanted = isAttack ? targetedBy(actor) : null } = options;
  if (wanted === null || wanted === undefined) return undefined;
  const target = findWorldliner(wanted);
  if (target === actor) refuse("attackSelf");
  return targetReference(target, hideFor(actor, options));
}

/** Everything about a check but its dice. The dialog shows its odds from this, so the two cannot disagree. */
export function prepareCheck(
  actor: WorldlinerActor,
  wanted: string,
  options: Parsed<typeof CHECK_COMMAND_OPTIONS>,
): CheckSetup {
  if (actor.pack) refuse("inCompendium", { name: actor.name });
  const { skill, sum } = options.augment ?? {};
  const augmenter = options.augment && findWorldliner(options.augment.actor ?? "");
  if (augmenter === actor) refuse("helpSelf");
  if (augmenter && wouldExpose(augmenter, hideFor(actor, options))) refuse("unseenHelper", { name: augmenter.name });
  if (sum && !game.user.isGM) refuse("sumNeedsGA");
  const lender = augmenter && {
    worldliner: { ...augmenter.system.now, name: nameOf(augmenter) },
    skill: traitId(skill),
    sum,
    waits: loanWaits(),
  };
  const fixed = fixedTd(options.answering);
  const setup = setUpCheck(
    refreshed(actor),
    traitId(wanted),
    options,
    fixed ?? standingTd(),
    lender,
    findTarget(actor, options),
  );
  const { td, partial } = setup.difficulty;
  if (fixed && (td !== fixed.td || (options.partial !== undefined && partial !== fixed.partial)))
    refuse("tdNeedsGA", { td: tdText(fixed) });
  return { ...setup, difficulty: fixed ?? setup.difficulty, harshFails: isOn("harshFails") };
}

/** Rolls a skill or a bare Trait, and resolves to the check's id. */
export const check = command(async (wanted: ActorLike, skill: string, given?: CheckCommandOptions): Promise<string> => {
  const actor = owned(findWorldliner(wanted));
  const options = parseOptions(CHECK_COMMAND_OPTIONS, given);
  const setup = prepareCheck(actor, skill, options);
  const hide = hideFor(actor, options);
  const place = options.answering ? answerPlace(actor, findGroupRequest(options.answering)) : {};
  if (setup.loan) firePreLoan(findWorldliner(options.augment?.actor ?? ""), setup.loan, hide);
  const { faces, rolls, typed } = await rollCheckDice(actor, setup, options, hide);
  const transaction = new Transaction();
  if (setup.attack) addRefresh(transaction, actor);
  const entry = transaction.add(actor, draftCheck(setup, faces, typed, { hide, ...place }), { rolls });
  updateDamage(transaction, { actor, entry });
  await transaction.commit();
  // If another tab answered first, that one is the answer.
  return idOf(ledgerOf(actor).inSlot(entry.slot) ?? entry);
});
