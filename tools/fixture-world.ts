import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import type * as globals from "../practice/client/globals.ts";
import { FORMAT } from "../src/rules/ledger/entry.ts";
import { api, callOn, FIGHTER, MAGE, PARTY, placeTokens, SCOUT } from "../test/support/play.ts";
import { withTable } from "../test/soak/with-table.ts";
import { ensureBrowser } from "./ensure-browser.ts";

declare const { game, getDocumentClass }: typeof globals;

const FOLDER = `test/fixtures/format-${FORMAT}`;

async function travel(gm: Page): Promise<void> {
  await api(gm, "set", FIGHTER, { fatigue: 6 });
  await api(gm, "roll", FIGHTER, "Lore", { dice: [2, 3] });
  await api(gm, "scar", FIGHTER, "mental", { text: "Trusts no map" });
  await api(gm, "choose", await api(gm, "roll", FIGHTER, "Athletics", { dice: [1, 2] }), "push");
  await api(gm, "roll", FIGHTER, "Melee", { dice: [2, 3] });
  await api(gm, "roll", MAGE, "First Aid", { dice: [3, 3], target: FIGHTER });
  await api(gm, "rest", FIGHTER, "long");
  await api(gm, "undo", FIGHTER);
  await api(gm, "roll", FIGHTER, "Survival", { dice: [6, 6], text: "Losing the trail in Ærøskøbing’s fog" });
  await api(gm, "roll", SCOUT, "Stealth", { dice: [6, 4], text: "Waking the camp" });
}

async function explore(gm: Page): Promise<void> {
  await gm.evaluate(async () => {
    const system = { traits: { combat: 10, wisdom: 8, intellect: 6, charisma: 4 }, energy: { max: 4 } };
    await getDocumentClass("Actor").create({ name: "Pilot", type: "worldliner", system });
  });
  await api(gm, "set", "Pilot", { energy: 3, skills: { Stealth: 1 } });
  await api(gm, "consequence", await api(gm, "check", "Pilot", "Stealth", { td: 8, dice: [5] }), "Seen by a drone");
  await api(gm, "addStatus", "Pilot", "Dazed");
}

/** What a campaign keeps between fights. The close carries it over, and `goOn` adds to it. */
async function campaign(gm: Page): Promise<void> {
  await gm.evaluate(async (name) => {
    const arrows = { name: "Arrows", type: "gear", system: { kind: "supply", quantity: 9 } };
    await game.actors.getName(name)?.createEmbeddedDocuments("Item", [arrows]);
    await getDocumentClass("Actor").create({ name: "The ferryman", type: "person" });
  }, MAGE);
  await api(gm, "narrate", "The ice groans.");
  await api(gm, "tick", await api(gm, "setClock", { name: "The storm", size: 6 }), 2);
  await api(gm, "give", MAGE, PARTY, "Arrows", { quantity: 4 });
}

async function goOn(gm: Page): Promise<void> {
  await api(gm, "tick", "The storm", 1);
  await api(gm, "give", PARTY, MAGE, "Arrows", { quantity: 1 });
  await api(gm, "addContact", MAGE, "The ferryman");
}

/** Round 1 is resolved. In round 2 only the fighter has acted. */
async function fight(gm: Page): Promise<void> {
  const [token] = await placeTokens(gm, "Wolf", [{ name: "Grey wolf", actorLink: false }]);
  await api(gm, "setFoe", token, { status: "out" });
  const id = await gm.evaluate(async () => (await Object(game.combat).startCombat(), game.combat?.id));
  await api(gm, "roll", SCOUT, "Ranged", { dice: [3, 4], target: "Troll" });
  await api(gm, "resolveRound", id);
  await api(gm, "choose", await api(gm, "roll", FIGHTER, "Melee", { dice: [6, 5], target: "Wolf" }), "push");
}

/** One episode is closed in the middle of the fight, and the next has begun. */
async function closeEpisode(gm: Page): Promise<void> {
  await api(gm, "closeEpisode", { title: "The crossing" });
  await api(gm, "note", await api(gm, "check", "Pilot", "Stealth", { td: 2, dice: [5] }), "Slips past");
}

if (existsSync(FOLDER)) {
  console.error(`${FOLDER} stands for the worlds that people have saved, so it is not replaced.`);
  process.exit(1);
}

await import("./build.ts");
await withTable(ensureBrowser(), {}, async (table) => {
  const gm = await table.join("Gamemaster");
  for (const play of [travel, explore, campaign, fight, closeEpisode, goOn]) await play(gm);
  const [download] = await Promise.all([gm.waitForEvent("download"), callOn(gm, FIGHTER, "exportToJSON")]);
  // Starting again folds the journal into world.json.
  await table.restart();
  if (table.errors.length) throw new Error(table.errors.join("\n"));
  mkdirSync(`${FOLDER}/world`, { recursive: true });
  await download.saveAs(`${FOLDER}/fighter.json`);
  const world: unknown = JSON.parse(readFileSync(`${table.server.directory}/world.json`, "utf8"));
  writeFileSync(`${FOLDER}/world/world.json`, `${JSON.stringify(world)}\n`);
});
console.log(`Wrote ${FOLDER}.`);
