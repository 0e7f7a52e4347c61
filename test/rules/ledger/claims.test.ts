import { expect, test } from "vitest";
import { judgeClaims } from "../../../src/rules/ledger/claims.ts";
import type { Entry } from "../../../src/rules/ledger/entry.ts";

/** A claim on one gem, by a writer who saw `had` of them and the claims `after`. */
function take(key: string, had: number, ...after: string[]): Entry {
  return { key, slot: key, kind: "trade", at: 0, on: "", by: "", claim: { after, takes: { gem: [1, had] } } };
}
const lost = (...stored: Entry[]) => [...judgeClaims(stored).lost];

test("the claim that was stored first wins, whatever its time", () => {
  expect(lost({ ...take("a", 1), at: 9 }, take("b", 1))).toEqual(["b"]);
  expect(lost(take("a", 2), take("b", 2))).toEqual([]);
});

test("a winner that a writer missed counts against each of their later claims", () => {
  expect(lost(take("a", 2), take("b", 2), take("c", 1, "b"))).toEqual(["c"]);
  expect(lost(take("a", 3), take("b", 3), take("c", 1, "a", "b"))).toEqual([]);
});

test("a claim that follows a loser loses, and so does a repeat", () => {
  expect(lost(take("a", 1), take("b", 1), take("c", 9, "b"))).toEqual(["b", "c"]);
  expect(lost(take("a", 9), { ...take("b", 9), slot: "a" })).toEqual(["b"]);
});

test("after a checkpoint, a claim must have seen the latest that it names", () => {
  const claims = judgeClaims([take("kept", 1, "gone"), take("b", 9, "kept"), take("c", 9, "a")], {
    won: ["kept", "a"],
    latest: ["a"],
  });
  expect(claims).toEqual({ won: ["kept", "a", "c"], latest: ["c"], lost: new Set(["b"]) });
});
