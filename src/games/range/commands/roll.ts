import * as v from "valibot";
import { command } from "../../../core/commands/support/command.ts";
import { DICE_OPTIONS, MODE_OPTIONS } from "../../../core/commands/support/dice.ts";
import { owned } from "../../../core/commands/support/permissions.ts";
import { answerPlace } from "../../../core/commands/support/requests.ts";
import { Transaction } from "../../../core/commands/support/transaction.ts";
import { findActor, isActor, ledgerOf } from "../../../core/data/actors.ts";
import { isInCombat } from "../../../core/data/combats.ts";
import { findGroupRequest } from "../../../core/data/requests.ts";
import { hideFor, nameOf } from "../../../core/data/secrets.ts";
import type { ActorLike } from "../../../core/data/types.ts";
import { quote } from "../../../rules/input.ts";
import type { Links, Place } from "../../../rules/ledger/entry.ts";
import { idOf } from "../../../rules/ledger/keys.ts";
import { deferredOption, flagOption, parseOptions, type Given, type Parsed } from "../../../rules/options.ts";
import type { Skill } from "../../../rules/range/adventurer.ts";
import { attackOn } from "../../../rules/range/combat/foe.ts";
import { SkillRoll } from "../../../rules/range/kinds.ts";
import { PartyRest } from "../../../rules/range/party-kinds.ts";
import { AID } from "../../../rules/range/party-rest.ts";
import { draftRoll, ROLL_OPTIONS, setUpRoll, type Attack, type RollSetup } from "../../../rules/range/roll.ts";
import { retryLinks } from "../../../rules/range/setbacks.ts";
import { refuse } from "../../../rules/refusal.ts";
import { findAdventurer, type AdventurerActor, type FoeActor } from "../data/actors.ts";
import { fightOf } from "../data/fights.ts";
import { readRound } from "../data/rounds.ts";
import { findSetback } from "../data/setbacks.ts";
import { rollFaces } from "./support/dice.ts";
import { actionPlace } from "./support/fights.ts";
import { updateOffer } from "./support/offers.ts";

const OPTIONS = v.object({
  ...ROLL_OPTIONS.entries,
  ...DICE_OPTIONS.entries,
  ...MODE_OPTIONS.entries,
  /** A foe, or a First Aid patient. */
  target: deferredOption<ActorLike>(),
  /** The id of a threat to stop. */
  threat: deferredOption<string>(),
  kill: flagOption("kill"),
  /** The id of the request that it answers, or of the party rest whose first aid it is. */
  answering: deferredOption<string>(),
  /** The id of the twisted roll that it retries. */
  retry: deferredOption<string>(),
});
export type RollCommandOptions = Given<typeof OPTIONS>;
type Options = Parsed<typeof OPTIONS>;

/** The threat that a roll opposes. No round holds an answer to a request, so that says which round it is `about`. */
function threatFields(actor: AdventurerActor, wanted: string, isAnswer: boolean): Attack & Links {
  const fight = fightOf(actor) ?? refuse("notInFight", { name: actor.name });
  const { threats } = readRound(fight, fight.acting);
  if (!threats.some(({ id }) => id === wanted)) refuse("unknownThreat", { value: quote(wanted) });
  return { threat: wanted, ...(isAnswer && { about: fight.round }) };
}

/** The roll's slot. An answer to a request does not take the round's action, since the GM asked for it. A retry does. */
function placeOf(actor: AdventurerActor, { answering, retry }: Options): Links & Place {
  if (answering && retry) refuse("notBoth", { first: "answering", second: "retry" });
  if (!answering) return { ...(retry && retryLinks(findSetback(retry), actor.uuid)), ...actionPlace(actor) };
  const request = findGroupRequest(answering);
  return answerPlace(actor, request, PartyRest.is(request) ? AID : undefined);
}

function attackFields(actor: AdventurerActor, skill: Skill, foe: FoeActor): Attack {
  const attack = attackOn({ ...foe.system.now, name: nameOf(foe) }, skill);
  const fight = fightOf(actor);
  if (fight && !isInCombat(fight.combat, foe)) refuse("notInFight", { name: nameOf(foe) });
  return { ...attack, target: { uuid: foe.uuid, name: nameOf(foe) } };
}

/** Everything about a roll but its dice. The dialog shows its odds from this, so the two cannot disagree. */
export function prepareRoll(
  actor: AdventurerActor,
  skill: string,
  given?: RollCommandOptions,
): RollSetup & { options: Options; fields: Attack & Links & Place } {
  const options = parseOptions(OPTIONS, given);
  if (actor.pack) refuse("inCompendium", { name: actor.name });
  const target = options.target ? findActor(options.target) : undefined;
  const foe = isActor(target, "foe") ? target : undefined;
  const patient = target && !foe ? findAdventurer(target) : undefined;
  const setup = setUpRoll(
    actor.system.now,
    skill,
    options,
    patient && { uuid: patient.uuid, adventurer: { ...patient.system.now, name: nameOf(patient) } },
  );
  // First aid is `about` its patient, so as an answer it cannot also name a round, and stops no threat.
  const threat = patient && options.answering ? undefined : options.threat;
  const fields = {
    ...placeOf(actor, options),
    ...(foe && attackFields(actor, setup.skill, foe)),
    ...(threat && threatFields(actor, threat, !!options.answering)),
    kill: options.kill || undefined,
  };
  return { ...setup, options, fields };
}

/** Rolls a skill, and resolves to the roll's id. In a fight it is the character's action for the round. */
export const roll = command(async (wanted: ActorLike, skill: string, given?: RollCommandOptions): Promise<string> => {
  const actor = owned(findAdventurer(wanted));
  const setup = prepareRoll(actor, skill, given);
  const hide = hideFor(actor, setup.options);
  const faces = await rollFaces(actor, "roll", setup, setup.options, hide);
  const transaction = new Transaction();
  const entry = transaction.add(actor, draftRoll(setup, faces, { hide, ...setup.fields }), faces);
  if (SkillRoll.is(entry)) updateOffer(transaction, { actor, roll: entry }, entry);
  await transaction.commit();
  // If another tab took this round's action first, that one is the action.
  return idOf(ledgerOf(actor).inSlot(entry.slot) ?? entry);
});
