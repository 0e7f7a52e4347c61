import type { StoredLedger } from "./ledger/contents.ts";
import { LEDGER_KINDS } from "./ledger/kinds.ts";
import { Ledger } from "./ledger/ledger.ts";
import { createReader } from "./ledger/reader.ts";
import { COMBAT_KINDS } from "./range/combat/kinds.ts";
import { RANGE_KINDS } from "./range/kinds.ts";
import { RANGE_PARTY_KINDS } from "./range/party-kinds.ts";
import { TABLE_KINDS } from "./table/kinds.ts";
import { WORLDLINES_KINDS } from "./worldlines/kinds.ts";

export const KINDS = [
  ...LEDGER_KINDS,
  ...RANGE_KINDS,
  ...RANGE_PARTY_KINDS,
  ...COMBAT_KINDS,
  ...WORLDLINES_KINDS,
  ...TABLE_KINDS,
];

const read = createReader(KINDS);

/** Reads an actor's `system.ledger`. `uuid` tells its own entries from inherited ones. */
export function readLedger(uuid: string, stored: StoredLedger): Ledger {
  return new Ledger(uuid, stored, read);
}
