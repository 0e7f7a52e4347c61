import { closedTitles, episodeId } from "../../rules/episodes/episodes.ts";
import { entriesAfter } from "../../rules/episodes/spans.ts";
import { oneOf, quote } from "../../rules/input.ts";
import { inOrder, type Entry } from "../../rules/ledger/entry.ts";
import { Episode } from "../../rules/ledger/kinds.ts";
import type { Ledger } from "../../rules/ledger/ledger.ts";
import { refuse } from "../../rules/refusal.ts";
import { RollRequest } from "../../rules/table/kinds.ts";
import { formatPost, POST_FORMATS, type Post, type PostFormat } from "../../rules/table/post-text.ts";
import type { RecapPart } from "../entry-type.ts";
import { t } from "../platform/language.ts";
import { entryTypeOf } from "../registry.ts";
import { compact } from "../views/widgets.ts";
import { allActors, partyActor, partyLedger } from "./actors.ts";
import { latestShares, loadedLedgers, lostShares } from "./archive.ts";
import { archivedShare } from "./archived-shares.ts";
import { labelled } from "./descriptions.ts";
import { linkLabels } from "./links.ts";
import { exposesCombatant, isPublic, nameOf } from "./secrets.ts";
import type { AnyActor, Located } from "./types.ts";

// A stretch of play as a story. It is the same for every reader, because it holds only what is public.

/** A stretch of play. Each ledger keeps its own time, so its bounds are given by an actor's UUID. */
export interface Recap {
  title: string;
  after(uuid: string): number;
  upTo?(uuid: string): number;
  /** The user whose own entries are no news. */
  reader?: string;
  /** Archived ledgers that no actor leads to any more. */
  lost?: Ledger[];
  /** Some of the archive could not be found. */
  isIncomplete?: boolean;
}

/** A part of a recap, with its actor's name in its text. The party's have no actor. */
export interface ToldPart extends RecapPart {
  actor?: AnyActor;
}

/** The number of an episode, from its id. Without an id it is the running one. */
export function episodeNumber(id: unknown): number {
  const running = closedTitles(partyLedger()).length + 1;
  const index = closedTitles(partyLedger()).findIndex((_, each) => episodeId(each + 1) === id);
  return id === null || id === undefined ? running : index + 1 || refuse("unknownEpisode", { value: quote(id) });
}

/** Loads an episode. It runs from one close to the next, so what was carried over is told where it happened. */
export async function loadEpisode(number: number): Promise<Recap> {
  const party = partyActor();
  const title = closedTitles(partyLedger())[number - 1];
  const actors = title === undefined ? compact(party) : allActors();
  const shares = await Promise.all(actors.map((actor) => latestShares(actor, (share) => share.number < number)));
  const closes = (party ? loadedLedgers(party) : []).flatMap((ledger) => ledger.all(Episode));
  const [before, close] = [number - 1, number].map((wanted) => closes.find((each) => each.number === wanted));
  const lost: Ledger[] = [];
  // What was open at the close is archived with a later one.
  for (let each = number; each <= closedTitles(partyLedger()).length; each++) lost.push(...(await lostShares(each)));
  return {
    title: title ?? t("Recap.running", { number }),
    after: (uuid) => before?.upTo[uuid] ?? -1,
    upTo: title === undefined ? undefined : (uuid) => close?.upTo[uuid] ?? -1,
    lost,
    isIncomplete: shares.flat().includes(undefined),
  };
}

/** The entries in a stretch, in order: at most the latest `most` of each ledger. */
export function entriesIn({ after, upTo, reader, lost = [] }: Recap, most?: number): Located[] {
  return allActors()
    .flatMap((actor) =>
      // The party stands in for an actor that is gone.
      [...loadedLedgers(actor), ...(actor === partyActor() ? lost : [])].flatMap((ledger) => {
        const last = upTo?.(ledger.uuid) ?? Infinity;
        // A restored backup may hold an older state of what was archived, so the first archived copy is the one told.
        const holder = ({ key }: Entry): Ledger =>
          lost.find((each) => each.uuid === ledger.uuid && each.get(key)) ?? ledger;
        return entriesAfter(ledger, after(ledger.uuid), most)
          .filter((entry) => entry.at <= last && entry.by !== reader && ledger.owns(entry) && holder(entry) === ledger)
          .map((entry) => ({ actor, ledger, entry }));
      }),
    )
    .sort((a, b) => inOrder(a.entry, b.entry));
}

/** Tells some entries. A follow-up brings in the entry that it follows, so a roll that is settled later is told again. */
export function* tell(entries: readonly Located[]): Generator<ToldPart> {
  const seen = new Set<Entry>();
  let asked: string | undefined;
  for (const { actor, ledger, entry: written } of entries) {
    const isShown = (entry: Entry): boolean => ledger.isLive(entry) && isPublic(ledger, entry);
    if (!isShown(written) || written.rider) continue;
    for (const entry of [ledger.root(written), written]) {
      const type = entryTypeOf(entry);
      if (!type.recap || seen.has(entry) || !isShown(entry) || exposesCombatant(actor, entry)) continue;
      seen.add(entry);
      if (RollRequest.is(entry)) asked = linkLabels(entry.text ?? "");
      const part = type.recap({ actor, ledger, entry }, !!entry.needs && entry.text === asked);
      if (!part) continue;
      const { tally, text = "", story = "", lines = [] } = part;
      const own = actor === partyActor() ? undefined : actor;
      const name = own
        ? nameOf(own, entry)
        : ledger.uuid !== actor.uuid && (entry.alias ?? archivedShare(ledger)?.name);
      yield {
        tally,
        actor: own,
        text: linkLabels(name && text ? labelled(name, text) : text),
        story: linkLabels(story),
        lines: lines.map(linkLabels),
      };
    }
  }
}

export function recapPost(recap: Recap): Post {
  const paragraphs = [...tell(entriesIn(recap))].flatMap(({ text, story, lines = [] }) =>
    compact(text, story, ...lines),
  );
  return {
    title: recap.title,
    story: paragraphs.join("\n") || t("Recap.empty"),
    lines: compact(recap.isIncomplete && t("Recap.missing")),
  };
}

/** The API's `recap`. */
export async function readRecap(id?: string | null, format: PostFormat = "plain"): Promise<string> {
  const [number, known] = [episodeNumber(id), oneOf(format, "format", POST_FORMATS)];
  return formatPost(recapPost(await loadEpisode(number)), known);
}
