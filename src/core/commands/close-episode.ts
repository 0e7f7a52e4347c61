import * as v from "valibot";
import { closedTitles, episodeId, unfinishedClose } from "../../rules/episodes/episodes.ts";
import { flag, LIMITS, quote } from "../../rules/input.ts";
import type { Draft } from "../../rules/ledger/entry.ts";
import { idOf, nonceOf } from "../../rules/ledger/keys.ts";
import { Episode } from "../../rules/ledger/kinds.ts";
import { option, parseOptions, textOption, type Given } from "../../rules/options.ts";
import { refuse } from "../../rules/refusal.ts";
import { Share, Trade } from "../../rules/table/trades.ts";
import { allActors, ledgerOf, partyLedger } from "../data/actors.ts";
import { locate } from "../data/entries.ts";
import { cutWorld, lapsableThings } from "../data/episode-cut.ts";
import { serverCopy } from "../data/server-copy.ts";
import type { AnyActor } from "../data/types.ts";
import { t } from "../platform/language.ts";
import { post } from "./support/chat.ts";
import { command } from "./support/command.ts";
import { finishClose } from "./support/episode-closing.ts";
import { findParty } from "./support/party.ts";
import { requireGM } from "./support/permissions.ts";
import { undoTrade } from "./support/trading.ts";
import { write } from "./support/transaction.ts";

const OPTIONS = v.object({
  title: textOption("title", LIMITS.name),
  /** The ids of the open things to let lapse, or `true` for all that may. */
  lapse: option((given: readonly string[] | boolean) => (Array.isArray(given) ? given : flag(given, "lapse"))),
});

/** The ids that lapse. Any entry of an open action stands for it. */
function lapsingIds(lapse: readonly string[] | boolean = false): string[] {
  if (!lapse) return [];
  const ids = new Set(lapsableThings().map(({ id }) => id));
  if (lapse === true) return [...ids];
  const named = lapse.flatMap((given) => {
    const found = locate(given);
    const root = found?.ledger.root(found.entry);
    if (root && ids.has(idOf(root))) return idOf(root);
    // A try that was cut off may have taken this offer back.
    return Trade.is(root) && !found?.ledger.isLive(root) ? [] : refuse("notLapsable", { value: quote(given) });
  });
  return [...new Set(named)];
}

/** Takes back the offers of items among these ids, so that nothing is left set aside. It resolves to the other ids. */
async function withdrawOffers(ids: readonly string[]): Promise<string[]> {
  const others = [];
  for (const id of ids) {
    const found = locate(id);
    if (!found || !Trade.is(found.entry)) others.push(id);
    // A full ledger takes no undo, so there the offer carries over.
    else if (partyLedger().entries.length < LIMITS.entries) await undoTrade(found);
  }
  return others;
}

function draftEpisode(number: number, title: string, lapsed: string[]): Draft {
  const cuts = cutWorld(lapsed).filter(({ ledger }) => ledger.entries.length);
  return Episode.draft({
    slot: episodeId(number),
    rider: true,
    text: title,
    number,
    upTo: Object.fromEntries(cuts.map(({ ledger }) => [ledger.uuid, ledger.entries.at(-1)?.at ?? 0])),
    carried: cuts.flatMap(({ carried }) => Array.from(carried, nonceOf)),
    lapsed,
  });
}

/** Whether nothing has been written since the last close. */
function isNewEpisodeEmpty(): boolean {
  return allActors().every((actor) => {
    const { checkpoint, live } = ledgerOf(actor);
    const since = checkpoint?.at ?? partyLedger().checkpoint?.at ?? 0;
    return live.every((entry) => entry.at <= since);
  });
}

/** The keys of the party's entries that decide who won a trade, in their stored order. */
function claimKeys(source: unknown): string[] {
  const stored = Object.entries(Object(source).system.ledger);
  return stored.flatMap(([key, json]) => (/"claims?":/.test(String(json)) ? key : []));
}

/** A close makes each trade's outcome final, and a tab that has missed one would misjudge those after it. */
async function requireEveryTrade(party: AnyActor): Promise<void> {
  if (!claimKeys(party._source).length && !allActors().some((actor) => ledgerOf(actor).all(Share).length)) return;
  const stored = claimKeys(await serverCopy(party));
  const known = claimKeys(party._source);
  if (stored.some((key, index) => key !== known[index])) refuse("tradesUnseen");
}

/** Closes the running episode, or finishes a close that was cut short. It resolves to the episode's id. */
export const closeEpisode = command(async (given?: Given<typeof OPTIONS>): Promise<string> => {
  requireGM();
  const options = parseOptions(OPTIONS, given);
  const party = await findParty();
  await requireEveryTrade(party);
  const closed = closedTitles(ledgerOf(party));
  const titleOf = (number: number): string => options.title ?? t("Episode.numbered", { number });
  const begun = unfinishedClose(ledgerOf(party));
  const isRepeat = !begun && closed.at(-1) === titleOf(closed.length) && isNewEpisodeEmpty();
  const number = closed.length + (isRepeat ? 0 : 1);
  if (!isRepeat) {
    if (!begun)
      await write(party, draftEpisode(number, titleOf(number), await withdrawOffers(lapsingIds(options.lapse))));
    // If there is none by now, another GM has finished it.
    const close = unfinishedClose(ledgerOf(party));
    if (close?.number === number) await finishClose(close);
  }
  const { checkpoint } = ledgerOf(party);
  if (checkpoint) await post(party, checkpoint);
  return episodeId(number);
});
