import type * as globals from "../../practice/client/globals.ts";
import type { Hooks as HookRegistry } from "../../practice/client/hooks.ts";
import { callCombat } from "../games/range/macros.ts";
import { shown, submit } from "../support/node/dialogs.ts";
import {
  api,
  describe,
  eventually,
  expect,
  test,
  testIn,
  watchWrites,
  writesOf,
  type Client,
} from "../support/node/index.ts";
import { activate } from "./stand-ins.ts";

declare const { game }: typeof globals;
declare const Hooks: typeof HookRegistry;

const counters = ({ game }: Client) => [game.combat!.round, game.combat!.turn];

describe("Carousel Combat Tracker", () => {
  /** Its dock: two buttons that call the Combat, and then the hook that every application fires. */
  function renderDock(client: Client) {
    return client.evaluate(() => {
      const combat = game.combat!;
      const dock = document.body.appendChild(document.createElement("div"));
      dock.innerHTML = '<button data-action="next-turn"></button><button data-action="next-round"></button>';
      const [turn, round] = dock.querySelectorAll("button");
      turn!.addEventListener("click", () => void combat.nextTurn());
      round!.addEventListener("click", () => void combat.nextRound());
      Hooks.callAll("renderCombatDock", { combat }, dock);
      return { turn: turn!, round: round! };
    });
  }

  test.for(["turn", "round"] as const)(
    "next %s asks before it resolves, and a macro does not",
    async (button, { table, gm }) => {
      const dock = await renderDock(gm);
      dock[button].click();
      await eventually(() => expect(counters(gm)).toEqual([1, null]));

      const written = watchWrites(table, gm);
      dock[button].click();
      expect((await shown(gm, ".ff-dialog")).textContent).toContain("Resolve");
      expect(written()).toEqual([]);
      await submit(gm);
      expect(counters(gm)).toEqual([2, null]);

      await callCombat(gm, "nextTurn");
      await callCombat(gm, "nextRound");
      expect(counters(gm)).toEqual([4, null]);
    },
  );
});

describe("Monk's Combat Details", () => {
  /** Counts the starts that it would notice: its playlist reads the change, its bars and message the Combat. */
  function countStarts(client: Client) {
    activate(client, "monks-combat-details");
    return client.evaluate(() => {
      const seen = { starts: 0 };
      Hooks.on("updateCombat", (combat: { turn: unknown }, { round, turn }: Record<string, unknown>) => {
        if (round === 1 && turn === 0 && combat.turn === 0) seen.starts++;
      });
      return seen;
    });
  }

  test("it sees one start, on every client, and no turn is left", async ({ gm, one }) => {
    const seen = [await countStarts(gm), await countStarts(one)];
    await callCombat(gm, "startCombat");
    await eventually(() => expect(counters(one)).toEqual([1, null]));
    await callCombat(gm, "nextRound");
    await callCombat(gm, "previousRound");
    expect(seen).toEqual([{ starts: 1 }, { starts: 1 }]);
  });

  testIn({ game: "worldlines" })("the momentum roll is the start in Worldlines", async ({ gm }) => {
    const seen = await countStarts(gm);
    await api(gm, "rollMomentum", gm.game.combat);
    await eventually(() => expect(counters(gm)).toEqual([1, null]));
    expect(seen.starts).toBe(1);
  });

  test("without it, a start is one write with no turn", async ({ gm }) => {
    expect(await writesOf(gm, () => callCombat(gm, "startCombat"))).toEqual(["update Combat"]);
    expect(counters(gm)).toEqual([1, null]);
  });
});
