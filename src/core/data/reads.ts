import { findRoll } from "../../games/range/data/rolls.ts";
import { checkResult } from "../../games/worldlines/data/checks.ts";
import type { Entry } from "../../rules/ledger/entry.ts";
import { history as liveEntries } from "../../rules/ledger/history.ts";
import type { Foe } from "../../rules/range/combat/foe.ts";
import { Plan } from "../../rules/range/combat/kinds.ts";
import type { Outcome } from "../../rules/range/kinds.ts";
import { adventurerState, type AdventurerState } from "../../rules/range/state.ts";
import { refuse } from "../../rules/refusal.ts";
import type { Result } from "../../rules/worldlines/result.ts";
import { worldlinerState, type WorldlinerState } from "../../rules/worldlines/state.ts";
import { findActor, findEntry, idOn, isActor, isVisible, ledgerOf, type ActorLike } from "./actors.ts";

// The macro API's reads. Each returns a copy, so that a macro cannot change what the sheets show.

export function history(wanted: ActorLike): (Entry & { id: string })[] {
  const actor = findActor(wanted);
  const ledger = ledgerOf(actor);
  const entries = liveEntries(ledger).filter((entry) => isVisible(ledger, entry));
  // A foe's entries and a round's plan hold the GM's secrets, so a player learns only that they exist.
  const secret = (entry: Entry): boolean => !game.user.isGM && (actor.type === "foe" || Plan.is(entry));
  const bare = ({ key, slot, kind, at, on, by }: Entry): Entry => ({ key, slot, kind, at, on, by });
  return structuredClone(
    entries.map((entry) => ({ ...(secret(entry) ? bare(entry) : entry), id: idOn(ledger, entry) })),
  );
}

export interface RollResult {
  outcome: Outcome;
  range: number[] | null;
  critical: boolean;
}

export function action(id: string): RollResult | Pick<Result, "outcome" | "total"> {
  const { actor, entry } = findEntry(id);
  const result = checkResult(actor, entry);
  if (result) return { outcome: result.outcome, total: result.total };
  const { outcome, range, critical } = findRoll(id);
  return { outcome, range: range && [...range], critical };
}

export function state(wanted: ActorLike): AdventurerState | WorldlinerState | Pick<Foe, "armour" | "status"> {
  const actor = findActor(wanted);
  const { name } = actor;
  if (isActor(actor, "worldliner")) return worldlinerState(actor.system.now);
  if (isActor(actor, "foe")) return { armour: actor.system.now.armour, status: actor.system.now.status };
  return isActor(actor, "adventurer") ? adventurerState(actor.system.now) : refuse("noState", { name });
}

interface Named {
  id: string;
  name: string;
}

export interface Marks {
  wounds: (Named & AdventurerState["wounds"][number])[];
  scars: (Named & { group: string })[];
  experience: Named[];
}

/** The wounds, scars and unspent notes with their ids, for the calls that take one. */
export function marks(wanted: ActorLike): Marks {
  const actor = findActor(wanted);
  const { name } = actor;
  if (!isActor(actor, "adventurer")) refuse("notAdventurer", { name });
  const { wounds, scars, experience } = actor.system.now;
  return {
    wounds: wounds.map(({ id, name, group, stabilised }) => ({ id, name, group, stabilised: !!stabilised })),
    scars: scars.map(({ id, name, group }) => ({ id, name, group })),
    experience: experience.map(({ id, name }) => ({ id, name })),
  };
}
