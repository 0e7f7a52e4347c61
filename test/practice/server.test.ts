import { once } from "node:events";
import { get } from "node:http";
import { expect, test } from "vitest";
import { WebSocket } from "ws";
import { parseOptions } from "../../practice/server/options.ts";
import { RawClient, tempFolder, tinyTable } from "./harness.ts";

/** Unlike `fetch`, this sends the path and the Host header as they are given. */
function statusOf(url: string, path: string, headers = {}): Promise<number | undefined> {
  return new Promise((resolve) => get(url, { path, headers }, (response) => resolve(response.resume().statusCode)));
}

test("serves the files of a release and nothing else", async () => {
  const { url } = await tinyTable();
  for (const path of ["system.json", "dist/main.js"]) expect(await statusOf(url, `/systems/tiny/${path}`)).toBe(200);
  for (const path of ["src/main.ts", "dist/Main.js", "dist", "dist/../src/main.ts", "dist/..%2Fsrc%2Fmain.ts"]) {
    expect(await statusOf(url, `/systems/tiny/${path}`), path).toBe(404);
  }
  expect(await statusOf(url, "/%")).toBe(400);
});

test("serves many templates in one reply, from the files of a release alone", async () => {
  const { url } = await tinyTable();
  const expected = {
    "systems/tiny/dist/main.js": "",
    "systems/tiny/templates/missing.hbs": null,
    "systems/tiny/src/main.ts": null,
    "systems/tiny/dist/../src/main.ts": null,
  };
  const query = new URLSearchParams(Object.keys(expected).map((path): [string, string] => ["path", path]));
  expect(await (await fetch(`${url}/api/templates?${query}`)).json()).toEqual(expected);
});

test("a browser may keep the system's files only if they do not change", async () => {
  const caching = async (unchanging: boolean) =>
    (await fetch(`${(await tinyTable({ unchanging })).url}/systems/tiny/dist/main.js`)).headers.get("cache-control");
  expect(await caching(false)).toBe("no-cache");
  expect(await caching(true)).toContain("immutable");
});

test("refuses other host names and origins", async () => {
  const { url } = await tinyTable();
  for (const headers of [{ host: "other.invalid" }, { origin: "http://other.invalid" }]) {
    expect(await statusOf(url, "/api/status", headers)).toBe(403);
    const [error] = await once(new WebSocket(`${url}/socket`, { headers }), "error");
    expect(String(error)).toContain("403");
  }
});

test("lets one client fill a new world as the GM, and hands over if it leaves", async () => {
  const table = await tinyTable({ game: "worldlines" });
  const first = await RawClient.connect(table, "Player 1");
  const second = await RawClient.connect(table, "Player 2");
  const third = await RawClient.connect(table, "Player 3");
  await first.write("create", "Actor", { name: "Half done", type: "hero" });
  first.socket.close();

  expect(await second.welcome).toMatchObject({
    seed: { game: "worldlines", empty: false },
    collections: { Actor: [] },
  });
  await second.write("create", "Actor", { name: "Sample", type: "hero" });
  await second.request({ type: "seeded" });
  await expect(second.write("create", "Actor", { type: "hero" })).rejects.toThrow("lacks permission");
  expect(await third.welcome).toMatchObject({ seed: null, collections: { Actor: [{ name: "Sample" }] } });
});

test("says what is wrong with a flag, a port or a world", async () => {
  const worlds = [[], ["--game", "worldlines"], ["--empty"], ["--empty", "--world", "mine"]].map(
    (flags) => parseOptions(flags).world,
  );
  expect(worlds).toEqual(["worlds/practice", "worlds/worldlines", "worlds/practice-empty", "mine"]);
  expect(() => parseOptions(["--port", "many"])).toThrow("--port must be a number");
  expect(() => parseOptions(["--generation", "12"])).toThrow("--generation must be 13 or 14");
  expect(() => parseOptions(["--colour"])).toThrow("--colour");
  const world = tempFolder();
  const { url } = await tinyTable({ world });
  await expect(tinyTable({ port: Number(new URL(url).port) })).rejects.toThrow("already in use");
  await expect(tinyTable({ world })).rejects.toThrow("has it open");
  await expect(tinyTable({ world: tempFolder({ "world.json": "{" }) })).rejects.toThrow("cannot be opened");
});
