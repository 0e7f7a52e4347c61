import assert from "node:assert/strict";
import type * as globals from "../../practice/client/globals.ts";
import { getProperty, type Source } from "../../practice/common/objects.ts";
import type { Audit } from "./audit.ts";
import type { Move } from "./moves.ts";
import { parseLedger } from "./stored.ts";
import type { Tab, Tabs } from "./tabs.ts";

declare const { game }: typeof globals;

/** Makes a move, and tells the audit. It may be refused or cut off, and any other error is a fault. */
export async function attempt({ table }: Tabs, audit: Audit, { page, name, behind }: Tab, { call, args }: Move) {
  const { writes } = table.link(page);
  writes.splice(0);
  const error = await page.evaluate(
    async ({ call, args }) => {
      try {
        return void (await Reflect.get(Object(game.system), "api")[call](...args));
      } catch (thrown) {
        return { code: Object(thrown).code as string | undefined, stack: String(Object(thrown).stack) };
      }
    },
    { call, args },
  );
  const what = `${behind ? "(behind) " : ""}${name}: ${call} ${JSON.stringify(args)}`;
  const records = writes.flatMap(({ action, records }) => (action === "update" ? records : []));
  const changes = records.map((record) => (getProperty(record, "system.ledger") ?? {}) as Source);
  const entries = changes.flatMap(parseLedger);
  if (error && !error.code) assert.match(error.stack, /connection/, `${what}\n${error.stack}`);
  const refused = error?.code && error.code !== "offline";
  const result = refused ? "refused" : error ? "unanswered" : entries.length ? "written" : "quiet";

  const keys = entries.map(({ key }) => key).join(" ");
  audit.note(`${what}: ${error?.code ?? result} ${keys}`, result === "written" ? entries : []);
  // Any command first writes the shares that earlier trades lack.
  if (refused) audit.refused.push(...entries.filter(({ kind }) => kind !== "share").map(({ id }) => id));
  for (const change of changes) audit.checkpoints.note(change);
  return { entries, result };
}
