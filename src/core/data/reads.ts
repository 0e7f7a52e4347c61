import { closedTitles, episodeId } from "../../rules/episodes/episodes.ts";
import { quote } from "../../rules/input.ts";
import type { Entry } from "../../rules/ledger/entry.ts";
import { history, isUserAction } from "../../rules/ledger/history.ts";
import type { Ledger } from "../../rules/ledger/ledger.ts";
import type { AnyEffect } from "../../rules/ledger/replay.ts";
import { refuse } from "../../rules/refusal.ts";
import { actorTypeOf, entryTypeOf } from "../registry.ts";
import { findActor, ledgerOf, partyLedger } from "./actors.ts";
import { loadPastHistory } from "./archive.ts";
import { idOn, withPartyEntries } from "./entries.ts";
import { landedEffects } from "./landed.ts";
import { orphansOn } from "./open-entries.ts";
import { findEntry, isSecret, isVisible, nameOf } from "./secrets.ts";
import type { ActorLike, Located } from "./types.ts";

// The macro API's reads. Each returns a copy, so that a macro cannot change what the sheets show.

/** An entry as a macro or a hook gets it. */
export type ApiEntry = Entry & {
  id: string;
  /** Its effects as they landed, after limits. It is empty while they wait, or if they were dropped. */
  landed?: readonly AnyEffect[];
};

/** What landed with an entry. History lists no rider, so the effects of those that this user may see count with their entry. */
function landedWithRiders(ledger: Ledger, entry: Entry): AnyEffect[] {
  const riders = ledger
    .followUps(entry)
    .filter((each) => each.rider && each.of === entry.key && isVisible(ledger, each));
  return [entry, ...riders].flatMap((each) => (ledger.landing(each) ? landedEffects(ledger, each) : []));
}

/** An entry as the API gives it. Of a secret one, a player learns only that it exists. */
export function apiEntry({ actor, ledger, entry }: Located): ApiEntry {
  const { key, slot, kind, at, on, by } = entry;
  const id = idOn(ledger, entry);
  if (isSecret({ actor, ledger, entry })) return { key, slot, kind, at, on, by, id };
  return structuredClone({ ...entry, id, landed: landedWithRiders(ledger, entry) });
}

export function readHistory(wanted: ActorLike): ApiEntry[] {
  const actor = findActor(wanted);
  return withPartyEntries(actor, history(ledgerOf(actor)))
    .filter(({ ledger, entry }) => isVisible(ledger, entry))
    .map(apiEntry);
}

export function readOrphans(wanted: ActorLike): ApiEntry[] {
  return orphansOn(findActor(wanted))
    .filter(({ ledger, entry }) => isVisible(ledger, entry))
    .map(apiEntry);
}

export function readResultOf(id: string): unknown {
  const found = findEntry(id);
  return entryTypeOf(found.entry).roll?.result(found) ?? refuse("unknownAction", { value: quote(id) });
}

export function readState(wanted: ActorLike): unknown {
  const actor = findActor(wanted);
  return actorTypeOf(actor)?.state(actor) ?? refuse("noState", { name: nameOf(actor) });
}

/** An actor's archived entries that this user may see, as `readHistory` gave them. */
export async function readArchive(wanted: ActorLike): Promise<ApiEntry[]> {
  const { entries } = await loadPastHistory(findActor(wanted));
  return entries
    .filter(({ ledger, entry }) => ledger.isLive(entry) && isUserAction(entry) && isVisible(ledger, entry))
    .map(apiEntry);
}

export function readEpisodes(): { id: string; title: string }[] {
  return closedTitles(partyLedger()).map((title, index) => ({ id: episodeId(index + 1), title }));
}
