import {
  findActor,
  isActor,
  ledgerOf,
  nameOf,
  type ActorLike,
  type AdventurerActor,
} from "../../../core/data/actors.ts";
import { fightOf, isInCombat } from "../../../core/data/combats.ts";
import { readRound } from "../data/rounds.ts";
import { isOn } from "../../../core/platform/settings.ts";
import { flag, optionsOf, quote } from "../../../rules/input.ts";
import type { Hide, Links, Place } from "../../../rules/ledger/entry.ts";
import { idOf } from "../../../rules/ledger/keys.ts";
import { SkillRoll as RollEntry } from "../../../rules/range/kinds.ts";
import { draftRoll, setUpRoll, type Attack, type RollOptions, type RollSetup } from "../../../rules/range/roll.ts";
import type { Faces } from "../../../rules/range/dice.ts";
import { refuse } from "../../../rules/refusal.ts";
import { Transaction } from "../../../core/commands/support/transaction.ts";
import { actionPlace } from "./combat/actions.ts";
import { hideFor, rollOrReadDice, type DiceOptions, type ModeOptions } from "../../../core/commands/support/dice.ts";
import { findAdventurer, ownedAdventurer } from "../../../core/commands/support/permissions.ts";
import { answerPlace } from "../../../core/commands/request.ts";
import { retrying } from "./threads.ts";
import { updateOffer } from "./support/offers.ts";

export interface RollCommandOptions extends RollOptions, DiceOptions, ModeOptions {
  /** A foe, or a First Aid patient. */
  target?: ActorLike;
  /** The id of a threat to stop. */
  threat?: string;
  kill?: boolean;
  /** The id of the request that it answers, or of the party rest whose first aid it is. */
  answering?: string;
  /** The id of the twisted roll that it retries. */
  retry?: string;
}

export async function cast(options: DiceOptions, hide: Hide | undefined): Promise<Faces & { rolls: Roll[] }> {
  const { faces, rolls, typed } = await rollOrReadDice([6, 6], options, hide);
  const [first = 0, second = 0] = faces;
  return { dice: [first, second], rolls, typed, onFive: isOn("criticalOnFive") };
}

function threatNamed(actor: AdventurerActor, wanted: string): string {
  const fight = fightOf(actor) ?? refuse("notInFight", { name: actor.name });
  const { threats } = readRound(fight, fight.acting);
  return threats.find(({ id }) => id === wanted)?.id ?? refuse("unknownThreat", { value: quote(wanted) });
}

/** Everything about a roll but its dice. The dialog shows its odds from this, so the two cannot disagree. */
export function prepareRoll(
  actor: AdventurerActor,
  skill: string,
  request: RollCommandOptions,
): RollSetup & { aim: Attack & Links & Place } {
  if (actor.pack) refuse("inCompendium", { name: actor.name });
  const target = request.target ? findActor(request.target) : undefined;
  const foe = isActor(target, "foe") ? target : undefined;
  const patient = target && !foe ? findAdventurer(target) : undefined;
  const setup = setUpRoll(
    actor.system.now,
    skill,
    request,
    patient && { uuid: patient.uuid, adventurer: patient.system.now },
  );
  if (request.answering && request.retry) refuse("notBoth", { first: "answering", second: "retry" });
  // The GM asked for an answer, so it does not take the round's action. A retry does.
  const place = request.answering
    ? answerPlace(actor, request.answering)
    : { ...(request.retry && retrying(actor, request.retry)), ...actionPlace(actor) };
  if (foe) {
    const fight = fightOf(actor);
    if (setup.skill.role === "wealth") refuse("wealthAttack");
    if (foe.system.now.status === "dead") refuse("alreadyDead", { name: foe.name });
    if (fight && !isInCombat(fight.combat, foe)) refuse("notInFight", { name: foe.name });
  }
  const aim = {
    ...place,
    ...(foe && { target: { uuid: foe.uuid, name: nameOf(foe) } }),
    threat: request.threat ? threatNamed(actor, request.threat) : undefined,
    finish: foe?.system.now.status === "out" || undefined,
    kill: flag(request.kill, "kill") || undefined,
  };
  return { ...setup, aim };
}

export async function roll(wanted: ActorLike, skill: string, options?: RollCommandOptions): Promise<string> {
  const actor = ownedAdventurer(wanted);
  const request = optionsOf(options);
  const setup = prepareRoll(actor, skill, request);
  const hide = hideFor(actor, request);
  const thrown = await cast(request, hide);
  const transaction = new Transaction();
  const entry = transaction.add(actor, draftRoll(setup, thrown, { hide, ...setup.aim }), thrown);
  if (RollEntry.is(entry)) updateOffer(transaction, { actor, roll: entry }, entry);
  await transaction.commit();
  // If another tab took this round's action first, that one is the action.
  return idOf(ledgerOf(actor).inSlot(entry.slot) ?? entry);
}
