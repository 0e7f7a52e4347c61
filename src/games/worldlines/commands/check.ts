import { ledgerOf, type ActorLike, type WorldlinerActor } from "../../../core/data/actors.ts";
import { findCheck, standingTd, type CheckResult } from "../data/checks.ts";
import { wouldExpose } from "../../../core/data/hidden-combatants.ts";
import { t } from "../../../core/platform/language.ts";
import { onlyKnown, optionsOf } from "../../../rules/input.ts";
import { idOf } from "../../../rules/ledger/keys.ts";
import { refuse } from "../../../rules/refusal.ts";
import {
  draftCheck,
  loanFrom,
  setUpCheck,
  type CheckOptions,
  type CheckSetup,
} from "../../../rules/worldlines/check.ts";
import {
  draftAugment,
  draftBonusAmend,
  draftCheckRuling,
  draftConsequence,
  type RulingOptions,
} from "../../../rules/worldlines/follow-ups.ts";
import { TRAITS } from "../../../rules/worldlines/kinds.ts";
import { sidesOf } from "../../../rules/worldlines/pool.ts";
import { mayAugment } from "../../../rules/worldlines/result.ts";
import { Transaction, write } from "../../../core/commands/support/transaction.ts";
import { hideFor, rollOrReadDice, type DiceOptions, type ModeOptions } from "../../../core/commands/support/dice.ts";
import {
  findWorldliner,
  owned,
  ownedWorldliner,
  requireCorrections,
  requireGM,
} from "../../../core/commands/support/permissions.ts";
import { answerPlace } from "../../../core/commands/request.ts";
import { addRefresh, refreshed } from "./support/refresh.ts";

export interface CheckRequest extends CheckOptions, DiceOptions, ModeOptions {
  /** The id of the request that it answers. */
  answering?: string;
  /** A die lent before the roll. Only the GA may have it added with `sum`. */
  augment?: { actor: ActorLike; skill?: string; sum?: boolean };
}

/** The rules know a Trait by its id, and a user by its name in their language. */
export function traitId<Wanted extends string | undefined>(wanted: Wanted): Wanted | string {
  return TRAITS.find((trait) => t(`WorldTrait.${trait}`).toLowerCase() === String(wanted).toLowerCase()) ?? wanted;
}

/** Everything about a check but its dice. The dialog shows its odds from this. */
export function prepareCheck(actor: WorldlinerActor, wanted: string, request: CheckRequest): CheckSetup {
  if (actor.pack) refuse("inCompendium", { name: actor.name });
  onlyKnown(request.augment, ["actor", "skill", "sum"]);
  const { actor: augmenter, skill, sum } = optionsOf(request.augment);
  const lending = request.augment ? findWorldliner(augmenter ?? "") : undefined;
  if (lending === actor) refuse("helpSelf");
  if (lending && wouldExpose(lending, hideFor(actor, request))) refuse("unseenHelper", { name: lending.name });
  if (sum && !game.user.isGM) refuse("sumNeedsGA");
  return setUpCheck(
    refreshed(actor),
    traitId(wanted),
    request,
    standingTd(),
    lending && { worldliner: lending.system.now, skill: traitId(skill), sum },
  );
}

export async function check(wanted: ActorLike, skill: string, options?: CheckRequest): Promise<string> {
  const actor = ownedWorldliner(wanted);
  const request = optionsOf(options);
  const setup = prepareCheck(actor, skill, request);
  const hide = hideFor(actor, request);
  const place = request.answering ? answerPlace(actor, request.answering) : {};
  const { faces, rolls, typed } = await rollOrReadDice(sidesOf(setup.pool), request, hide);
  const transaction = new Transaction();
  if (setup.attack) addRefresh(transaction, actor);
  const entry = transaction.add(actor, draftCheck(setup, faces, typed, { hide, ...place }), { rolls });
  await transaction.commit();
  // If another tab answered first, that one is the answer.
  return idOf(ledgerOf(actor).inSlot(entry.slot) ?? entry);
}

export interface AugmentRequest extends DiceOptions {
  skill?: string;
  sum?: boolean;
}

export async function augment(wanted: ActorLike, id: string, options?: AugmentRequest): Promise<void> {
  const actor = ownedWorldliner(wanted);
  const request = optionsOf(options);
  const result = findCheck(id);
  if (result.augments.some(({ on }) => on === actor.uuid)) return;
  if (result.actor === actor) refuse("helpSelf");
  if (result.veto) refuse("vetoed");
  if (result.loan) refuse("oneAugmenter", { name: result.loan.name });
  if (!result.ledger.landing(result.check) && result.outcome !== "undone") refuse("helpBlind");
  if (!mayAugment(result)) refuse("notOpen", { outcome: result.outcome });
  if (request.sum && !game.user.isGM) refuse("sumNeedsGA");
  const loan = loanFrom({ worldliner: actor.system.now, skill: traitId(request.skill) }, result.check.trait);
  const {
    faces: [face = 0],
    rolls,
    typed,
  } = await rollOrReadDice([loan.die], request);
  const transaction = new Transaction();
  transaction.add(actor, draftAugment(result, result.actor.name, { ...loan, face, typed: typed || undefined }), {
    rolls,
  });
  const permit = request.sum ? draftCheckRuling(result, { sum: true }) : undefined;
  if (permit) transaction.add(result.actor, permit);
  await transaction.commit();
}

function ownedCheck(id: string): CheckResult {
  const result = findCheck(id);
  owned(result.actor);
  if (!result.ledger.owns(result.check)) refuse("inherited");
  return result.outcome === "undone" ? refuse("undone") : result;
}

export async function amendCheck(
  id: string,
  options: { bonus?: number | string; modifier?: number | string; text?: string },
): Promise<void> {
  const result = ownedCheck(id);
  requireCorrections();
  const { bonus, modifier, text } = optionsOf(options);
  await write(result.actor, draftBonusAmend(result, bonus ?? modifier, text));
}

export async function ruleCheck(id: string, options: RulingOptions): Promise<void> {
  requireGM();
  const result = ownedCheck(id);
  const draft = draftCheckRuling(result, optionsOf(options));
  if (draft) await write(result.actor, draft);
}

export async function consequence(id: string, text: string): Promise<void> {
  const result = ownedCheck(id);
  const draft = draftConsequence(result, text);
  if (draft) await write(result.actor, draft);
}
