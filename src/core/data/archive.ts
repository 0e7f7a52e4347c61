import type { Part } from "../../rules/episodes/parts.ts";
import { inOrder } from "../../rules/ledger/entry.ts";
import { Ledger } from "../../rules/ledger/ledger.ts";
import { actorTypeOf, parseLedger } from "../registry.ts";
import { ledgerAt, ledgerOf, partyActor } from "./actors.ts";
import { firstManifest, readPart } from "./archive-pack.ts";
import { noteArchivedShare } from "./archived-shares.ts";
import type { AnyActor, Located } from "./types.ts";

// Reads an actor's closed episodes. Nothing is loaded until something asks for it.

/** One actor's share of one part of the archive. */
export interface ArchivedLedger {
  number: number;
  title: string;
  ledger: Ledger;
  /** The keys in it that count for nothing. */
  spent: string[];
}

const parts = new Map<string, Promise<Part | undefined>>();
const ledgers = new Map<string, ArchivedLedger>();

async function fetchPart(id: string): Promise<Part | undefined> {
  let part: Part | undefined;
  try {
    return (part = await readPart(id));
  } finally {
    // It may be there next time.
    if (!part) parts.delete(id);
  }
}

function loadPart(id: string): Promise<Part | undefined> | undefined {
  if (!parts.has(id)) parts.set(id, fetchPart(id));
  return parts.get(id);
}

function ledgerFrom({ uuid, read }: Ledger, share: Part["actors"][string]): Ledger {
  // Every claim in it won.
  const ledger = new Ledger(uuid, share.entries, (key, json) => ({ ...read(key, json), claim: undefined }));
  noteArchivedShare(ledger, share);
  return ledger;
}

/** An episode's shares that no checkpoint leads to, because their actor was deleted or restored from a backup. */
export async function lostShares(number: number): Promise<Ledger[]> {
  const lost = [];
  for (const id of (await firstManifest(number))?.parts ?? []) {
    for (const [uuid, share] of Object.entries((await loadPart(id))?.actors ?? {})) {
      if (!ledgerAt(uuid)?.checkpoint?.archive.some((each) => each.id === id))
        lost.push(ledgerFrom(parseLedger(uuid, {}), share));
    }
  }
  return lost;
}

/** An actor's share of a part. A copy of an actor reads its original's. */
async function loadShare(own: Ledger, id: string): Promise<ArchivedLedger | undefined> {
  const { uuid, checkpoint } = own;
  const known = ledgers.get(`${uuid} ${id}`);
  if (known) return known;
  const part = await loadPart(id);
  const share = part?.actors[checkpoint?.archive.find((each) => each.id === id)?.of ?? checkpoint?.on ?? ""];
  if (!part || !share) return undefined;
  const loaded = {
    number: part.number,
    title: part.title,
    ledger: ledgerFrom(own, share),
    spent: Object.keys(share.spent),
  };
  ledgers.set(`${uuid} ${id}`, loaded);
  return loaded;
}

/** Every archived entry of an actor, oldest first, and whether any part could not be found. */
export async function loadArchive(
  actor: AnyActor,
): Promise<{ entries: (Located & ArchivedLedger)[]; isIncomplete: boolean }> {
  const ledger = ledgerOf(actor);
  const shares = await Promise.all((ledger.checkpoint?.archive ?? []).map(({ id }) => loadShare(ledger, id)));
  const entries = shares.flatMap((share) => share?.ledger.entries.map((entry) => ({ ...share, actor, entry })) ?? []);
  return { entries: entries.sort((a, b) => inOrder(a.entry, b.entry)), isIncomplete: shares.includes(undefined) };
}

/** As `loadArchive`, with the party's archived entries that the actor's History listed. */
export async function loadPastHistory(actor: AnyActor): ReturnType<typeof loadArchive> {
  const [own, party, type] = [await loadArchive(actor), partyActor(), actorTypeOf(actor)];
  if (!party || !type?.partyEntries) return own;
  const { entries } = await loadArchive(party);
  const shares = [...new Set(entries.map(({ ledger }) => ledger))];
  const listed = new Set(shares.flatMap((share) => type.partyEntries?.(actor, share) ?? []));
  const all = [...own.entries, ...entries.filter(({ entry }) => listed.has(entry))];
  return { ...own, entries: all.sort((a, b) => inOrder(a.entry, b.entry)) };
}

/** An actor's shares, from the latest back to the first that `isEnough`. Undefined stands for a part that is missing. */
export async function latestShares(
  actor: AnyActor,
  isEnough: (share: ArchivedLedger) => boolean,
): Promise<(ArchivedLedger | undefined)[]> {
  const ledger = ledgerOf(actor);
  const shares = [];
  for (const { id } of [...(ledger.checkpoint?.archive ?? [])].reverse()) {
    const share = await loadShare(ledger, id);
    shares.push(share);
    if (share && isEnough(share)) break;
  }
  return shares;
}

/** An actor's own ledger, and then its shares of the archive that have been loaded. */
export function loadedLedgers(actor: AnyActor): Ledger[] {
  const own = ledgerOf(actor);
  return [own, ...(own.checkpoint?.archive ?? []).flatMap(({ id }) => ledgers.get(`${own.uuid} ${id}`)?.ledger ?? [])];
}

/** The share of the archive that holds this key, searched for from the latest back. */
export async function findArchived(actor: AnyActor, key: string): Promise<ArchivedLedger | undefined> {
  const holdsKey = (share?: ArchivedLedger): boolean => !!share?.ledger.get(key) || !!share?.spent.includes(key);
  return (await latestShares(actor, holdsKey)).find(holdsKey);
}
