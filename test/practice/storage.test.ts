import { appendFileSync, cpSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Storage } from "../../practice/server/storage.ts";
import type { Source } from "../../practice/common/objects.ts";
import { ForcedDeletion } from "../../practice/common/operators.ts";
import type { Action } from "../../practice/common/protocol.ts";
import { tempFolder } from "./harness.ts";

function open() {
  const folder = tempFolder();
  const storage = new Storage(folder);
  storage.finishSeeding();
  const write = (action: Action, record: Source) =>
    storage.commit([
      { action, documentName: "Actor", parentUuid: null, records: [{ _id: "a", ...record }], options: {} },
    ]);
  /** The actors that a server would find if this one were killed now. */
  const recovered = () => {
    const copy = tempFolder();
    cpSync(folder, copy, { recursive: true });
    return new Storage(copy).world.all("Actor");
  };
  return { storage, write, recovered, journal: join(folder, "journal.jsonl") };
}

test("recovers every committed write, and ignores a line that was cut short", () => {
  const { write, recovered, journal } = open();
  write("create", { system: { kept: 1, gone: 2 } });
  write("update", { system: { gone: new ForcedDeletion() } });
  appendFileSync(journal, '{"sequence":3,"oper');
  expect(recovered()).toEqual([{ _id: "a", system: { kept: 1 } }]);
});

test("does not replay a journal that the snapshot already holds", () => {
  const { storage, write, recovered, journal } = open();
  write("create", { name: "Old" });
  const old = readFileSync(journal);
  write("update", { name: "New" });
  storage.close();
  writeFileSync(journal, old);
  expect(recovered()).toEqual([{ _id: "a", name: "New" }]);
});

test("folds a long journal into the snapshot", () => {
  const { write, recovered, journal } = open();
  write("create", {});
  for (let n = 0; n < 30; n++) write("update", { n, text: "x".repeat(100_000) });
  expect(statSync(journal).size).toBeLessThan(1_100_000);
  expect(recovered()).toMatchObject([{ n: 29 }]);
});

test.each([
  ["", "is blank"],
  ["\0\0\0\0", "is damaged"],
  ['{"sequence":2}', "is damaged"],
  ['{"sequence":7,"operations":[]}', "does not follow on from what is saved before it"],
])("names a spoilt line of the journal, and opens once it is deleted: %j", (spoilt, fault) => {
  const { write, recovered, journal } = open();
  write("create", { name: "Old" });
  write("update", { name: "New" });
  const whole = readFileSync(journal, "utf8");
  writeFileSync(journal, whole.replace("\n", `\n${spoilt}\n`));
  expect(recovered).toThrow(
    `line 2 of journal.jsonl ${fault}. To go on, keep a copy of the folder, then delete that line`,
  );
  writeFileSync(journal, whole);
  expect(recovered()).toEqual([{ _id: "a", name: "New" }]);
});
