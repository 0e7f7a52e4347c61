import { afterEach, vi } from "vitest";
import type { Hooks as HookRegistry } from "../../practice/client/hooks.ts";
import type { Operation } from "../../practice/common/protocol.ts";
import { World } from "../../practice/server/world.ts";

import { api, eventually, expect, FIGHTER, refuses, roll, setSetting, test, testIn } from "../support/node/index.ts";
import type { Client, NodeTable } from "../support/node/index.ts";

declare const Hooks: typeof HookRegistry;

interface Checked {
  passed: number;
  failed: number;
  checks: { name: string; ok: boolean; detail: string }[];
  report: string;
}

vi.setConfig({ testTimeout: 120_000 });
afterEach(() => void vi.restoreAllMocks());

/** All that the server holds, as a new tab finds it, and the windows and compendia of the tab that runs the check. */
async function snapshot(table: NodeTable, gm: Client) {
  const fresh = await table.join("Player 3");
  const world = await fresh.evaluate(
    "JSON.stringify([[...game.collections].map((each) => each.contents), [...game.packs.keys()]])",
  );
  await fresh.close();
  return [
    world,
    await gm.evaluate("[[...foundry.applications.instances.keys()], [...game.packs.keys()], !!document.body.inert]"),
  ];
}

async function run(gm: Client) {
  // There is no sidebar in Node.
  await gm.evaluate("void (ui.combat ??= new CONFIG.ui.combat())");
  return (await api(gm, "checkInstallation")) as Checked;
}

/** Runs the check, expects the world to be as it was, and gives what failed. */
async function runRestoring(table: NodeTable, gm: Client) {
  const before = await snapshot(table, gm);
  const result = await run(gm);
  expect(await snapshot(table, gm)).toEqual(before);
  const failures = result.checks.filter(({ ok }) => !ok);
  expect([result.passed, result.failed]).toEqual([result.checks.length - failures.length, failures.length]);
  return { ...result, failures: Object.fromEntries(failures.map(({ name, detail }) => [name, detail])) };
}

const DIALOGS =
  `activity add-combatants adjust amend archive augment check clock close-episode consequence copy creation
  default-skills delete downtime effect exposure fresh gmless hard heal help join mark narrate new-worldliner note npc overrule
  party-rest prompt ready-made recap request resolve rest roll round ruling scar skills spend standing-td status swap threat trade
  twist who-rolls`.split(/\s+/);
const SHEETS = ["AdventurerSheet", "FoeSheet", "WorldlinerSheet", "PersonSheet", "PartySheet", "FailForwardItemSheet"];

test("it passes in mid-fight, draws every screen, and tells players and modules nothing", async ({
  table,
  gm,
  one,
}) => {
  await api(gm, "setGmless", true);
  await setSetting(gm, "offerHelp", false);
  await gm.evaluate(`game.settings.set("fail-forward", "whisperWaits", true)`);
  await gm.evaluate("game.combat.startCombat()");
  const id = await roll(one, FIGHTER, "Melee", [6, 4]);
  await api(gm, "request", "The bridge falls");
  // The request's own hooks are on a shorter timer, so they fire first.
  for (const each of [gm, one]) await each.evaluate("new Promise((resolve) => setTimeout(resolve, 200))");
  const listen = (client: Client, hooks: string[]) => {
    const heard: unknown[] = [];
    return client
      .evaluate(({ heard, hooks }) => hooks.forEach((hook) => Hooks.on(hook, (first: never) => heard.push(first))), {
        heard,
        hooks,
      })
      .then(() => heard);
  };
  const drawn = (await listen(gm, ["renderApplicationV2"])) as { id: string }[];
  const fired = await Promise.all(
    [gm, one].map((each) => listen(each, ["fail-forward.entry", "fail-forward.awaited", "fail-forward.preRoll"])),
  );
  const posted = (await listen(one, ["createChatMessage"])) as { visible: boolean }[];
  await gm.evaluate(
    `game.modules.set("a", { id: "on-module", version: "2.1", active: true }).set("b", { id: "off-module" })`,
  );

  const { failures, passed, report } = await runRestoring(table, gm);
  expect(failures).toEqual({});
  expect(passed).toBeGreaterThanOrEqual(30);
  const wanted = [...SHEETS, "combat-popout", ...DIALOGS.map((name) => `fail-forward-${name}`)];
  expect(wanted.filter((start) => !drawn.some(({ id }) => id.startsWith(start)))).toEqual([]);
  expect([...fired.flat(), ...posted.filter(({ visible }) => visible), ...(await one.notices())]).toEqual([]);
  expect(report).toContain(`Foundry ${gm.game.version}\nBrowser: Mozilla`);
  expect(report).toContain("Active modules: on-module 2.1\n");
  expect(report).not.toMatch(/Sample|Troll|Player|bridge/);

  await api(gm, "choose", id, "push");
  expect(await api(one, "action", id)).toMatchObject({ outcome: "push" });
});

testIn({ game: "worldlines" })(
  "it clears up after a run that was cut off, and makes no party",
  async ({ table, gm }) => {
    const other = await table.join("Gamemaster");
    await gm.evaluate(`Object.assign(game.actors.get("failForwardParty"), { _preDelete() {} }).delete()`);
    const before = await snapshot(table, gm);
    // The other tab is closed while it waits for the system's compendia.
    await other.evaluate(`new Promise((reached) => {
    game.packs.get("fail-forward.skills").getDocuments = () => new Promise(reached);
    game.system.api.checkInstallation();
  })`);
    await other.close();
    expect(gm.game.packs.has("world.fail-forward-self-check")).toBe(true);
    expect(gm.game.actors.getName("Self-check")).toBeDefined();

    const [first, second] = await Promise.all([run(gm), run(gm)]);
    expect(first.checks.filter(({ ok }) => !ok)).toEqual([]);
    expect(second).toEqual(first);
    expect(await snapshot(table, gm)).toEqual(before);
  },
);

test("meanwhile a macro reads the real world, its writes wait, and the real hooks fire", async ({ gm, one }) => {
  await api(gm, "setGmless", true);
  await api(gm, "setClock", { name: "Heat", size: 6 });
  const combat = await gm.evaluate("game.combat.startCombat().then(({ id }) => id)");
  await gm.evaluate(`Hooks.on("fail-forward.roundResolved", () => game.system.api.narrate("The wind rises."))`);
  const [setting, blind] = gm.game.release.generation > 13 ? ["messageMode", "blind"] : ["rollMode", "blindroll"];
  await gm.evaluate(`game.settings.set("core", "${setting}", "${blind}")`);
  // The run stops at the system's compendia until it is told to go on.
  await gm.evaluate(`void (game.packs.get("fail-forward.skills").getDocuments = async function () {
    await new Promise((resolve) => (game.goOn = resolve));
    delete this.getDocuments;
    return this.getDocuments();
  })`);
  const checking = run(gm);
  await eventually(async () => expect(await gm.evaluate("!!game.goOn")).toBe(true));

  expect(await api(gm, "clocks")).toMatchObject([{ name: "Heat" }]);
  await api(one, "resolveRound", combat);
  const stored = JSON.stringify(one.game.actors.getName(FIGHTER));
  const editing = gm.game.actors.getName(FIGHTER)!.update({ "system.corruption.value": 9 });
  const reading = api(gm, "recap", null);
  const closing = api(gm, "closeEpisode", { title: "Thin ice" });
  await api(one, "narrate", "Snow falls.");
  expect(JSON.stringify(one.game.actors.getName(FIGHTER))).toBe(stored);
  await gm.evaluate("game.goOn()");
  expect((await checking).checks.filter(({ ok }) => !ok)).toEqual([]);
  expect(await closing).toBe("episode-1");
  expect(await reading).toContain("Snow falls.");
  expect((await editing)!.system).toMatchObject({ corruption: { value: 9 } });
  expect(await api(one, "episodes")).toMatchObject([{ title: "Thin ice" }]);
  expect(JSON.stringify(await api(gm, "archive", "failForwardParty"))).toContain("The wind rises.");
});

test("only a GM may run it", async ({ one }) => {
  await refuses("gmOnly", one, "checkInstallation");
});

/** Has the server store something other than the ledger update that it acknowledges. */
function spoilLedgers(spoil: (ledger: [string, unknown][], operation: Operation) => [string, unknown][]) {
  const { apply } = World.prototype;
  vi.spyOn(World.prototype, "apply").mockImplementation(function (this: World, operation) {
    const records = operation.records.map((record) => {
      const { ledger } = Object(record.system);
      if (!ledger || operation.action !== "update" || operation.options.recursive === false) return record;
      return {
        ...record,
        system: { ...Object(record.system), ledger: Object.fromEntries(spoil(Object.entries(ledger), operation)) },
      };
    });
    apply.call(this, { ...operation, records });
  });
}

test("each fault in the server fails the check that covers it", async ({ table, gm }) => {
  let writes = 0;
  spoilLedgers((ledger, { parentUuid }) => {
    // It deletes no key on a token, and loses an actor's seventh write.
    if (parentUuid) return ledger.filter(([, value]) => typeof value === "string");
    return ++writes === 7 ? [] : ledger;
  });
  const { read } = World.prototype;
  vi.spyOn(World.prototype, "read").mockImplementation(function (this: World, request) {
    return request.pack ? [] : read.call(this, request);
  });

  const { failures, report } = await runRestoring(table, gm);
  expect(Object.keys(failures)).toEqual([
    "Actor · 20 ledger writes at once",
    "Unlinked token · Deleting ledger keys while adding one",
    "Writing and reading a world compendium",
  ]);
  expect(report).toMatch(/^\d+ passed, 3 failed/);
  expect(report).toContain("✗ Actor · 20 ledger writes at once: Expected true, found false");
});

test("each fault in the client fails the check that covers it, and one that hangs times out", async ({ table, gm }) => {
  table.allowErrors(/Sample fighter/);
  await gm.evaluate(`{
    plant() {
      const { prototype: message } = foundry.documents.ChatMessage;
      const preCreate = message._preCreate;
      message._preCreate = async function (...args) {
        await preCreate.apply(this, args);
        this.updateSource({ blind: false });
      };
      // Foundry applies the changes of an actor's effect without asking the system.
      const { prototype: effect } = CONFIG.ActiveEffect.documentClass;
      const { apply, shouldApplyChange } = foundry.documents.ActiveEffect.prototype;
      for (const [name, own] of Object.entries({ apply, shouldApplyChange })) {
        const ours = effect[name];
        effect[name] = function (...args) {
          return (this.parent instanceof Actor ? own : ours).apply(this, args);
        };
      }
      game.packs.get("fail-forward.gear").index.set("lost", {});

      const { handlebars } = foundry.applications;
      const { renderTemplate } = handlebars;
      handlebars.renderTemplate = async (path, data) => {
        if (path.endsWith("range/chat/round.hbs")) throw new RangeError("Sample fighter\\n at secret.js:1:1");
        return renderTemplate(path, data);
      };

      // A command never ends, and the minute is up at once.
      let timeOut;
      const wait = globalThis.setTimeout;
      globalThis.setTimeout = (run, delay) => wait(delay === 60000 ? (timeOut = run) : run, delay);
      const { prototype: actor } = foundry.documents.Actor;
      const preUpdate = actor._preUpdate;
      actor._preUpdate = function (changes, ...rest) {
        const hangs = !this.isToken && JSON.stringify(changes).includes("fatigue") && this.name === "Self-check";
        if (!hangs) return preUpdate.call(this, changes, ...rest);
        actor._preUpdate = preUpdate;
        return new Promise(() => timeOut());
      };
    },
  }.plant()`);

  const { failures, report } = await runRestoring(table, gm);
  expect(failures).toEqual({
    "Actor · A hand edit and a token bar": "No answer within a minute",
    "Roll mode · blind": "Expected true, found false",
    "An Active Effect": "Expected 2, found 3",
    "The system’s compendia": expect.stringMatching(/^Expected \d+, found \d+$/),
    "Success Range · Cards and their dialogs": expect.stringMatching(/^RangeError/),
  });
  expect(report).not.toMatch(/Sample|secret/);
  await api(gm, "narrate", "The tab still takes commands.");
});
