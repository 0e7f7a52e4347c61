import { expect, test } from "vitest";
import { ForcedDeletion, ForcedReplacement } from "../../practice/common/operators.ts";
import { RawClient, tinyTable } from "./harness.ts";

const DENIED = "lacks permission";

async function setUp(generation: 13 | 14 = 14) {
  const table = await tinyTable({ generation });
  const gm = await RawClient.join(table, "Gamemaster");
  const [owner, other] = [await RawClient.join(table, "Player 1"), await RawClient.join(table, "Player 2")];
  const system = { a: { b: 1, c: 2 } };
  const { _id } = await gm.write("create", "Actor", {
    name: "Hero",
    type: "hero",
    system,
    ownership: { [owner.userId]: 3 },
  });
  const stored = async () => (await (await RawClient.join(table, "Gamemaster")).welcome).collections;
  return { gm, owner, other, _id, stored };
}

test("an actor's owner may change it and its items, but not its owners or GM-only fields", async () => {
  const { owner, other, _id, stored } = await setUp();
  const inActor = { parentUuid: `Actor.${_id}` };
  await owner.write("update", "Actor", { _id, name: "Mine" });
  await owner.write("create", "Item", { name: "Rope", type: "gear" }, inActor);
  await expect(other.write("update", "Actor", { _id, name: "Theirs" })).rejects.toThrow(DENIED);
  await expect(other.write("create", "Item", { type: "gear" }, inActor)).rejects.toThrow(DENIED);
  for (const changes of [
    { ownership: { default: 3 } },
    { system: { secret: 1 } },
    { system: new ForcedReplacement({}) },
  ]) {
    await expect(owner.write("update", "Actor", { _id, ...changes })).rejects.toThrow(DENIED);
  }
  await expect(owner.write("delete", "Actor", { _id })).rejects.toThrow(DENIED);
  await expect(owner.write("create", "Actor", { type: "hero" })).rejects.toThrow(DENIED);
  expect((await stored()).Actor).toMatchObject([{ name: "Mine", items: [{ name: "Rope" }] }]);
});

test("a message belongs to its author", async () => {
  const { gm, owner, other } = await setUp();
  const { _id } = await owner.write("create", "ChatMessage", { author: owner.userId });
  await expect(other.write("create", "ChatMessage", { author: owner.userId })).rejects.toThrow(DENIED);
  await expect(other.write("update", "ChatMessage", { _id, content: "x" })).rejects.toThrow(DENIED);
  await expect(other.write("delete", "ChatMessage", { _id })).rejects.toThrow(DENIED);
  await gm.write("update", "ChatMessage", { _id, content: "x" });
  await owner.write("delete", "ChatMessage", { _id });
});

test("a player may move a combat on, and write little else in it", async () => {
  const { gm, owner, other, _id: actorId } = await setUp();
  const { _id } = await gm.write("create", "Combat", {});
  const inCombat = { parentUuid: `Combat.${_id}` };
  const { _id: combatant } = await owner.write("create", "Combatant", { actorId }, inCombat);
  await other.write("update", "Combat", { _id, round: 2, turn: null });
  await owner.write("update", "Combatant", { _id: combatant, initiative: 3 }, inCombat);
  for (const changes of [{ flags: {} }, { system: {} }, { combatants: [{ _id: combatant, initiative: 1 }] }]) {
    await expect(other.write("update", "Combat", { _id, ...changes })).rejects.toThrow(DENIED);
  }
  for (const changes of [{ system: {} }, { defeated: true }]) {
    await expect(owner.write("update", "Combatant", { _id: combatant, ...changes }, inCombat)).rejects.toThrow(DENIED);
  }
  await expect(owner.write("update", "User", { _id: owner.userId, role: 4 })).rejects.toThrow(DENIED);
});

test("refuses a duplicate id and an undeclared type, and then stores none of the batch", async () => {
  const { gm, _id, stored } = await setUp();
  await expect(gm.write("create", "Actor", { _id, type: "hero" }, { options: { keepId: true } })).rejects.toThrow(
    "already exists",
  );
  await expect(gm.write("create", "Actor", {}, { records: [{ type: "hero" }, { type: "base" }] })).rejects.toThrow(
    "not a valid type",
  );
  expect((await stored()).Actor).toHaveLength(1);
});

test.each([13, 14] as const)("v%i deletes keys in its own spelling only", async (generation) => {
  const { gm, _id, stored } = await setUp(generation);
  const spellings = { 13: { "-=b": null }, 14: { b: new ForcedDeletion() } };
  await expect(
    gm.write("update", "Actor", { _id, system: { a: spellings[generation === 13 ? 14 : 13] } }),
  ).rejects.toThrow(`v${generation}`);
  await gm.write("update", "Actor", { _id, system: { a: spellings[generation] } });
  expect((await stored()).Actor![0]!.system).toEqual({ a: { c: 2 } });
});

test("sanitises the declared HTML fields, and no others", async () => {
  const { owner, _id } = await setUp();
  const html = `<p class=a onclick="x()">1 < 2<script>x()</script> <a href="javascript:x()">a</a><a href='/b?c:d'>b</a></p>`;
  const { system } = await owner.write("update", "Actor", { _id, system: { story: html, plain: html } });
  expect(system).toEqual({ story: `<p class="a">1 &lt; 2 <a>a</a><a href="/b?c:d">b</a></p>`, plain: html });
});
