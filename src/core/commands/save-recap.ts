import { paragraphsOf } from "../../rules/table/post-text.ts";
import { episodeNumber, loadEpisode, recapPost } from "../data/recap.ts";
import { escapeText } from "../platform/markup.ts";
import { command } from "./support/command.ts";
import { createMissing } from "./support/create-missing.ts";
import { requireGM } from "./support/permissions.ts";

/** Foundry looks for links and rolls in each text node, so the signs that open them get nodes of their own. */
function paragraph(text: string): string {
  return `<p>${escapeText(text).replace(/&#(91|64);/g, "<span>$&</span>")}</p>`;
}

/** Saves an episode's recap as a journal entry that everyone can read, and resolves to its UUID. Saving again rewrites its page. */
export const saveRecap = command(async (id?: string | null): Promise<string> => {
  requireGM();
  const number = episodeNumber(id);
  const { title: name, story, lines } = recapPost(await loadEpisode(number));
  const _id = `ffRecap${String(number).padStart(9, "0")}`;
  const page = { _id, name, text: { content: [...paragraphsOf(story), ...lines].map(paragraph).join("") } };
  const journal = game.journal.get(_id);
  if (journal) {
    await journal.update({ name });
    if (journal.pages.has(_id)) await journal.updateEmbeddedDocuments("JournalEntryPage", [page]);
    else await journal.createEmbeddedDocuments("JournalEntryPage", [page], { keepId: true });
  } else {
    const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER };
    await createMissing("JournalEntry", game.journal, [{ _id, name, pages: [page], ownership }]);
  }
  return `JournalEntry.${_id}`;
});
