import { cutLedgers, type Cut } from "../../rules/episodes/carry.ts";
import { inOrder, type Entry } from "../../rules/ledger/entry.ts";
import { idOf, nonceOf } from "../../rules/ledger/keys.ts";
import { Episode, Release } from "../../rules/ledger/kinds.ts";
import { fightEntries } from "../../rules/table/fight-entries.ts";
import { actorTypeOf, entryTypeOf } from "../registry.ts";
import { allActors, ledgerOf, partyLedger } from "./actors.ts";
import { isUnrevealed, openEntries } from "./open-entries.ts";
import { isOrphan } from "./orphans.ts";
import { unfinishedTrades } from "./stacks.ts";
import type { Located } from "./types.ts";

// What closing an episode would archive. The dialog, the close's entry and its manifest all ask here.

/** The board suggests closing the episode once a ledger has more entries than this. */
export const LONG_EPISODE = 1000;

/** Something open that the GM may let lapse. Its id is that of its action's first entry. */
export interface Lapsable extends Located {
  id: string;
}

/** Sorts what is open into what must stay, and what may lapse. */
function readOpen(): { staying: Entry[]; lapsable: Lapsable[] } {
  const combats = game.combats.map(({ id }) => id);
  const [staying, lapsable]: [Entry[], Lapsable[]] = [unfinishedTrades(), []];
  for (const actor of allActors()) {
    const ledger = ledgerOf(actor);
    const inUse = (actorTypeOf(actor)?.keysInUse?.(actor) ?? []).flatMap((key) => ledger.get(key) ?? []);
    staying.push(...ledger.held(), ...inUse.filter((entry) => !ledger.isLive(entry)));
    if (combats.length) staying.push(...fightEntries(ledger, combats));
    for (const entry of openEntries(actor)) {
      const found = { actor, ledger, entry };
      const fate = isUnrevealed(found) || isOrphan(found) ? "stays" : entryTypeOf(entry).open?.atClose(found);
      // An orphaned release names its plan by key alone.
      const plan = Release.is(entry) ? partyLedger().get(entry.plan?.key) : undefined;
      if (fate === "stays") staying.push(entry, ...(plan ? [plan] : []));
      else if (fate) lapsable.push({ ...found, id: idOf(ledger.root(entry)) });
    }
  }
  return { staying, lapsable };
}

/** The open things that the GM may let lapse, oldest first. What belongs to an encounter or an unfinished action is not among them. */
export function lapsableThings(): Lapsable[] {
  const { staying, lapsable } = readOpen();
  const carried = new Set(cutLedgers(allActors().map(ledgerOf), [], staying).flatMap((cut) => [...cut.carried]));
  return lapsable.filter(({ entry }) => !carried.has(entry)).sort((a, b) => inOrder(a.entry, b.entry));
}

/** Cuts every ledger, letting these ids lapse. With a `close` that has begun, what it carried and what came after it stay too. */
export function cutWorld(lapsed: readonly string[], close?: Episode): Cut[] {
  const ledgers = allActors().map(ledgerOf);
  const { staying, lapsable } = readOpen();
  const [lapsing, carried] = [new Set(lapsed), new Set(close?.carried)];
  const open = lapsable.filter(({ id }) => !lapsing.has(id)).map(({ entry }) => entry);
  for (const { uuid, entries } of close ? ledgers : []) {
    for (const entry of entries.filter((each) => !Episode.is(each))) {
      if (carried.has(nonceOf(entry))) open.push(entry);
      else if (entry.at > (close?.upTo[uuid] ?? -1)) staying.push(entry);
    }
  }
  return cutLedgers(ledgers, open, staying);
}
