// Stored entries and which of them count, worked out with no code from the system.

export interface Effect {
  type: string;
  id?: string;
  name?: string;
  to?: number;
  by?: number;
  status?: string;
}

export interface Stored {
  id: string;
  key: string;
  kind: string;
  at: number;
  on: string;
  by: string;
  of?: string;
  about?: string;
  needs?: string[];
  round?: string;
  rider?: true;
  hide?: { mode: string; user: string } | [mode: string, user: string];
  /** The `id` that a threat stores. */
  threatId?: string;
  /** On a checkpoint: the entries that stayed although it has counted them, by key. */
  counted?: Record<string, unknown>;
  seats?: string[];
  names?: string[];
  releases?: { uuid: string }[];
  option?: string;
  outcome?: string;
  number?: number;
  plan?: { key: string; at: number };
}

export type Standing = "live" | "undone" | "rival";

export const inOrder = (a: { at: number; key: string }, b: { at: number; key: string }) =>
  a.at - b.at || (a.key < b.key ? -1 : 1);

export const slotOf = ({ id }: Stored) => id.split("~")[0]!;

/** The entries of a ledger, or of an update to one, in order. */
export function parseLedger(ledger: Record<string, unknown>): Stored[] {
  const entries = Object.entries(ledger).flatMap(([key, json]) => {
    if (typeof json !== "string") return [];
    const entry = JSON.parse(json) as Stored;
    return { ...entry, key, threatId: entry.id, id: `${entry.on}#${key}` };
  });
  return entries.sort(inOrder);
}

/** How each of one actor's entries stands, by id. */
export function standings(entries: Stored[]) {
  const undos = entries.flatMap(({ seats }) => (seats ? [seats] : []));
  const holders = new Map<string, Stored>();
  const releases = entries.filter(({ kind }) => kind === "release");
  for (const release of releases.toSorted((a, b) => inOrder(a.plan ?? a, b.plan ?? b)))
    if (!holders.has(slotOf(release))) holders.set(slotOf(release), release);

  // What a checkpoint has counted, or a live release names, cannot be displaced.
  const counted = entries.flatMap((entry) => Object.keys(entry.counted ?? {}));
  const pinned = new Map(entries.filter(({ key }) => counted.includes(key)).map((entry) => [slotOf(entry), entry]));
  for (const release of releases) {
    if (holders.get(slotOf(release)) !== release || undos.flat().includes(slotOf(release))) continue;
    for (const named of entries.filter(({ key }) => release.names!.includes(key)))
      if (!pinned.has(slotOf(named))) pinned.set(slotOf(named), named);
  }
  const dead = new Set(undos.filter((seats) => !seats.some((seat) => pinned.has(seat))).flat());

  const found = new Map<string, Standing>();
  for (const entry of entries) {
    const slot = slotOf(entry);
    const holder = pinned.get(slot) ?? holders.get(slot) ?? entry;
    const parent = entry.of ? (found.get(`${entry.on}#${entry.of}`) ?? "rival") : "live";
    if (pinned.get(slot) === entry) found.set(entry.id, "live");
    else if (holder !== entry || parent === "rival") found.set(entry.id, "rival");
    else {
      found.set(entry.id, dead.has(slot) ? "undone" : parent);
      if (parent === "live" || dead.has(slot)) holders.set(slot, entry);
    }
  }
  return found;
}
