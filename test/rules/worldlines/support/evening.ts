import fc from "fast-check";
import type { Draft } from "../../../../src/rules/ledger/entry.ts";
import { draftUndo } from "../../../../src/rules/ledger/undo.ts";
import { history } from "../../../../src/rules/ledger/history.ts";
import { draftCheck, setUpCheck } from "../../../../src/rules/worldlines/check.ts";
import { draftDowntime, draftDowntimeClose } from "../../../../src/rules/worldlines/downtime.ts";
import { draftGaugeNudge, draftLift, draftStatus } from "../../../../src/rules/worldlines/edits.ts";
import { draftRefresh, draftSpend } from "../../../../src/rules/worldlines/energy.ts";
import * as followUps from "../../../../src/rules/worldlines/follow-ups.ts";
import { Check } from "../../../../src/rules/worldlines/kinds.ts";
import { readMomentum } from "../../../../src/rules/worldlines/momentum.ts";
import { draftMomentumRoll, draftPhase, draftShift } from "../../../../src/rules/worldlines/momentum-drafts.ts";
import { openDowntime } from "../../../../src/rules/worldlines/downtime-phase.ts";
import { mayAugment } from "../../../../src/rules/worldlines/result.ts";
import { refusal } from "../../support/hero.ts";
import type { Click } from "../../support/laws.ts";
import { Player, teamDice } from "./player.ts";

/** The party, then three characters. */
type Seats = [Player, Player, Player, Player];

/** What one click by `me` would write, and to whom. `n` is a number from 1 to 4 that varies it. */
function movesOf(seats: Seats, me: Player, n: number) {
  const [party, roller] = seats;
  const last = roller.ledger.all(Check).at(-1);
  const result = last && roller.result(last, ...seats.slice(2));
  const momentum = readMomentum(party.ledger, "fight");
  const downtime = openDowntime(party.ledger);
  const phase = momentum.phases.at(-1);
  const undo = (who: Player) => {
    const entry = history(who.ledger).at(n > 2 ? -1 : -n);
    return entry && !who.blockers(entry, ...seats).length && draftUndo(who.ledger, entry);
  };
  const activity = (name: string, options: object) => downtime && me.draftActivity(downtime, name, options);
  return [
    [roller, () => draftCheck(setUpCheck(roller.now, "Stealth", { attack: n > 2 }), [n], false)],
    [me, () => me !== roller && result && mayAugment(result) && me.draftLoan(result, n * 2)],
    [roller, () => result && followUps.draftBonusAmend(result, n - 2, undefined)],
    [
      roller,
      () =>
        result &&
        followUps.draftCheckRuling(result, [{ td: 9 }, { sum: true }, { veto: true }, { failure: true }][n - 1]!),
    ],
    [roller, () => result && followUps.draftConsequence(result, `Trouble ${n}`)],
    [roller, () => result && followUps.draftLoanSeal(result)],
    [me, () => (n % 2 ? draftSpend(me.now, n, undefined) : draftGaugeNudge(me.now, "energy", n))],
    [me, () => (me.now.statuses.length ? draftLift(me.now, "Pinned") : draftStatus(me.now, "Pinned"))],
    [party, () => (downtime ? n === 1 && draftDowntimeClose(downtime) : draftDowntime(party.ledger, undefined))],
    [
      me,
      () =>
        activity(n % 2 ? "training" : "consequence", { skill: "Stealth", raise: n, close: me.now.consequences[0]?.id }),
    ],
    [
      party,
      () => (momentum.roll ? draftPhase(momentum) : draftMomentumRoll("fight", [teamDice(n), teamDice(2)], false)),
    ],
    [party, () => draftShift(momentum, n % 2 ? 1 : 0)],
    [roller, () => phase && draftRefresh(roller.now, phase)],
    [roller, () => undo(roller)],
    [me, () => undo(me)],
    [party, () => undo(party)],
  ] satisfies [Player, () => Draft | false | undefined][];
}

const newSeats = () => Array.from({ length: 4 }, () => new Player()) as Seats;
const tabsOf = (seats: Player[]) => seats.map((seat) => seat.tab()) as Seats;

const step = fc.record({
  move: fc.noBias(fc.nat(movesOf(newSeats(), new Player(), 1).length - 1)),
  who: fc.constantFrom(1, 2, 3),
  n: fc.constantFrom(1, 2, 3, 4),
  /** How many clicks this tab has missed. */
  lag: fc.constantFrom(0, 0, 0, 2, 5),
});
export const evenings = fc.array(step, { minLength: 15, maxLength: 60, size: "max" });

/** Plays random clicks, some of them from stale tabs, and remembers what each tab saw. */
export function play(steps: typeof evenings extends fc.Arbitrary<infer Steps> ? Steps : never) {
  const server = newSeats();
  const clicks: Click<Player>[] = [];
  for (const { move, who, n, lag } of steps) {
    const before = tabsOf(server);
    const seen = tabsOf((lag && clicks.at(-lag)?.before) || before);
    const [target, attempt] = movesOf(seen, seen[who]!, n)[move]!;
    const draft = !refusal(attempt) && attempt();
    if (!draft) continue;
    const [seat, view] = [seen.indexOf(target), target.tab()];
    clicks.push({ who: seat, draft, before, view, stale: lag > 0, entry: target.write(draft) });
    server[seat]!.receive(target);
  }
  return { server, clicks };
}

/** Everything that anyone at the table can read. */
export function snapshot([party, ...players]: Player[]) {
  const { holder, next, step } = readMomentum(party!.ledger, "fight");
  const checks = players[0]!.ledger.all(Check).map((check) => {
    const { outcome, total, difficulty, loan } = players[0]!.result(check, ...players.slice(1));
    return { outcome, total, difficulty, loan };
  });
  return {
    holder,
    next,
    step,
    downtime: openDowntime(party!.ledger)?.key,
    checks,
    sheets: players.map(({ now }) => now),
  };
}
