import { readFileSync } from "node:fs";
import type { Locator } from "@playwright/test";
import { readJson } from "../../../tools/files.ts";
import { flatten } from "../../../tools/language.ts";
import { readManifest } from "../../../tools/manifest.ts";
import { expect, test, type Table } from "../../support/index.ts";
import { api, button, card, expectState, openSheet, rollSkill } from "../../support/play.ts";
import { Guide } from "./guide.ts";
import { outOfReach, spillingText, wording } from "./measures.ts";
import { onEveryScreen } from "./tour.ts";

const LETTERS = "åƀçðéƒĝĥîĵķļɱñöþǫŕšţûṽŵẋýž";

/** Still readable, but with no plain letter left outside a `{slot}`. */
function pseudo(text: string) {
  return text.replace(/\{\w+\}|[a-z]/gi, (match) => {
    if (match.length > 1) return match;
    const letter = LETTERS[match.toLowerCase().charCodeAt(0) - 97]!;
    return match < "a" ? letter.toUpperCase() : letter;
  });
}

const PSEUDO = "en-XA";

/** A browser profile that has chosen a listed language, or the pseudo-language. */
function translated({ url }: Table, lang = PSEUDO) {
  const english = readFileSync(new URL("../../../lang/en.json", import.meta.url), "utf8");
  const strings: unknown = JSON.parse(english, (_, value) => (typeof value === "string" ? pseudo(value) : value));
  const stored = { "practice.languages": { [PSEUDO]: strings }, "core.language": lang };
  const localStorage = Object.entries(stored).map(([name, value]) => ({ name, value: JSON.stringify(value) }));
  return { storageState: { cookies: [], origins: [{ origin: new URL(url).origin, localStorage }] } };
}

const listed = (wanted: string) => readManifest().languages.find(({ lang }) => lang === wanted);
const [german, japanese] = [listed("de"), listed("ja")];

/** The few words that Japanese writes in Latin letters, such as "GM". */
const LATIN = new Set(
  [...flatten(japanese ? readJson(japanese.path) : {}).values()].flatMap(
    (text) => text.replace(/\{\w+\}/g, " ").match(/[a-z]+/gi) ?? [],
  ),
);

/** Users' names, BBCode, and the lists and times that the browser words: to it, this language is a kind of English. */
const NOT_OURS = /Gamemaster|Player \d|\[\/?b\]|\band\b|this minute|\d+ minutes? ago|\w{3} \d+, \d{4}, [\d:]+\s[AP]M/g;

/** These show the compendia's own text, which is content and not interface. */
const SHOWS_PACKS = /readyMade|creation/;
const PACK_TEXT = `Promise.all(game.packs.filter(({ documentName }) => /Actor|Item/.test(documentName)).map((pack) => pack.getDocuments()))
  .then((packs) => JSON.stringify(packs.flat().map(({ name, system }) =>
    [name, system.race, system.training, system.story, system.description, system.gift, system.giftText])))`;

const PHONE = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true };

async function misfits(screen: Locator) {
  return [...(await screen.evaluateAll(spillingText)), ...(await screen.evaluateAll(outOfReach))];
}

// German has the longest words.
if (german) {
  onEveryScreen("on a phone in German, every screen fits and can be reached", {
    join: (table) => ({ ...translated(table, german.lang), ...PHONE }),
    faults: misfits,
  });
}

// A tour is slow, so one serves for both. English stands out in Japanese as it does in the pseudo-language.
onEveryScreen(
  `on a phone in ${japanese ? "Japanese" : "another language"}, every screen fits, can be reached, and shows no key or English`,
  {
    join: (table) => ({ ...translated(table, japanese?.lang), ...PHONE }),
    say: pseudo,
    async faults(screen, name) {
      const content = SHOWS_PACKS.test(name) ? await screen.page().evaluate<string>(PACK_TEXT) : "";
      const isEnglish = (text: string) =>
        text
          .replace(NOT_OURS, "")
          .match(/[a-z]+/gi)
          ?.some((word) => !content.includes(word) && !LATIN.has(word));
      const untranslated = (await screen.evaluateAll(wording)).filter(
        (text) => isEnglish(text) || /\{\w*\}/.test(text),
      );
      return [...untranslated.map((text) => `"${text}" is not translated`), ...(await misfits(screen))];
    },
  },
);

test.describe("under translated names", () => {
  test.use({ world: { empty: true } });

  test("rolling, first aid and Wealth keep their rules", { tag: "@faults" }, async ({ table }) => {
    const page = await table.join("Gamemaster", translated(table));
    const [melee, aid, wealth] = [pseudo("Melee"), pseudo("First Aid"), pseudo("Wealth")];
    await new Guide(page, "Gamemaster", async () => {}).create({ name: "Hero", type: "adventurer" });
    await api(page, "set", "Hero", { fatigue: 6, skills: { [melee]: 4, [aid]: 4, [wealth]: 2 } });
    const sheet = await openSheet(page, "Hero");

    const swing = await rollSkill(sheet, melee, [2, 3]);
    await expect(card(page, swing)).toContainText(pseudo("Success"));
    await expectState(page, "Hero", { wounds: [{ stabilised: false }] });

    await rollSkill(sheet, aid, [3, 4], { [pseudo("Wound to stabilise")]: `Hero: ${pseudo("Injured")}` });
    await expectState(page, "Hero", { wounds: [{ stabilised: true }] });

    const purchase = await rollSkill(sheet, `${wealth} 2`, [6, 5], {});
    await expect(card(page, purchase)).toContainText(pseudo("Overspent"));
    await expect(button(card(page, purchase), new RegExp(pseudo("Push hard")))).toHaveCount(0);
    await expectState(page, "Hero", { skills: { [wealth]: 1 } });
  });
});
