import { closedTitles } from "../../rules/episodes/episodes.ts";
import { lastActed } from "../../rules/episodes/spans.ts";
import { listed, plural, t } from "../platform/language.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import { compact } from "../views/widgets.ts";
import { allActors, ledgerOf, partyLedger } from "./actors.ts";
import { latestShares } from "./archive.ts";
import { entriesIn, tell, type Recap } from "./recap.ts";

// "Since you were last here": what others did after this user last played or last pressed Read, whichever is later.

/** The board counts no more than this many of the latest entries. */
const MOST_COUNTED = 60;

const joinedAt = Date.now();
/** When the user last did something before this visit. It is fixed for the visit, so that playing on does not lose the news. */
let leftAt: number | undefined;

/** For each ledger with entries, the time of its last. The user's flag keeps these, as pairs since a UUID has dots. */
export function ledgerEnds(): [string, number][] {
  return allActors().flatMap((actor) => {
    const last = ledgerOf(actor).entries.at(-1);
    return last ? [[actor.uuid, last.at]] : [];
  });
}

function news(): Recap {
  const { id } = game.user;
  const left = (leftAt ??= Math.max(
    lastActed(allActors().map(ledgerOf), joinedAt)[id] ?? 0,
    Math.min(joinedAt, partyLedger().checkpoint?.lastActed?.[id] ?? 0),
  ));
  const stored = game.user.getFlag(SYSTEM_ID, "read");
  const read = new Map(Array.isArray(stored) ? stored : []);
  return { title: t("Recap.news"), after: (uuid) => Math.max(left, read.get(uuid) ?? 0), reader: id };
}

/** "4 checks and 1 consequence", or nothing. It loads no archive, and reads only the end of each ledger. */
export function newsCount(): string {
  const recap = news();
  const entries = entriesIn(recap, MOST_COUNTED + 1);
  const counts = new Map<string, number>();
  for (const { tally } of tell(entries.slice(-MOST_COUNTED))) counts.set(tally, (counts.get(tally) ?? 0) + 1);
  const party = partyLedger();
  const { checkpoint } = party;
  const hasClosed = checkpoint && checkpoint.by !== recap.reader && checkpoint.at > recap.after(party.uuid);
  return listed(
    compact(
      hasClosed && t("Recap.closed", { title: closedTitles(party).at(-1) ?? "" }),
      ...Array.from(counts, ([tally, count]) => plural(`Recap.count.${tally}`, count)),
      entries.length > MOST_COUNTED && t("Recap.earlier"),
    ),
  );
}

/** Loads the news, with as much of the archive as it reaches back into. */
export async function loadNews(): Promise<Recap> {
  const recap = news();
  const isOld = ({ uuid }: { uuid: string }, last?: { at: number }): boolean =>
    (last?.at ?? Infinity) <= recap.after(uuid);
  const shares = await Promise.all(
    allActors()
      .filter((actor) => !isOld(actor, ledgerOf(actor).checkpoint))
      .map((actor) => latestShares(actor, ({ ledger }) => isOld(actor, ledger.entries.at(-1)))),
  );
  return { ...recap, isIncomplete: shares.flat().includes(undefined) };
}
