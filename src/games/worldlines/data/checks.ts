import { actorsOf, isActor, ledgerOf, partyLedger } from "../../../core/data/actors.ts";
import { openEntries } from "../../../core/data/open-entries.ts";
import { findEntry } from "../../../core/data/secrets.ts";
import type { AnyActor, Ledgers } from "../../../core/data/types.ts";
import { quote } from "../../../rules/input.ts";
import type { Entry } from "../../../rules/ledger/entry.ts";
import { splitId } from "../../../rules/ledger/keys.ts";
import { refuse } from "../../../rules/refusal.ts";
import { readDifficulty, type Difficulty } from "../../../rules/worldlines/difficulty.ts";
import { Augment, Check, StandingTd } from "../../../rules/worldlines/kinds.ts";
import { readResult, type Result } from "../../../rules/worldlines/result.ts";
import type { WorldlinerActor } from "./actors.ts";

/** A Worldlines check, with the actor who made it. */
export interface CheckResult extends Result {
  actor: WorldlinerActor;
}

export function checkResult(
  actor: AnyActor | undefined,
  entry: Entry | undefined,
  ledgers: Ledgers = ledgerOf,
): CheckResult | undefined {
  if (!isActor(actor, "worldliner") || !Check.is(entry)) return undefined;
  return { ...readResult(ledgers(actor), entry, actorsOf("worldliner").map(ledgers)), actor };
}

export function findCheck(id: unknown): CheckResult {
  const { actor, entry } = findEntry(id);
  return checkResult(actor, entry) ?? refuse("unknownAction", { value: quote(id) });
}

/** An actor's checks whose lent die still lives only on the augmenter. */
export function unsealedChecks(actor: WorldlinerActor, ledgers: Ledgers, isUndoing: boolean): CheckResult[] {
  const ledger = ledgers(actor);
  const lent = actorsOf("worldliner").flatMap((other) =>
    // The index knows nothing of the transaction, which may lend a die or undo a seal.
    (isUndoing || ledgers(other) !== ledgerOf(other)
      ? ledgers(other).all(Augment)
      : openEntries(other).filter(Augment.is)
    ).map(({ about = "" }) => splitId(about)),
  );
  const checks = new Set(lent.flatMap(({ on, key }) => (on === ledger.uuid ? (ledger.get(key) ?? []) : [])));
  return [...checks]
    .filter((check) => !ledger.followUps(check).some(({ rider }) => rider))
    .flatMap((check) => checkResult(actor, check, ledgers) ?? []);
}

export function standingTd(): Difficulty | undefined {
  return partyLedger().all(StandingTd).at(-1)?.difficulty;
}

/** The TD that a check has unless it is given another. */
export function usualTd(): Difficulty {
  return readDifficulty({}, standingTd());
}
