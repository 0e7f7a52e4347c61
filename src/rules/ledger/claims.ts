import type { Entry } from "./entry.ts";

// Claims are judged in the order that the server stored them, and not by their time. So one that has won stays the
// winner, whatever a slow or sleeping tab sends later.

export interface Claims {
  /** The keys of the claims that won. */
  won: string[];
  /** Of those, the ones that no other follows. A new claim follows them all. */
  latest: string[];
  /** The keys of the others. They are rivals. */
  lost: Set<string>;
}

/** A claim wins if all that it follows won, and the winners that its writer had not seen have left enough. */
export function judgeClaims(
  stored: readonly Entry[],
  checkpoint: Omit<Claims, "lost"> = { won: [], latest: [] },
): Claims {
  const [won, latest, lost] = [new Set(checkpoint.won), new Set(checkpoint.latest), new Set<string>()];
  const newestFirst: Entry[] = [];
  for (const entry of stored) {
    if (!entry.claim || won.has(entry.key)) continue;
    const { after, takes } = entry.claim;
    const seen = new Set(after);
    const unseen: Entry[] = [];
    for (const winner of newestFirst) {
      if (seen.has(winner.key)) for (const key of winner.claim?.after ?? []) seen.add(key);
      else unseen.push(winner);
    }
    const isEnough = Object.entries(takes).every(
      ([name, [wanted, had]]) => unseen.reduce((sum, { claim }) => sum + (claim?.takes[name]?.[0] ?? 0), wanted) <= had,
    );
    const isRepeat = unseen.some(({ slot }) => slot === entry.slot);
    // What the archived claims took is not known, so it must have seen them all.
    if (
      !isEnough ||
      isRepeat ||
      !after.every((key) => won.has(key)) ||
      !checkpoint.latest.every((key) => seen.has(key))
    ) {
      lost.add(entry.key);
      continue;
    }
    for (const key of after) latest.delete(key);
    latest.add(entry.key);
    won.add(entry.key);
    newestFirst.unshift(entry);
  }
  return { won: [...won], latest: [...latest], lost };
}
