import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import type { AdventurerStart } from "../../../src/rules/range/adventurer.ts";
import { replayAdventurer } from "../../../src/rules/range/replay.ts";
import { readLedger } from "../../../src/rules/read.ts";
import { Refusal } from "../../../src/rules/refusal.ts";
import { checkSavedActor } from "../../../src/rules/table/saved-actor.ts";
import { attempt, refusalOf, SEEDED } from "./support.ts";

const FILE = readFileSync(new URL("../../fixtures/format-1/fighter.json", import.meta.url), "utf8");

const check = (file: string) => checkSavedActor(file, "fail-forward", "adventurer", ["skill", "gear", "trait"]);

/** The exported fighter, with the value at a path replaced. */
function changed(path: string, value: unknown) {
  const actor = JSON.parse(FILE);
  const steps = path.split(".");
  steps.slice(0, -1).reduce((parent, step) => parent[step], actor)[steps.at(-1)!] = value;
  return JSON.stringify(actor);
}

function imported(file: string) {
  const { name, system, items } = JSON.parse(check(file));
  const skills: AdventurerStart["skills"] = items
    .filter(({ type }: { type: string }) => type === "skill")
    .map((item: { _id: string; name: string; system: object }) => ({ ...item.system, id: item._id, name: item.name }));
  const weariness = { fatigue: system.fatigue.value, corruption: system.corruption.value };
  const ledger = readLedger("Actor.copy", system.ledger);
  const now = replayAdventurer({ name, ...weariness, groups: system.groups, skills, gear: [], traits: [] }, ledger);
  return {
    fatigue: now.fatigue,
    lore: now.skills.find((skill) => skill.name === "Lore")?.level,
    wounds: now.wounds.length,
    scars: now.scars.map((scar) => scar.name),
    texts: ledger.live.flatMap(({ text }) => text ?? []),
  };
}

test.each([
  ["as exported", FILE],
  ["with a byte order mark and Windows line ends", `\uFEFF${FILE.replaceAll("\n", "\r\n")}\r\n`],
  ["on one line", JSON.stringify(JSON.parse(FILE))],
  ["in ASCII", FILE.replace(/[^\s -~]/g, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`)],
  ["with a point in its whole numbers", FILE.replace(/(": \d+)(,?\n)/g, "$1.0$2")],
  ["with a module's flags", changed("flags", { notes: { pinned: true } })],
  ["of the largest size", FILE.padEnd(50_000_000)],
])("a character's file %s gives that character", (_how, file) => {
  expect(imported(file)).toEqual({
    fatigue: 7,
    lore: 0,
    wounds: 2,
    scars: ["Trusts no map"],
    texts: ["Losing the trail in Ærøskøbing’s fog"],
  });
});

test.each([
  ["empty", "", { code: "importNotJson" }],
  ["cut short", FILE.slice(0, -100), { code: "importNotJson" }],
  ["fenced for a chat", `\`\`\`json\n${FILE}\n\`\`\``, { code: "importNotJson" }],
  ["in UTF-16", Buffer.from(`\uFEFF${FILE}`, "utf16le").toString(), { code: "importEncoding" }],
  ["too large", FILE.padEnd(50_000_001), { code: "importTooLarge", max: 50 }],
  ["a list of actors", `[${FILE}]`, { code: "importNotActor" }],
  ["without a ledger", changed("system.ledger", undefined), { code: "importNotActor", value: "system.ledger" }],
  ["quoting its format", changed("system.format", "1"), { code: "importNotActor", value: "system.format" }],
  ["nameless", changed("name", " "), { code: "importNotActor", value: "name" }],
  ["holding a “Skill”", changed("items.0.type", "Skill"), { code: "importNotActor", value: "items.0.type" }],
  ["a foe's", changed("type", "foe"), { code: "importOtherType", type: "foe" }],
  ["another system's", changed("_stats.exportSource.systemId", "pbta"), { code: "importOtherSystem", system: "pbta" }],
  ["of a newer format", changed("system.format", 3), { code: "importNewer", format: 3, known: 2 }],
  ["holding a newer item", changed("items.3.system.format", 3), { code: "importNewer", format: 3 }],
])("a file that is %s is refused", (_how, file, refusal) => {
  expect(refusalOf(() => check(file))).toMatchObject(refusal);
});

test("whatever is changed in a file, it is refused or passed on whole, as an adventurer of a known format", () => {
  const paths = "name type system system.format system.ledger items items.0 items.0.system items.0.system.format";
  const replaced = fc
    .tuple(
      fc.constantFrom(...paths.split(" "), "_stats", "_stats.exportSource", "flags"),
      fc.jsonValue({ maxDepth: 2 }),
    )
    .map(([path, value]) => changed(path, value));
  const mangled = fc
    .tuple(fc.nat(FILE.length), fc.nat(3), fc.string({ maxLength: 3 }))
    .map(([at, length, typed]) => FILE.slice(0, at) + typed + FILE.slice(at + length));
  let passed = 0;
  fc.assert(
    fc.property(fc.oneof(replaced, mangled, fc.json()), (file) => {
      const json = attempt(() => check(file));
      if (json instanceof Refusal) return;
      passed++;
      expect(json).toBe(file);
      const { type, system } = JSON.parse(json);
      expect(type).toBe("adventurer");
      expect(system.format ?? 1).toBeLessThanOrEqual(1);
      const { entries, unreadable } = readLedger("Actor.copy", system.ledger);
      expect(entries.length + unreadable.length).toBe(Object.keys(system.ledger).length);
    }),
    SEEDED,
  );
  expect(passed).toBeGreaterThan(20);
});
