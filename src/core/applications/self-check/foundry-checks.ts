import { idOf } from "../../../rules/ledger/keys.ts";
import { Narration } from "../../../rules/table/kinds.ts";
import { setEffect } from "../../commands/set-effect.ts";
import { write } from "../../commands/support/transaction.ts";
import { readArchived, writeArchived } from "../../data/archive-pack.ts";
import { hideFor, recipientsOf } from "../../data/secrets.ts";
import { serverCopy } from "../../data/server-copy.ts";
import type { AnyActor } from "../../data/types.ts";
import { rollDice } from "../../platform/dice.ts";
import { addingChange, deletions, effectData, MODES } from "../../platform/generation.ts";
import { line, t } from "../../platform/language.ts";
import { selfCheck, TEMPORARY, TEMPORARY_PARTY } from "../../platform/self-check.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { actorTypeOf, defaultGame } from "../../registry.ts";
import { CARD_TAG } from "../chat/card-element.ts";
import { temporary, TEMPORARY_PACK } from "./documents.ts";
import { expect, type Check } from "./expect.ts";

const STORY = { text: "1", teller: "1" };

const read = (source: object, path: string): number => Number(foundry.utils.getProperty(source, path));
const keysOf = (actor: AnyActor): string[] => Object.keys(Object(actor._source.system).ledger);

/** Asks the server for its copy, which must have the same entries in the same order. */
async function expectStored(actor: AnyActor, count: number): Promise<void> {
  const stored = await serverCopy(actor.token?.parent ?? actor);
  expect(keysOf(actor).length, count);
  expect(JSON.stringify(stored).includes(JSON.stringify(Object(actor._source.system).ledger)));
}

/** What a ledger needs of Foundry. It is tried on an actor, and on an unlinked token's. */
function ledgerChecks(where: string, create: () => Promise<AnyActor>): Check[] {
  let actor: AnyActor;
  const checks: Check[] = [
    [
      t("SelfCheck.concurrent"),
      async () => {
        actor = await create();
        await Promise.all(Array.from({ length: 20 }, () => write(actor, Narration.draft(STORY), { chat: false })));
        await expectStored(actor, 20);
      },
    ],
    [
      t("SelfCheck.deletion"),
      async () => {
        await actor.update({ system: { ledger: { ...deletions(keysOf(actor)), [TEMPORARY]: "" } } });
        await expectStored(actor, 1);
      },
    ],
    [
      t("SelfCheck.handEdit"),
      async () => {
        const bar = actorTypeOf(actor)?.bars?.[0] ?? "";
        const path = `system.${bar}.value`;
        await actor.update({ [path]: 3 });
        await actor.modifyTokenAttribute(bar, 1, true);
        expect(read(actor, path), 4);
        expect(read(actor._source, path) < 3);
      },
    ],
  ];
  return checks.map(([name, run]) => [line(where, name), run]);
}

/** The assumptions about Foundry that no game has to itself. */
export function foundryChecks(): Check[] {
  const { type } = defaultGame().characters;
  let actor: AnyActor;
  return [
    [
      t("SelfCheck.newActor"),
      async () => {
        actor = await temporary("Actor", { type });
        expect(actor.items.size > 0 && actor.prototypeToken.actorLink);
      },
    ],
    ...ledgerChecks(t("SelfCheck.actor"), async () => actor),
    ...ledgerChecks(t("SelfCheck.token"), async () => {
      const { id } = await temporary("Actor", { type });
      const scene = await temporary("Scene", { active: false, navigation: false, tokens: [{ actorId: id }] });
      return Object(scene.tokens.contents[0]).actor;
    }),
    ...MODES.map((mode): Check => [
      line(t("SelfCheck.mode"), mode),
      async () => {
        const hide = hideFor(actor, { mode });
        await write(actor, Narration.draft({ ...STORY, hide }), await rollDice([6, 6], true));
        const { whisper, blind, rolls } = Object(selfCheck.message);
        expect(`${whisper}` === `${recipientsOf(hide)}`);
        expect(blind, mode === "blind");
        expect(rolls[0].dice[0].results.length, 2);
      },
    ]),
    [
      t("SelfCheck.message"),
      async () => {
        const entry = idOf(await write(actor, Narration.draft(STORY), { chat: false }));
        const message = await temporary("ChatMessage", { type: "entry", system: { entry }, whisper: [game.user.id] });
        expect(!!(await message.renderHTML()).querySelector(`${CARD_TAG} button`));
      },
    ],
    [
      t("SelfCheck.redraw"),
      async () => {
        const sheet = await Object(actor.sheet).render({ force: true });
        const input = sheet.element.querySelector("[name=name]");
        await actor.update({ name: TEMPORARY });
        await sheet.render();
        expect(input.isConnected && input.value === TEMPORARY);
      },
    ],
    [
      t("SelfCheck.copy"),
      async () => {
        const { items } = await temporary("Actor", { type, items: actor.toObject().items });
        expect(items.filter(({ id }) => actor.items.has(id ?? "")).length, actor.items.size);
      },
    ],
    [
      t("SelfCheck.import"),
      async () => {
        const [json, count] = [JSON.stringify(actor), keysOf(actor).length];
        await write(actor, Narration.draft(STORY), { chat: false });
        await actor.importFromJSON(json);
        await expectStored(actor, count);
      },
    ],
    [
      t("SelfCheck.effect"),
      async () => {
        const item = Object(actor.items.contents[0]);
        await setEffect(item, { id: await setEffect(item, { name: "1", bonus: 1, rounds: 2 }), bonus: 2 });
        const data = { name: "1", ...effectData({ changes: [addingChange("system.format", 1)] }) };
        await actor.createEmbeddedDocuments("ActiveEffect", [data]);
        expect(read(actor, "system.bonus.all"), 2);
        expect(read(actor, "system.format"), read(actor._source, "system.format"));
      },
    ],
    [
      t("SelfCheck.worldPack"),
      async () => {
        await writeArchived(TEMPORARY, TEMPORARY_PARTY, "1", TEMPORARY_PACK);
        const [found] = await readArchived({ _id__in: [TEMPORARY_PARTY] }, TEMPORARY_PACK);
        expect(found?.json === "1" && found.created > 0);
      },
    ],
    [
      t("SelfCheck.systemPacks"),
      async () => {
        for (const { name } of game.system.packs) {
          const pack = Object(game.packs.get(`${SYSTEM_ID}.${name}`));
          expect((await pack.getDocuments()).length, pack.index.size || 1);
        }
      },
    ],
    [
      t("SelfCheck.menus"),
      async () => {
        for (const [key, menu] of game.settings.menus)
          if (/^fail-forward\.(?!selfCheck)/.test(key)) await new (Object(menu).type)().render();
      },
    ],
  ];
}
