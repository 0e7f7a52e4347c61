import { expect, test } from "vitest";
import { draftDowntime, draftDowntimeClose, type ActivityOptions } from "../../../src/rules/worldlines/downtime.ts";
import { draftSpend } from "../../../src/rules/worldlines/energy.ts";
import { draftConsequence } from "../../../src/rules/worldlines/follow-ups.ts";
import { Activity, Downtime } from "../../../src/rules/worldlines/kinds.ts";
import { openDowntime } from "../../../src/rules/worldlines/downtime-phase.ts";
import { refusal } from "../support/hero.ts";
import { Player } from "./support/player.ts";

function opened() {
  const [party, player] = [new Player(), new Player()];
  const downtime = party.write(draftDowntime(party.ledger, "In port"));
  const record = (activity: string, options?: ActivityOptions) =>
    player.write(player.draftActivity(downtime, activity, options));
  return { party, player, downtime, record };
}

test("two tabs open one phase, and the next follows its close", () => {
  const party = new Player();
  const stale = party.tab();
  const [first] = [party, stale].map((tab) => tab.write(draftDowntime(tab.ledger, undefined)));
  expect(party.receive(stale).ledger.all(Downtime)).toEqual([first]);
  const close = party.write(draftDowntimeClose(first!));
  expect(openDowntime(party.ledger)).toBeUndefined();
  const second = party.write(draftDowntime(party.ledger, undefined));
  expect([openDowntime(party.ledger), party.blockers(close)]).toEqual([second, [second]]);
  party.undo(second);
  party.undo(close);
  expect(openDowntime(party.ledger)).toEqual(first);
});

test("a personal goal changes no number, and rest only refills", () => {
  const { party, player, downtime, record } = opened();
  player.write(draftSpend(player.now, 3, undefined));
  const before = player.now;
  const recorded = ["goal", "rest"].map((activity) => record(activity, { skill: "Stealth", raise: 1 }));
  expect(recorded).toMatchObject([{ changes: [] }, { changes: [{ type: "energy", to: 4 }] }]);
  expect(player.now).toEqual({ ...before, energy: { value: 4, max: 4 } });
  expect(party.blockers(downtime, player)).toEqual(recorded);
});

test("training raises a bonus once, however many tabs record it", () => {
  const { player, downtime, record } = opened();
  const stale = player.tab();
  const training = record("training", { skill: "Stealth" });
  stale.write(stale.draftActivity(downtime, "training", { skill: "Stealth", raise: 1 }));
  expect([player.receive(stale).bonus("Stealth"), player.ledger.all(Activity)]).toEqual([3, [training]]);
  record("training", { skill: "Stealth", raise: 2 });
  player.undo(training);
  expect(player.bonus("Stealth")).toBe(4);
});

test("a crafted item exists while its crafting stands, or once it is given away", () => {
  const { player, record } = opened();
  const crafting = record("crafting", { item: { name: "Scope" } });
  player.sheet.equipment = [{ id: "idScope", name: "Scope", bonus: 1, quantity: 1, madeBy: crafting.key }];
  expect(player.now.equipment).toHaveLength(1);
  player.undo(crafting);
  expect(player.now.equipment).toEqual([]);
  expect(new Player(player.sheet).now.equipment).toHaveLength(1);
});

test("a closed consequence holds its check in place until it is reopened", () => {
  const { player, record } = opened();
  const check = player.check("wisdom", [1]);
  player.write(draftConsequence(player.result(check), "A debt"));
  const closing = record("consequence", { close: "a debt" });
  expect([player.now.consequences, player.blockers(check)]).toEqual([[], [closing]]);
  player.undo(closing);
  expect(player.now.consequences).toMatchObject([{ name: "A debt" }]);
});

test.each<[string, ActivityOptions, string]>([
  ["fishing", {}, "notOneOf"],
  ["training", { raise: 1 }, "blank"],
  ["training", { skill: "Juggling", raise: 1 }, "unknownSkill"],
  ["training", { skill: "Juggling", raise: 0 }, "unknownSkill"],
  ["crafting", {}, "blank"],
  ["consequence", { close: "A debt" }, "unknownConsequence"],
])("%s with %o is refused", (activity, options, code) => {
  expect(refusal(() => opened().record(activity, options))).toBe(code);
});
