// A checkpoint remembers names as short digests, because every client downloads it.

const LENGTH = 8;
/** Two names share a digest about once in a million million. */
const RANGE = 36 ** LENGTH - 1;

export function digest(name: string): string {
  let sum = 0;
  for (let index = 0; index < name.length; index++) sum = (sum * 131 + name.charCodeAt(index)) % RANGE;
  return sum.toString(36).padStart(LENGTH, "0");
}

/** The digests in a stored string of them. */
export function splitDigests(joined = ""): string[] {
  return Array.from({ length: joined.length / LENGTH }, (_, index) =>
    joined.slice(index * LENGTH, (index + 1) * LENGTH),
  );
}

/** Builds the test of whether a name is among some stored digests. */
export function isAmong(joined = ""): (name: string) => boolean {
  const digests = new Set(splitDigests(joined));
  return (name) => digests.size > 0 && digests.has(digest(name));
}
