import { formatPost } from "../../../rules/table/post-text.ts";
import { markRead } from "../../commands/mark-read.ts";
import { saveRecap } from "../../commands/save-recap.ts";
import { loadNews } from "../../data/news.ts";
import { readEpisodes } from "../../data/reads.ts";
import { entriesIn, episodeNumber, loadEpisode, recapPost, tell, type Recap, type ToldPart } from "../../data/recap.ts";
import { faceOf } from "../../data/secrets.ts";
import { t } from "../../platform/language.ts";
import { notify } from "../../platform/markup.ts";
import { compact, type Button } from "../../views/widgets.ts";
import { tryOrNotify } from "../buttons.ts";
import { refreshAll } from "../refresh.ts";
import { openCopyText } from "./copy-form.ts";
import { select } from "./fields.ts";
import { openForm } from "./form-window.ts";
import { Focus, type Section } from "./form.ts";

const PAGE = 40;

function sectionOf({ actor, text, story, lines = [] }: ToldPart): Section {
  const passage = { img: actor && faceOf(actor), icon: "fa-feather-pointed" };
  return { passage: { ...passage, parts: compact(story), detail: text }, rows: lines };
}

/** One page of a recap, and whether another follows. It tells no more than that. */
function pageOf(recap: Recap, page: number): { sections: Section[]; hasMore: boolean } {
  const parts: ToldPart[] = [];
  for (const part of tell(entriesIn(recap))) if (parts.push(part) > (page + 1) * PAGE) break;
  const sections = parts.slice(page * PAGE, (page + 1) * PAGE).map(sectionOf);
  return {
    sections: parts.length ? sections : [{ rows: [t("Recap.empty")] }],
    hasMore: parts.length > (page + 1) * PAGE,
  };
}

const NEWS = "news";
let newsOpened = 0;

/** Opens the recaps, at this news, or else at the latest episode that has something to tell. */
export async function openRecap(news?: Recap): Promise<void> {
  let [recap, page] = [news ?? (await loadEpisode(episodeNumber(null))), 0];
  /** The episode's number, or 0 for the news. */
  let number = news ? 0 : episodeNumber(null);
  // The view loads it.
  const latest = !news && tell(entriesIn(recap)).next().done ? readEpisodes().at(-1)?.id : "";
  const show = async (wanted: number): Promise<void> => {
    const loaded = news && !wanted ? news : await loadEpisode(wanted);
    if (wanted === number) [recap, page] = [loaded, 0];
    refreshAll();
  };
  return openForm({
    id: news ? `news-${++newsOpened}` : "recap",
    title: t("Recap.title"),
    width: 560,
    values: { episode: news ? NEWS : latest },
    actions: {
      turnPage(_values, step) {
        page += Number(step);
        // It is at the top, where the new page begins.
        return new Focus("episode");
      },
      copy: () => openCopyText(`recap-${recap.title}`, (format) => formatPost(recapPost(recap), format)),
      async save(values) {
        await saveRecap(values.optional("episode"));
        notify("info", t("Recap.saved", { title: recap.title }));
      },
    },
    view(values) {
      const closed = readEpisodes().map(({ id, title }) => ({ value: id, label: title }));
      const episodes = compact(
        news && { value: NEWS, label: news.title },
        { value: "", label: t("Recap.running", { number: closed.length + 1 }) },
        ...closed.reverse(),
      );
      const wanted = values.text("episode") === NEWS ? 0 : episodeNumber(values.optional("episode"));
      if (wanted !== number) void tryOrNotify(() => show((number = wanted)));
      const { sections, hasMore } = pageOf(recap, page);
      return {
        banner: recap.title,
        sections: [{ rows: [select("episode", t("Episode.one"), episodes)] }, ...sections],
        warnings: compact(recap.isIncomplete && t("Recap.missing")),
        extras: compact<Button>(
          page > 0 && { action: "turnPage", value: "-1", label: t("History.olderPage") },
          hasMore && { action: "turnPage", value: "1", label: t("History.newerPage") },
          { action: "copy", label: t("Copy.title") },
          number > 0 && game.user.isGM && { action: "save", label: t("Recap.save") },
        ),
        submit: t("Recap.done"),
      };
    },
    submit: async () => undefined,
  });
}

export async function readNews(): Promise<void> {
  await openRecap(await loadNews());
  await markRead();
}
