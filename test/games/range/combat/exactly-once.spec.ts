import type { Page } from "@playwright/test";
import type * as globals from "../../../../practice/client/globals.ts";
import { expect, ready, test, type Table } from "../../../support/index.ts";
import {
  api,
  button,
  fromMenu,
  card,
  dialog,
  expectState,
  FIGHTER,
  grant,
  holdBroadcasts,
  MAGE,
} from "../../../support/play.ts";
import { openSheet, roll, SCOUT, sidebar, state, submit, watchWrites } from "../../../support/play.ts";
import { act, attack, counters, expectRound, fightId, HIT, inChat, joinFight, MISS, openResolve } from "./fight.ts";
import { resolve, row, startFight, summaries, tracker, TROLL, WOLF } from "./fight.ts";

declare const { game, getDocumentClass }: typeof globals;

const CUT = /connection|disconnected/i;

/** A new fight in which a hero has pushed hard to put a foe out, and a threat is about to wound them. */
async function duel(gm: Page, label: string) {
  const [hero, foe] = [`Hero ${label}`, `Foe ${label}`];
  const id = await gm.evaluate(
    async ([hero, foe]) => {
      await game.combat?.delete();
      const actors = await getDocumentClass("Actor").createDocuments([
        { name: hero, type: "adventurer" },
        { name: foe, type: "foe" },
      ]);
      const combatants = actors.map(({ id }) => ({ actorId: id }));
      const combat = await getDocumentClass("Combat").create({ active: true, combatants });
      return (await combat!.startCombat()).id;
    },
    [hero, foe],
  );
  await api(gm, "setThreat", id, { text: `Rockfall ${label}!`, victims: [hero], wounds: 1 });
  await api(gm, "choose", await attack(gm, hero, "Melee", foe, MISS), "push");
  const outcome = async () => {
    const { fatigue, wounds } = await state(gm, hero);
    return {
      fatigue,
      wounds: wounds.length,
      foe: await state(gm, foe),
      marks: await gm.evaluate((name) => game.actors.getName(name)!.effects.size, foe),
      ...(await counters(gm)),
      summaries: await summaries(gm)
        .filter({ hasText: `Rockfall ${label}!` })
        .count(),
    };
  };
  return { id, outcome };
}

const OPEN = { fatigue: 0, wounds: 0, foe: { armour: 0, status: "fighting" }, marks: 0, round: 1, summaries: 0 };
const RESOLVED = { fatigue: 1, wounds: 1, foe: { armour: 0, status: "out" }, marks: 1, round: 2, summaries: 1 };

/** Makes the call, loses the connection at its nth write, and waits for the page to come back. */
async function cutOff(table: Table, page: Page, nth: number, when: "before" | "after", call: () => Promise<unknown>) {
  const cut = table.link(page).cutAtWrite(nth, when);
  // The call may reject or, where it can tell that its write arrived, carry on.
  await Promise.all([cut, Promise.allSettled([call()])]);
  await ready(page);
}

test.describe("a round counts once", { tag: "@faults" }, () => {
  for (const when of ["before", "after"] as const) {
    test(`when resolving or rewinding is cut ${when} any write`, async ({ table }) => {
      test.slow();
      table.allowErrors(CUT);
      const gm = await table.join("Gamemaster");
      const whole = await duel(gm, "uncut");
      const resolving = watchWrites(table, gm);
      await api(gm, "resolveRound", whole.id);
      const writes = resolving();
      expect(writes).toEqual([
        "update Actor",
        "create ChatMessage",
        "update Actor",
        "create ActiveEffect",
        "update Actor",
        "create ActiveEffect",
        "update Combat",
      ]);
      const rewinding = watchWrites(table, gm);
      await api(gm, "rewindRound", whole.id);
      expect(rewinding()).toHaveLength(writes.length);

      for (let nth = 1; nth <= writes.length; nth++) {
        const { id, outcome } = await duel(gm, String(nth));
        for (const [call, expected] of [
          ["resolveRound", RESOLVED],
          ["rewindRound", OPEN],
        ] as const) {
          const run = () => api(gm, call, id, { round: 1 });
          await cutOff(table, gm, nth, when, run);
          await run();
          await expect.poll(outcome, `${call}, write ${nth}`).toMatchObject(expected);
        }
        await api(gm, "resolveRound", id, { round: 1 });
        await expect.poll(outcome, `resolved again, write ${nth}`).toMatchObject(RESOLVED);
      }
    });
  }

  test("when it is resolved from two tabs at once, and then again", async ({ table }) => {
    const gm = await joinFight(table, "Gamemaster");
    const { id, outcome } = await duel(gm, "shared");
    const tab = await table.openTab(gm);
    await sidebar(tab, "Combat");
    for (const page of [gm, tab]) {
      await openResolve(page);
      await expect(dialog(page)).toBeVisible();
      table.link(page).latency = 400;
    }
    await Promise.all([submit(gm), submit(tab)]);
    for (const page of [gm, tab]) table.link(page).restore();
    await expect.poll(outcome).toMatchObject(RESOLVED);
    await expect(summaries(tab)).toHaveCount(1);

    const writes = watchWrites(table, tab);
    await api(tab, "resolveRound", id, { round: 1 });
    expect(writes()).toEqual([]);
    await Promise.all([api(gm, "resolveRound", id), api(gm, "resolveRound", id)]);
    await expectRound(tab, 3);
    expect(await counters(gm)).toEqual({ round: 3, turn: null });
  });

  test("when a stale tab resolves, acts or undoes in a round long past", async ({ table }) => {
    const gm = await startFight(table);
    await api(gm, "choose", await attack(gm, FIGHTER, "Melee", TROLL, MISS), "push");
    const [staleGM, stalePlayer] = [await joinFight(table, "Gamemaster"), await joinFight(table, "Player 1")];
    const wake = holdBroadcasts(table, staleGM, stalePlayer);
    await attack(gm, SCOUT, "Ranged", WOLF);
    for (let round = 1; round <= 3; round++) await api(gm, "resolveRound", await fightId(gm));
    const everyone = (page: Page) => Promise.all([FIGHTER, MAGE, SCOUT, TROLL, WOLF].map((name) => state(page, name)));
    const settled = await everyone(gm);
    expect(settled).toMatchObject([{ fatigue: 7 }, { fatigue: 1 }, {}, { armour: 1 }, { status: "out" }]);

    await fromMenu(row(stalePlayer, FIGHTER), "Undo the action of Sample fighter");
    await act(stalePlayer, FIGHTER, [6, 6], { Skill: "Melee", "Foe to attack": TROLL });
    await act(staleGM, SCOUT, HIT, { Skill: "Ranged", "Foe to attack": TROLL });
    await resolve(staleGM);
    await wake();
    await table.reload(gm);
    for (const page of [gm, staleGM, stalePlayer]) {
      await page.getByRole("tab", { name: "Combat" }).click();
      await expectRound(page, 4);
      expect((await everyone(page)).slice(0, 3)).toEqual(settled.slice(0, 3));
      await expect(summaries(page)).toHaveCount(3);
    }
    expect(await everyone(gm)).toEqual(settled);
    await api(gm, "resolveRound", await fightId(gm));
    expect(await counters(gm)).toEqual({ round: 5, turn: null });
  });

  test("and a roll that arrives while it is being resolved is not lost", async ({ table }) => {
    table.allowErrors(CUT);
    const gm = await startFight(table);
    const [fighter, scout] = [await joinFight(table, "Player 1"), await joinFight(table, "Player 3")];
    const wake = holdBroadcasts(table, fighter);
    await cutOff(table, gm, 4, "before", async () => api(gm, "resolveRound", await fightId(gm)));

    // The scout's tab has heard of the plan, so its roll joins round 2. The fighter's has not.
    await expect(summaries(scout)).toHaveCount(1);
    const next = await attack(scout, SCOUT, "Ranged", TROLL);
    const late = await attack(fighter, FIGHTER, "Melee", WOLF, [4, 4]);
    await button(tracker(gm), "Finish resolving round 1").click();
    await expectRound(gm, 2);
    await expect(card(gm, next)).toContainText("round 2");
    await expect(row(gm, SCOUT)).toContainText("Ranged on Troll");

    await wake();
    await expect(card(fighter, late)).toContainText("No round will resolve this roll.");
    expect(await state(fighter, FIGHTER)).toMatchObject({ experience: 0 });
    await button(await openSheet(fighter, FIGHTER), "Apply").click();
    await expectState(gm, FIGHTER, { experience: 1 });
    await inChat(gm, () => button(card(gm, late), "Apply the attack to Wolf").click());
    await expectState(gm, WOLF, { status: "out" });
    await expect(summaries(gm)).toHaveCount(1);
  });

  test("with 0, 1 and 2 GMs online", async ({ table }) => {
    const setup = await startFight(table);
    for (const actor of [MAGE, SCOUT, TROLL, WOLF]) await grant(setup, actor, "Player 1", 3);
    await setup.close();
    const player = await joinFight(table, "Player 1");
    const gms: Page[] = [];
    for (const round of [1, 2, 3]) {
      if (round > 1) gms.push(await table.join("Gamemaster"));
      const pushed = await roll(player, FIGHTER, "Melee", MISS, { target: TROLL });
      await inChat(player, () => button(card(player, pushed), /^Push hard/).click());
      await expect(row(player, FIGHTER)).toContainText("Pending: Fatigue +1");
      await resolve(player);
      for (const page of [player, ...gms]) {
        await expectRound(page, round + 1);
        await expect(summaries(page)).toHaveCount(round);
        expect(await state(page, FIGHTER)).toMatchObject({ fatigue: 4 + round });
      }
    }
    expect(gms.flatMap((gm) => table.link(gm).writes)).toEqual([]);
  });
});
