import { expect, test } from "vitest";
import { draftRefresh, draftSpend } from "../../../src/rules/worldlines/energy.ts";
import type { Phase } from "../../../src/rules/worldlines/kinds.ts";
import { readMomentum, teamTotal } from "../../../src/rules/worldlines/momentum.ts";
import { draftMomentumRoll, draftPhase, draftShift } from "../../../src/rules/worldlines/momentum-drafts.ts";
import { refusal } from "../support/hero.ts";
import { Player, teamDice } from "./support/player.ts";

function fight(first: number[], second: number[]) {
  const party = new Player();
  const roll = party.write(draftMomentumRoll("fight", [teamDice(...first), teamDice(...second)], false));
  const read = () => readMomentum(party.ledger, "fight");
  const advance = (count = 1) => Array.from({ length: count }, () => party.write(draftPhase(read()))).at(-1) as Phase;
  return { party, roll, read, advance };
}

test("a team sums its best two dice, and a team of one has one", () => {
  expect([[2, 10, 1, 9], [3, 3], [7]].map((faces) => teamTotal(teamDice(...faces)))).toEqual([19, 6, 7]);
  expect([fight([4, 4, 4], [9]).read().holder, fight([5, 5], [9]).read().holder]).toEqual([1, 0]);
});

test("nothing moves before the roll, which each fight makes for itself", () => {
  const other = readMomentum(fight([2], [1]).party.ledger, "other");
  expect([refusal(() => draftPhase(other)), refusal(() => draftShift(other, 0))]).toEqual(["noMomentum", "noMomentum"]);
});

test("a round is the active team, the reactive team, the refresh and statuses, and momentum is kept", () => {
  const { read, advance } = fight([2], [1]);
  const seen = Array.from({ length: 5 }, () => {
    const { round, phase, holder } = read();
    advance();
    return `${round} ${phase} ${holder}`;
  });
  expect(seen).toEqual(["1 active 0", "1 reactive 0", "1 refresh 0", "1 statuses 0", "2 active 0"]);
});

test("a tie waits for the GA, whose decision counts at once", () => {
  const { party, read } = fight([3, 4], [7]);
  expect(refusal(() => draftPhase(read()))).toBe("momentumTied");
  party.write(draftShift(read(), 1));
  expect(read()).toMatchObject({ holder: 1, round: 1 });
});

test("stolen momentum counts from the next round, and can be stolen back", () => {
  const { party, read, advance } = fight([2], [1]);
  expect(draftShift(read(), 0)).toBeUndefined();
  party.write(draftShift(read(), 1));
  expect(read()).toMatchObject({ holder: 0, next: 1 });
  advance(8);
  expect(read()).toMatchObject({ round: 3, holder: 1 });
  party.write(draftShift(read(), 0));
  advance(4);
  expect(read().holder).toBe(0);
});

test("phases are undone latest first, and a stale tab cannot put one back", () => {
  const { party, roll, read, advance } = fight([2], [1]);
  const first = advance();
  const stale = party.tab();
  const second = advance();
  expect([party.blockers(roll), party.blockers(first)]).toEqual([[first], [second]]);
  party.undo(second);
  stale.write(draftPhase(readMomentum(stale.ledger, "fight")));
  party.receive(stale);
  expect(read().phase).toBe("reactive");
  advance();
  expect(read().phase).toBe("refresh");
});

test("phases that followed an undone one never rejoin the fight", () => {
  const { party, read, advance } = fight([2], [1]);
  const first = advance();
  const stale = party.tab();
  party.undo(first);
  for (let count = 0; count < 2; count++) stale.write(draftPhase(readMomentum(stale.ledger, "fight")));
  party.receive(stale);
  expect([0, 1, 2].map(() => (advance(), read().step))).toEqual([1, 2, 3]);
});

test("nor do they when as many steps were taken back at another place", () => {
  const { party, read, advance } = fight([2], [1]);
  const first = advance();
  party.undo(advance());
  const second = advance();
  const stale = party.tab();
  stale.write(draftPhase(readMomentum(stale.ledger, "fight")));
  party.undo(second);
  party.receive(stale).undo(first);
  expect([0, 1, 2].map(() => (advance(), read().step))).toEqual([1, 2, 3]);
});

test("what rests on a phase that lost its slot needs the one that won", () => {
  const { party, read, advance } = fight([2], [1]);
  advance();
  const [late, player] = [party.tab(), new Player()];
  const won = advance();
  const lost = late.write(draftPhase(readMomentum(late.ledger, "fight"))) as Phase;
  const refresh = player.write(draftRefresh(player.now, lost));
  const onward = late.write(draftPhase(readMomentum(late.ledger, "fight")));
  party.receive(late);
  expect(read().step).toBe(3);
  expect(party.blockers(won, player)).toEqual([onward, refresh]);
});

test("a fight cannot go back past the round in which momentum was stolen", () => {
  const { party, read, advance } = fight([2], [1]);
  const began = advance(4);
  const later = advance();
  const theft = party.write(draftShift(read(), 1));
  expect(party.blockers(later)).toEqual([]);
  party.undo(later);
  expect(party.blockers(began)).toEqual([theft]);
});

test("an attack costs 2 Energy, and overspending is noted but never refused", () => {
  const player = new Player();
  expect(player.check("Weapons", [5], { attack: true }).overspent).toBeUndefined();
  player.write(draftSpend(player.now, 1, "Reload"));
  expect(player.now.energy?.value).toBe(1);
  const attack = player.check("Weapons", [5], { attack: true });
  expect([attack.overspent, player.now.energy?.value]).toEqual([1, 0]);
  player.undo(attack);
  expect(player.now.energy?.value).toBe(1);
  expect(refusal(() => draftSpend(player.now, 0, undefined))).toBe("notWhole");
});

test("untracked Energy never runs out, and needs no refresh", () => {
  const player = new Player({ energy: null });
  expect(player.write(draftSpend(player.now, 99, undefined))).not.toHaveProperty("overspent");
  expect(draftRefresh(player.now, fight([2], [1]).advance(2))).toBeUndefined();
});

test("a refresh fills Energy once, even if a stale tab repeats it after more is spent", () => {
  const player = new Player();
  const phase = fight([2], [1]).advance(2);
  player.write(draftSpend(player.now, 3, undefined));
  const stale = player.tab();
  player.write(draftRefresh(player.now, phase));
  player.write(draftSpend(player.now, 1, undefined));
  stale.write(draftRefresh(stale.now, phase));
  expect(player.receive(stale).now.energy?.value).toBe(3);
});

test("phases keep the slots that saved worlds hold them in", () => {
  const party = new Player();
  party.write(draftMomentumRoll("fight", [teamDice(2), teamDice(1)], false), { nonce: "roll" });
  const slots = [0, 1].map(() => party.write(draftPhase(readMomentum(party.ledger, "fight"))).slot);
  expect(slots).toEqual(["phase-roll-1kg9eek-1_0", "phase-roll-w7qe6u-2_0"]);
});
