import type * as globals from "../../practice/client/globals.ts";

// Runs inside the page, so nothing here may use an import or anything outside its own function.

declare const { game, getDocumentClass, fromUuidSync }: typeof globals;
declare const Roll: new (formula: string) => { toMessage(): Promise<{ id: string }> };

export interface Instruments {
  /** A new adventurer whose ledger repeats a played evening until it has this many entries. Resolves to its UUID. */
  veteran(entries: number): Promise<string>;
  plainRoll(): Promise<number>;
  roll(uuid: string): Promise<number>;
  settle(uuid: string): Promise<number>;
  openSheet(uuid: string, tab: string): Promise<number>;
  /** Builds an actor from entries that no cache has seen, and keeps it in memory. */
  coldReplay(entries: number): number;
  /** Makes the source for `coldReplay` ahead of it, so that the strings are not counted as its memory. */
  stage(entries: number): void;
  sizes(uuid: string): Promise<{ card: number; entry: number }>;
}

export async function instrument(): Promise<Instruments> {
  const api = Reflect.get(Object(game.system), "api");
  const Actor = getDocumentClass("Actor");
  const actorAt = (uuid: string): InstanceType<typeof Actor> => Object(fromUuidSync(uuid));
  const ledgerOf = (uuid: string): Record<string, string> => Reflect.get(Object(actorAt(uuid).system), "ledger");
  const drawn = (selector: string): Promise<void> =>
    new Promise((resolve) => {
      // Asking for the height makes the browser lay it out.
      const check = (): void =>
        void (document.querySelector<HTMLElement>(selector)?.offsetHeight && (watcher.disconnect(), resolve()));
      const watcher = new MutationObserver(check);
      watcher.observe(document.body, { subtree: true, childList: true, attributes: true });
      check();
    });
  const timed = async (work: () => Promise<unknown>): Promise<number> => {
    await new Promise((resolve) => setTimeout(resolve, 40));
    const start = performance.now();
    await work();
    return performance.now() - start;
  };
  const cardOf = (id: string): string => `#chat [data-entry="${id}"] .ff-card`;

  const model = await Actor.create({ name: "Model", type: "adventurer" });
  if (!model) throw new Error("The benchmark could not create an actor.");
  await api.set(model, { fatigue: 3, skills: { Melee: 3, Lore: 2 } });
  for (const [skill, dice, option] of [
    ["Melee", [3, 4]],
    ["Melee", [6, 4], "push"],
    ["Lore", [6, 5], "hard"],
    ["Lore", [2, 4]],
    ["Melee", [6, 5], "twist"],
  ] as const) {
    const id = await api.roll(model, skill, { dice, modifier: 1, text: "Before the gate closes" });
    if (option) await api.choose(id, option, { text: "The rope is lost" });
  }
  await api.roll(model, "Melee", { dice: [3, 2], experience: true });
  await api.rest(model, "long");
  const evening = Object.entries(ledgerOf(model.uuid));
  const nonces = new RegExp(evening.map(([key]) => key.split("~")[1]).join("|"), "g");

  let repeats = 0;
  const sourceFor = (entries: number): Record<string, unknown> => {
    const _id = `bench${String(++repeats).padStart(11, "0")}`;
    const ledger: Record<string, string> = {};
    for (let count = 0; count < entries; repeats++) {
      const fresh = (text: string): string =>
        text.replace(nonces, (nonce) => nonce.slice(0, 6) + repeats.toString(36).padStart(4, "0"));
      for (const [key, json] of evening.slice(0, entries - count)) {
        ledger[fresh(key)] = JSON.stringify({ ...JSON.parse(fresh(json)), on: `Actor.${_id}`, at: 1e12 + count++ });
      }
    }
    // Through JSON, as it comes from a server.
    return JSON.parse(
      JSON.stringify({ ...model.toObject(), _id, system: { ...Object(model.toObject().system), ledger } }),
    );
  };

  const kept: unknown[] = [];
  let staged: Record<string, unknown> | undefined;
  return {
    veteran: async (entries) => (await Actor.create(sourceFor(entries), { keepId: true }))?.uuid ?? "",
    plainRoll: () => timed(async () => drawn(`#chat [data-message-id="${(await new Roll("2d6").toMessage()).id}"]`)),
    async roll(uuid) {
      const time = await timed(async () => drawn(cardOf(await api.roll(uuid, "Melee"))));
      await api.undo(uuid);
      return time;
    },
    async settle(uuid) {
      const card = cardOf(await api.roll(uuid, "Athletics", { dice: [6, 5] }));
      await drawn(card);
      const time = await timed(
        () => (
          document.querySelector<HTMLElement>(`${card} [data-action="push"]`)?.click(),
          drawn(`${card}[data-outcome="push"]`)
        ),
      );
      await api.rest(uuid, "long");
      return time;
    },
    async openSheet(uuid, tab) {
      const sheet = Object(actorAt(uuid).sheet);
      sheet.tabGroups.primary = tab;
      const time = await timed(
        async () => (await sheet.render({ force: true }), drawn(`.sheet .tab.active[data-tab="${tab}"]`)),
      );
      await sheet.close();
      return time;
    },
    stage: (entries) => void kept.push((staged = sourceFor(entries))),
    coldReplay(entries) {
      const start = performance.now();
      const actor = new Actor(staged);
      const time = performance.now() - start;
      if (Object(actor.system).parsedLedger.live.length !== entries)
        throw new Error("The replay did not read every entry.");
      kept.push(actor);
      return time;
    },
    async sizes(uuid) {
      // A hidden attack with every source of modifier, which spends an experience, wounds, and raises a level.
      const foe = await Actor.create({ name: "Troll", type: "foe" });
      const items = [
        { name: "Good axe", type: "gear", system: { quality: "good" } },
        { name: "Stout", type: "trait" },
      ];
      await actorAt(uuid).createEmbeddedDocuments("Item", items);
      await api.adjust([uuid], { experience: 1, wounds: 1, group: "physical", fatigue: 13 });
      const brought = { modifier: 1, experience: true, gear: ["Good axe"], traits: ["Stout"] };
      const id = await api.roll(uuid, "Melee", { ...brought, dice: [6, 6], target: foe, mode: "gm" });
      const entry = new TextEncoder().encode(ledgerOf(uuid)[id.split("#")[1]]).length;
      await api.roll(uuid, "Melee", { text: "«&»".repeat(600) });
      return {
        entry,
        card: new TextEncoder().encode(JSON.stringify(game.messages.contents.at(-1)?.toObject())).length,
      };
    },
  };
}

export async function timeNewestCard(): Promise<number> {
  const message = game.messages.contents.at(-1);
  const start = performance.now();
  for (let count = 0; count < 20; count++) await message?.renderHTML();
  return (performance.now() - start) / 20;
}
