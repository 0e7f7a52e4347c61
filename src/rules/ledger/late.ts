import { isAmong } from "./digests.ts";
import type { Entry } from "./entry.ts";
import { nonceOf, referencesOf, splitId } from "./keys.ts";
import type { Checkpoint } from "./kinds.ts";

/** Builds the test for a click that came after its episode was closed: a repeat of an archived one, or an answer to one. */
export function tooLateFor(
  checkpoint: Pick<Checkpoint, "on" | "taken" | "gone" | "spared"> | undefined,
): (entry: Entry) => boolean {
  if (!checkpoint) return () => false;
  const [taken, gone, spared] = [isAmong(checkpoint.taken), isAmong(checkpoint.gone), new Set(checkpoint.spared)];
  const isGone = (id: string): boolean => gone(nonceOf(splitId(id)));
  return (entry) =>
    !spared.has(entry.key) &&
    ((entry.on === checkpoint.on && taken(entry.slot)) || gone(nonceOf(entry)) || referencesOf(entry).some(isGone));
}
