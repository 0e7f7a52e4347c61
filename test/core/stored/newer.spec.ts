import type * as globals from "../../../practice/client/globals.ts";
import { expect, test } from "../../support/index.ts";
import { api, callOn, FIGHTER, MAGE, openSheet, SCOUT, source, state, store } from "../../support/play.ts";
import { refusing } from "./refusal.ts";

declare const { game }: typeof globals;

const NEWER = "was saved by a newer version of Fail Forward";
const LIST = { groups: [{ id: "body", name: "Body", wound: "Hurt" }], skills: [{ name: "Brawl", group: "body" }] };

test(
  "a newer format's actor, item, entry and skill list are never overwritten",
  { tag: "@faults" },
  async ({ table }) => {
    const gm = await table.join("Gamemaster");
    const refused = refusing(table, gm);
    const exported = await source(gm, SCOUT);

    await store(gm, FIGHTER, { "system.format": 3 });
    await refused(() => api(gm, "roll", FIGHTER, "Melee"), `${FIGHTER} ${NEWER}`);
    await refused(() => api(gm, "adjust", [SCOUT, FIGHTER], { fatigue: 1 }), NEWER);
    await refused(() => api(gm, "arrangeSkills", FIGHTER, LIST), NEWER);
    await refused(() => callOn(gm, FIGHTER, "update", { "system.race": "Elf" }), NEWER);
    await refused(() => callOn(gm, FIGHTER, "importFromJSON", JSON.stringify(exported)), NEWER);
    const newer = JSON.stringify(await source(gm, FIGHTER));
    await refused(() => callOn(gm, SCOUT, "importFromJSON", newer), "is in format 3");

    await store(gm, [MAGE, "Magic"], { "system.format": 3 });
    await refused(() => callOn(gm, [MAGE, "Magic"], "update", { "system.group": "social" }), `Magic ${NEWER}`);
    await refused(() => api(gm, "applyDefaultSkills", [MAGE]), `Magic ${NEWER}`);

    const entry = JSON.stringify({ v: 3, at: 1, kind: "edit", effects: [{ type: "fatigue", to: 9 }], omen: "comet" });
    await store(gm, SCOUT, { "system.ledger": { "later~later": entry } });
    await api(gm, "rest", SCOUT, "short", { sheltered: true });
    await table.reload(gm);
    expect(await state(gm, SCOUT)).toMatchObject({ fatigue: 1 });
    expect(await source(gm, SCOUT)).toMatchObject({ system: { ledger: { "later~later": entry } } });
    await expect(await openSheet(gm, SCOUT, "History")).toContainText("1 entry in History is from a newer version");

    await gm.evaluate(() =>
      game.settings.set("fail-forward", "defaultSkills", '{"format":3,"trees":[]}').then(Boolean),
    );
    await refused(() => api(gm, "saveDefaultSkills", LIST), NEWER);
    await refused(() => api(gm, "applyDefaultSkills", [SCOUT], { prune: true }), NEWER);
  },
);
