import { quote } from "../../rules/input.ts";
import type { Entry } from "../../rules/ledger/entry.ts";
import { history } from "../../rules/ledger/history.ts";
import { refuse } from "../../rules/refusal.ts";
import { actorTypeOf, entryTypeOf } from "../registry.ts";
import { findActor, ledgerOf } from "./actors.ts";
import { idOn } from "./entries.ts";
import { findEntry, isSecret, isVisible, nameOf } from "./secrets.ts";
import type { ActorLike, Located } from "./types.ts";

// The macro API's reads. Each returns a copy, so that a macro cannot change what the sheets show.

/** An entry as a macro or a hook gets it. */
export type ApiEntry = Entry & { id: string };

/** An entry as the API gives it. Of a secret one, a player learns only that it exists. */
export function apiEntry({ actor, ledger, entry }: Located): ApiEntry {
  const { key, slot, kind, at, on, by } = entry;
  const secret = isSecret({ actor, ledger, entry });
  return structuredClone({ ...(secret ? { key, slot, kind, at, on, by } : entry), id: idOn(ledger, entry) });
}

export function readHistory(wanted: ActorLike): ApiEntry[] {
  const actor = findActor(wanted);
  const ledger = ledgerOf(actor);
  return history(ledger)
    .filter((entry) => isVisible(ledger, entry))
    .map((entry) => apiEntry({ actor, ledger, entry }));
}

export function readResultOf(id: string): unknown {
  const found = findEntry(id);
  return entryTypeOf(found.entry).roll?.result(found) ?? refuse("unknownAction", { value: quote(id) });
}

export function readState(wanted: ActorLike): unknown {
  const actor = findActor(wanted);
  return actorTypeOf(actor)?.state(actor) ?? refuse("noState", { name: nameOf(actor) });
}
