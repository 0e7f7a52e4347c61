import assert from "node:assert/strict";
import type { Audit } from "./audit.ts";
import { attempt } from "./attempt.ts";
import { move } from "./moves.ts";
import { readActors, type Reading, type Row } from "./readings.ts";
import type { Tabs } from "./tabs.ts";

const rowsOf = ({ history, archive }: Reading) => [...archive, ...history];
const landedOf = (reading: Reading) => Object.fromEntries(rowsOf(reading).map(({ id, landed }) => [id, landed ?? []]));

/**
 * Closes an episode while nobody plays. It may be cut off, or begun by both of the GM's tabs, and a player's tab sleeps
 * through it and then undoes something archived. No number may change, and no row may be lost or doubled.
 */
export async function closeQuietly(tabs: Tabs, audit: Audit, actors: string[]) {
  const { chance, between } = tabs.random;
  const before = await audit.check(actors);
  const gms = tabs.all.filter(({ seat }) => seat === undefined).slice(0, between(1, 2));
  const sleeper = tabs.all.find(({ seat }) => seat === 0)!;
  tabs.sleep(sleeper);
  for (const gm of gms) if (chance(0.6)) tabs.cut(gm, between(1, 2 * actors.length + 3));

  const lapse = chance(0.5);
  const close = move(undefined, "closeEpisode", { title: "At rest", lapse: lapse || [] });
  let replies = await Promise.all(gms.map((gm) => attempt(tabs, audit, gm, close)));
  for (const { page } of gms) tabs.table.link(page).restore();
  await tabs.heard("game.socket.connected");
  if (replies.every(({ result }) => result === "unanswered")) replies = [await attempt(tabs, audit, gms[0]!, close)];
  if (replies.some(({ result }) => result === "written")) tabs.count("episodes");

  const [own] = await readActors(tabs.gm, [actors[0]!]);
  const archived = own!.archive.at(-1);
  if (archived) await attempt(tabs, audit, sleeper, move(undefined, "undo", own!.uuid, archived.key));
  await tabs.settle();

  // An offer of items lapses by an undo, which also takes back its giver's share.
  const rows = before.flatMap(({ history }) => history);
  const isWaiting = (row: Row) => "offer" in row && !rows.some(({ of }) => of === row.key);
  const withdrawn = new Set(rows.filter((row) => lapse && row.kind === "trade" && isWaiting(row)).map(({ id }) => id));
  for (const [index, after] of (await audit.check(actors)).entries()) {
    const was = before[index]!;
    assert.deepEqual(after.state, was.state);
    assert.equal(rowsOf(after).length, new Set(rowsOf(after).map(({ id }) => id)).size, "No row is listed twice.");
    const landed = landedOf(after);
    const kept = { ...was, history: was.history.filter(({ id, about }) => !withdrawn.has(about ?? id)) };
    assert.deepEqual(Object.fromEntries(rowsOf(kept).map(({ id }) => [id, landed[id]])), landedOf(kept));
    assert.deepEqual(after.orphans.toSorted(), was.orphans.toSorted());
  }
}
