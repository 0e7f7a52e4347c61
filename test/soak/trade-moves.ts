import assert from "node:assert/strict";
import { held, sum } from "../core/trades/support.ts";
import { api } from "../support/macros.ts";
import type { Script } from "./free-chapter.ts";
import { move, SHARED_MOVES, type Moves } from "./moves.ts";
import { RANGE } from "./range-moves.ts";
import { PARTY_UUID } from "./set-up.ts";

/** What every character and every opponent starts with. */
const STOCK = { Arrows: 4, Lantern: 1 };
const items = Object.entries(STOCK).map(([name, quantity]) => ({ name, type: "gear", system: { quantity } }));

const moves = {
  give({ random: { between, chance, pick }, cast, opponents }, actor) {
    const [from, to] = chance(0.5)
      ? [actor, pick([PARTY_UUID, ...cast])]
      : [pick([PARTY_UUID, pick(opponents)]), actor];
    return move(actor, "give", from, to, pick(Object.keys(STOCK)), chance(0.5) ? {} : { quantity: between(1, 2) });
  },
  answer(stage) {
    const offer = stage.recent((entry) => "offer" in entry);
    stage.cross(offer);
    return offer && move(Object(offer).to.uuid, stage.random.pick(["accept", "accept", "decline"]), offer.id);
  },
  undo(stage) {
    const share = stage.recent(({ kind, rider }) => kind === "share" && !rider, 6);
    return share && move(share.on, "undo", share.on, share.key);
  },
  defeat: ({ random, opponents }) => move(undefined, "setFoe", random.pick(opponents), { status: "out" }),
  closeEpisode: SHARED_MOVES.closeEpisode,
} satisfies Moves;

const WEIGHTS = { give: 24, answer: 9, undo: 8, defeat: 2, closeEpisode: 1 };

/** Nothing is used up or added here, so every total must stay what it was. */
export const TRADES: Script<keyof typeof moves> = {
  game: "range",
  character: { ...RANGE.character, items },
  opponent: { ...RANGE.opponent, items },
  moves,
  peace: WEIGHTS,
  fight: WEIGHTS,
  async checker(tabs, actors) {
    const { gm } = tabs;
    const totals = () =>
      Promise.all(Object.keys(STOCK).map(async (name) => sum(await held(gm, name, PARTY_UUID, ...actors))));
    const start = await totals();
    return async () => {
      assert.deepEqual(await totals(), start, "No trade creates or destroys an item.");
      // Any command first writes the shares that are lacking, and this one changes nothing else.
      await api(gm, "set", actors[0], {});
      await tabs.settle();
      assert.deepEqual(await totals(), start, "Nor does writing its shares.");
    };
  },
};
