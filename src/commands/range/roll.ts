import type { ActorLike, AdventurerActor } from "../../data/actors.ts";
import { isOn } from "../../platform/settings.ts";
import type { Hide } from "../../rules/ledger/entry.ts";
import { idOf } from "../../rules/ledger/keys.ts";
import { Roll as RollEntry } from "../../rules/range/kinds.ts";
import { draftRoll, setUpRoll, type RollOptions, type RollSetup } from "../../rules/range/roll.ts";
import type { Cast } from "../../rules/range/throw.ts";
import { refuse } from "../../rules/refusal.ts";
import { Click } from "../click.ts";
import { hideFor, throwDice, type DiceOptions, type ModeOptions } from "../dice.ts";
import { findAdventurer, optionsOf, ownedAdventurer } from "../permissions.ts";
import { settleOffer } from "./offers.ts";

export interface RollRequest extends RollOptions, DiceOptions, ModeOptions {
  /** A First Aid patient. */
  target?: ActorLike;
}

export async function cast(options: DiceOptions, hide: Hide | undefined): Promise<Cast & { rolls: Roll[] }> {
  const { faces, rolls, typed } = await throwDice([6, 6], options, hide);
  const [first = 0, second = 0] = faces;
  return { dice: [first, second], rolls, typed, onFive: isOn("criticalOnFive") };
}

/** Everything about a roll but its dice. The dialog shows its odds from this, so the two cannot disagree. */
export function prepareRoll(actor: AdventurerActor, skill: string, request: RollRequest): RollSetup {
  if (actor.pack) refuse("inCompendium", { name: actor.name });
  const patient = request.target ? findAdventurer(request.target) : undefined;
  return setUpRoll(actor.system.now, skill, request, patient && { uuid: patient.uuid, adventurer: patient.system.now });
}

export async function roll(wanted: ActorLike, skill: string, options?: RollRequest): Promise<string> {
  const actor = ownedAdventurer(wanted);
  const request = optionsOf(options);
  const setup = prepareRoll(actor, skill, request);
  const hide = hideFor(request);
  const thrown = await cast(request, hide);
  const click = new Click();
  const entry = click.add(actor, draftRoll(setup, thrown, { hide }), thrown);
  if (RollEntry.is(entry)) settleOffer(click, { actor, roll: entry }, entry);
  await click.commit();
  return idOf(entry);
}
