import { api, expect, refuses, testIn, writes, type Client } from "../../support/node/index.ts";

const test = testIn({ empty: true });

const PLAYERS = ["Player 1", "Player 2", "Player 3"];
const SEAT = ["create Actor", "update User"];

/** Each player's assigned character, and every character that they own. */
const seats = ({ game }: Client) =>
  PLAYERS.map((name) => {
    const user = game.users.getName(name)!;
    const own = game.actors.filter((actor) => actor.type !== "party" && actor.testUserPermission(user, "OWNER"));
    return [user.character?.name, own.map(({ type }) => type)];
  });
const SEATED = PLAYERS.map((name) => [name, ["adventurer"]]);

test("seating gives each player one blank character, which they can fill in", async ({ gm, one }) => {
  expect(String(await one.notices())).toContain("You have no character yet");
  await refuses("gmOnly", one, "seatPlayers");
  for (const player of ["nobody", 3, null, {}]) await refuses("unknownPlayer", gm, "seatPlayers", player);
  await writes(SEAT, gm, "seatPlayers", one.game.user.id);
  await writes([...SEAT, ...SEAT], gm, "seatPlayers");
  expect(seats(gm)).toEqual(SEATED);
  await writes([], gm, "seatPlayers");
  await api(one, "takeReadyMade", "The Caravan Guard", { actor: "Player 1" });
  await writes([], gm, "seatPlayers");
  expect(seats(gm)[0]).toEqual(["The Caravan Guard", ["adventurer"]]);
});

test("two tabs that seat together make one character each", async ({ gm, table }) => {
  table.allowErrors(/already exists/);
  const tabs = [gm, await table.join("Gamemaster")];
  await Promise.all(tabs.map((tab) => api(tab, "seatPlayers")));
  expect(seats(gm)).toEqual(SEATED);
});

test("a repeat finishes the seating, wherever it was cut", async ({ gm, table }) => {
  table.allowErrors(/./);
  for (let cuts = 0; cuts < 6; cuts++) {
    table.link(gm).cutAtWrite(1, "after");
    await api(gm, "seatPlayers").catch(() => undefined);
    table.link(gm).restore();
    await gm.ready();
  }
  await writes([], gm, "seatPlayers");
  expect(seats(gm)).toEqual(SEATED);
});

test("a player is seated again when their character is given away, or the game changes", async ({ gm, one }) => {
  await api(gm, "seatPlayers");
  await gm.game.actors.getName("Player 1")!.update({ name: "Given away", ownership: { [one.game.user.id]: 0 } });
  await writes(SEAT, gm, "seatPlayers");
  expect(seats(gm)).toEqual(SEATED);
  expect(gm.game.actors.getName("Given away")).toBeDefined();
  await api(gm, "setGame", "worldlines");
  await api(gm, "seatPlayers");
  expect(seats(gm)).toEqual(PLAYERS.map((name) => [name, ["adventurer", "worldliner"]]));
  expect(one.game.user.character?.type).toBe("worldliner");
});
