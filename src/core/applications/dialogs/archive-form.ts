import { formatPost } from "../../../rules/table/post-text.ts";
import { loadPastHistory } from "../../data/archive.ts";
import { isListed, nameOf } from "../../data/secrets.ts";
import type { AnyActor } from "../../data/types.ts";
import { line, plural, t } from "../../platform/language.ts";
import { historyText } from "../sheets/history.ts";
import { openForm } from "./form-window.ts";
import { STAY } from "./form.ts";
import type { Values } from "./values.ts";

const PAGE = 15;

/** Text as a search compares it: without case or accents. */
function searchable(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/\p{Mark}/gu, "")
    .toLocaleLowerCase(game.i18n.lang);
}

/** Opens an actor's closed episodes, to read, search and save as text. */
export async function openArchive(actor: AnyActor): Promise<void> {
  const { entries, isIncomplete } = await loadPastHistory(actor);
  const clock = new Intl.DateTimeFormat(game.i18n.lang, { dateStyle: "medium", timeStyle: "short" });
  const rows = entries
    .filter(({ ledger, entry }) => isListed(ledger, entry))
    .map((found) => {
      const { text, detail } = historyText(found, clock);
      const whole = line(text, detail);
      return { episode: String(found.number), text: whole, searched: searchable(whole) };
    });
  const titles = new Map(entries.map(({ number, title }) => [String(number), title]));
  const episodes = [
    { value: "", label: t("Episode.all") },
    ...Array.from(titles, ([value, label]) => ({ value, label })),
  ];
  const matching = (values: Values): string[] => {
    const words = searchable(values.text("search")).split(/\s+/);
    const isWanted = ({ episode, searched }: (typeof rows)[number]): boolean =>
      [episode, ""].includes(values.text("episode")) && words.every((word) => searched.includes(word));
    return rows.filter(isWanted).map(({ text }) => text);
  };
  // A new search starts at its first page.
  const searchOf = (values: Values): string => `${values.text("episode")} ${values.text("search")}`;
  let turned = { search: "", page: 0 };
  const pageOf = (values: Values): number => (turned.search === searchOf(values) ? turned.page : 0);
  const title = t("Episode.pastOf", { name: nameOf(actor) });
  return openForm({
    id: `archive-${actor.uuid}`,
    title,
    width: 560,
    actions: {
      save(values) {
        const text = formatPost({ title, lines: matching(values) }, "plain");
        foundry.utils.saveDataToFile(text, "text/plain", `${title}.txt`);
      },
      turnPage: (values, step) => (turned = { search: searchOf(values), page: pageOf(values) + Number(step) }),
    },
    partial: "ff-archive",
    view(values) {
      const [found, page] = [matching(values).reverse(), pageOf(values)];
      return {
        episodes,
        legend: plural("Episode.found", found.length),
        rows: found.slice(page * PAGE, (page + 1) * PAGE),
        page: page + 1,
        hasOlder: found.length > (page + 1) * PAGE,
        isIncomplete,
      };
    },
    // The list follows the fields as they are typed, so Enter only has to leave the window open.
    submit: async () => STAY,
  });
}
