import type { Entry } from "../../../rules/ledger/entry.ts";
import { idOf } from "../../../rules/ledger/keys.ts";
import { welcome } from "../../commands/support/party.ts";
import { allActors, ledgerOf, partyActor } from "../../data/actors.ts";
import type { AnyActor } from "../../data/types.ts";
import type { Game, Sample } from "../../game.ts";
import { line, t } from "../../platform/language.ts";
import { selfCheck, TEMPORARY_PARTY } from "../../platform/self-check.ts";
import { templatePath } from "../../platform/system.ts";
import { entryTypeOf } from "../../registry.ts";
import { openCard } from "../chat/card-window.ts";
import { openArchive } from "../dialogs/archive-form.ts";
import { askWhoRolls } from "../start-roll.ts";
import { clearUp, temporary } from "./documents.ts";
import { expect, type Check } from "./expect.ts";
import { tour } from "./screens.ts";

/** Calls the API. A check that goes on after its run has ended must not reach the real party. */
const call: Sample["call"] = (name, ...args) => {
  expect(!!selfCheck.game);
  return Object(selfCheck.api)[name](...args);
};

async function tourSheets(documents: readonly { sheet: unknown }[]): Promise<void> {
  for (const { sheet } of documents) await tour(Object(sheet).render({ force: true }));
}

/** Draws an entry's card, and the offer that a player would get in its place if it were hidden. */
async function drawCards(actor: AnyActor, entry: Entry): Promise<void> {
  const { card, offer } = entryTypeOf(entry);
  const id = idOf(entry);
  if (card) await tour(openCard(id));
  const view = offer?.card.view({ actor, ledger: ledgerOf(actor), entry, id, inChat: false });
  if (offer && view)
    await foundry.applications.handlebars.renderTemplate(templatePath(offer.card.template), Object(view));
}

/** Plays a game with a party of its own, and draws its screens. */
export function gameChecks(played: Game): Check[] {
  const actors: Sample["actors"] = [];
  let combat: Combat.Stored;
  const named = (name: string): string => line(t(`Game.${played.id}`), name);
  return [
    [
      named(t("SelfCheck.create")),
      async () => {
        selfCheck.game = played.id;
        await clearUp();
        const party = await temporary("Actor", { _id: TEMPORARY_PARTY, type: "party" });
        await temporary("Actor", { type: "person" });
        const { type: character } = played.characters;
        const items = Object.keys(played.items).map((type) => ({ type, name: type }));
        for (const type of [character, character, ...Object.keys(played.actors)])
          actors.push(await temporary("Actor", { type, items: type === character ? items : [] }));
        // An encounter of a scene that nobody views is in nobody's tracker.
        const scene = await temporary("Scene", { active: false, navigation: false });
        combat = await temporary("Combat", { scene: scene.id });
        await welcome();
        await openArchive(party);
        await askWhoRolls(actors, { skill: "" }, false);
        await tourSheets(allActors().filter((actor) => !actor.items.size));
      },
    ],
    [
      named(t("SelfCheck.play")),
      async () => {
        const item = Object.keys(played.items).find((type) => played.items[type]?.counted);
        await call("narrate", "1");
        await call("request", "1");
        await call("give", actors[1], actors[0], item);
        await played.playSample?.({ call, actors, combat });
        expect(combat.round > 0 && combat.turn === null);
      },
    ],
    [named(t("SelfCheck.icons")), () => expect(!!actors[0]?.statuses.size)],
    [
      named(t("SelfCheck.sheets")),
      () => tourSheets([partyActor(), actors[0], ...(actors[0]?.items ?? [])].map(Object)),
    ],
    [
      named(t("SelfCheck.tracker")),
      () => {
        selfCheck.combat = combat;
        return tour(ui.combat?.renderPopout());
      },
    ],
    [
      named(t("SelfCheck.cards")),
      async () => {
        await call("endFight", combat);
        for (const actor of allActors()) for (const entry of ledgerOf(actor).live) await drawCards(actor, entry);
      },
    ],
  ];
}
