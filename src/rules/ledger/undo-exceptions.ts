import type { Entry } from "./entry.ts";
import type { Undo } from "./kinds.ts";
import { isNumeric, numberKey, storedEffects, type AnyEffect, type Replay } from "./replay.ts";
import { draftUndo, withFollowUps } from "./undo.ts";
import { stamp } from "./write.ts";

/**
 * The numbers that undoing an entry will not simply put back, because a later entry set them or a limit was reached.
 * The question before an undo and the line after it both come from here.
 */
export function undoExceptions(replay: Replay, entry: Entry): NonNullable<Undo["exceptions"]> {
  const { ledger } = replay;
  const undone = withFollowUps(ledger, entry).filter((each) => ledger.landing(each));
  const changed = new Map<string, AnyEffect[]>();
  for (const effect of undone.flatMap((each) => replay.landed(each)).filter(isNumeric))
    changed.set(numberKey(effect), [...(changed.get(numberKey(effect)) ?? []), effect]);
  if (!changed.size) return [];

  const trial = stamp(ledger, draftUndo(ledger, entry), { user: "", now: 0, nonce: "trial" });
  const after = replay.of(ledger.with({ [trial.entry.key]: trial.json }));
  const later = ledger.timeline.slice(ledger.timeline.findLastIndex((each) => undone.includes(each)) + 1);
  const isSetLater = (key: string): boolean =>
    later.some(
      (each) =>
        ledger.isLive(each) &&
        storedEffects(each).some((effect) => effect.to !== undefined && numberKey(effect) === key),
    );
  return [...changed].flatMap(([key, effects]) => {
    const [from, to] = [replay.numbers.get(key)?.value, after.numbers.get(key)?.value];
    const [{ type, name } = { type: "" }] = effects;
    if (from === undefined || to === undefined) return [];
    const moved = effects.reduce((sum, { by = 0 }) => sum + by, 0);
    const isPlain = effects.some((effect) => effect.to !== undefined) ? !isSetLater(key) : to === from - moved;
    return isPlain ? [] : [{ type, name, from, to }];
  });
}
