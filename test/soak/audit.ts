import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";
import { effectsWithDeadCauses } from "./causes.ts";
import { Checkpoints } from "./checkpoints.ts";
import { archivedKeys, pooled, readActors, type Reading } from "./readings.ts";
import { PARTY_UUID } from "./set-up.ts";
import { parseLedger, standings, type Stored } from "./stored.ts";
import { reportedTotals, sheetTotals } from "./sums.ts";
import type { Tabs } from "./tabs.ts";

/** What must hold of any world once its clients have caught up. */
export class Audit {
  /** The effects that the system flagged at the last audit. */
  orphans: string[] = [];
  /** What was written by commands that were then refused, because they had lost a race. */
  readonly refused: string[] = [];
  readonly checkpoints = new Checkpoints();
  readonly #log: string[] = [];
  /** By id, every entry that the server has confirmed, or that a client was seen to hold. */
  readonly #saved = new Map<string, Stored>();

  constructor(private readonly tabs: Tabs) {}

  /** The commands so far, to explain a failure. */
  get log() {
    return this.#log.join("\n");
  }

  /** Logs a command, with the entries that the server confirmed. */
  note(line: string, acknowledged: Stored[] = []) {
    this.#log.push(line);
    this.#save(acknowledged);
  }

  async check(actors: string[]) {
    const readings = await this.#read([PARTY_UUID, ...actors]);
    const ledgers = readings.map(({ source }) => parseLedger(source.system.ledger));
    this.#save(ledgers.slice(1).flat());
    this.orphans = readings.flatMap(({ orphans }) => orphans);
    await this.#checkNothingLost(ledgers.flat());
    const listed = new Set(readings.flatMap(({ history }) => history.map(({ id }) => id)));
    assert.deepEqual(
      this.refused.filter((id) => listed.has(id)),
      [],
      "A refused command changes nothing.",
    );
    this.#checkCauses(ledgers, listed);
    for (const reading of readings.slice(1)) this.#checkSums(reading);
    assert.deepEqual(this.tabs.table.errors, []);
    return readings;
  }

  #save(entries: Stored[]) {
    // Each checkpoint replaces the one before.
    for (const entry of entries.filter(({ id, kind }) => kind !== "checkpoint" && !this.#saved.has(id))) {
      this.#saved.set(entry.id, entry);
      this.tabs.count(`${entry.kind} entries`);
    }
  }

  async #read(uuids: string[]): Promise<Reading[]> {
    const byTab = await Promise.all(this.tabs.all.map(({ page }) => readActors(page, uuids)));
    return uuids.map((_, index) => {
      const readings = byTab.map((each) => each[index]!);
      for (const { state } of readings) assert.deepEqual(state, readings[0]!.state);
      return pooled(readings);
    });
  }

  async #checkNothingLost(stored: Stored[]) {
    const kept = new Set([...stored.map(({ key }) => key), ...(await archivedKeys(this.tabs.gm))]);
    const lost = [...this.#saved.values()].filter(({ key }) => !kept.has(key));
    assert.deepEqual(lost, [], "Every saved entry is in a ledger or in the archive.");
  }

  #checkSums(reading: Reading) {
    const { source, archive, history } = reading;
    const reported = reportedTotals(reading, this.checkpoints.turns(source.system.ledger));
    if (!isDeepStrictEqual(reported, sheetTotals(reading)))
      this.#log.push(...[...archive, ...history].map((row) => JSON.stringify(row)));
    assert.deepEqual(reported, sheetTotals(reading));
  }

  #checkCauses(ledgers: Stored[][], listed: Set<string>) {
    const kept = ledgers.flatMap((ledger) => {
      const standing = standings(ledger);
      return ledger
        .filter(({ id, kind }) => kind === "keep" && standing.get(id) === "live")
        .map(({ on, of }) => `${on}#${of}`);
    });
    // A click that came after its episode was closed counts for nothing, and History leaves it out.
    const effects = effectsWithDeadCauses(ledgers).filter(({ id }) => listed.has(id));
    this.tabs.count("dead causes", effects.length);
    this.tabs.count(
      "rivals",
      ledgers.flatMap((ledger) => [...standings(ledger).values()]).filter((each) => each === "rival").length,
    );
    const unflagged = effects.filter(({ id }) => !this.orphans.includes(id) && !kept.includes(id));
    if (unflagged.length) this.#log.push(...ledgers.flat().map((entry) => JSON.stringify(entry)));
    assert.deepEqual(
      unflagged.map(({ id }) => id),
      [],
      "No effect stands unflagged whose cause is dead.",
    );
  }
}
