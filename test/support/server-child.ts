// The process behind `ServerProcess`. It opens one table after another, so Node starts and the packs are read only once.
import { readFileSync } from "node:fs";
import type { Manifest } from "../../practice/common/protocol.ts";
import type { TableOptions } from "../../practice/server/options.ts";
import { SystemPacks } from "../../practice/server/system-packs.ts";
import { startTable, type Table } from "../../practice/server/table.ts";

/** The table to open in place of the last one, if any. The answer is its address. */
export interface Order {
  open?: Partial<TableOptions>;
}

const packs = new SystemPacks(".", JSON.parse(readFileSync("system.json", "utf8")) as Manifest);
let table: Table | undefined;
let lastPort = 0;

/** With no port named it takes the last one again if it can, since a browser's caches go by the address. */
async function openTable(options: Partial<TableOptions>) {
  const start = (port?: number) => startTable({ ...options, port, unchanging: true }, packs);
  const opened = await start(options.port || lastPort).catch(() => start(options.port));
  lastPort = Number(new URL(opened.url).port);
  return opened;
}

process.on("message", async ({ open }: Order) => {
  await table?.close();
  table = open && (await openTable(open));
  process.send!(table?.url ?? "");
});
process.on("disconnect", () => process.exit());
