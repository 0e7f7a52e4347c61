import { closedTitles, unfinishedClose } from "../../../rules/episodes/episodes.ts";
import { closeEpisode } from "../../commands/close-episode.ts";
import { allActors, ledgerOf, partyLedger } from "../../data/actors.ts";
import { describeIfVisible, labelled } from "../../data/descriptions.ts";
import { cutWorld, lapsableThings, LONG_EPISODE, type Lapsable } from "../../data/episode-cut.ts";
import { nameOf } from "../../data/secrets.ts";
import { plural, t } from "../../platform/language.ts";
import type { Button, Row } from "../../views/widgets.ts";
import { openForm } from "./form-window.ts";
import type { Values } from "./values.ts";

/** How many open things get a box of their own. The older ones share one. */
const MOST_LISTED = 40;
/** The name of that box, as `ff-episode` has it. */
const OLDER = "older";

function thingText({ actor, ledger, entry }: Lapsable): string {
  return labelled(nameOf(actor), describeIfVisible(ledger, entry));
}

/** The GM's dialog that closes the episode, or finishes a close that was cut short. */
export function openCloseEpisode(): Promise<void> {
  // Reading every ledger is too slow to do at each key press. Whatever opens later carries over.
  const things = lapsableThings();
  const [older, shown] = [things.slice(0, -MOST_LISTED), things.slice(-MOST_LISTED)];
  const ticked = (values: Values): Lapsable[] => [
    ...(values.ticked(OLDER) ? older : []),
    ...shown.filter(({ id }) => values.ticked(id)),
  ];
  let staying = { forIds: "", things: [] as Lapsable[] };
  /** The ticked things that stay all the same, because they answer something that stays. */
  const stayingAnyway = (lapsing: Lapsable[]): Lapsable[] => {
    const ids = lapsing.map(({ id }) => id);
    if (ids.join() === staying.forIds) return staying.things;
    const carried = new Set(cutWorld(ids).flatMap((cut) => [...cut.carried]));
    staying = { forIds: ids.join(), things: lapsing.filter(({ entry }) => carried.has(entry)) };
    return staying.things;
  };
  const number = closedTitles(partyLedger()).length + 1;
  return openForm({
    id: "close-episode",
    title: t("Episode.close"),
    width: 480,
    values: { title: t("Episode.numbered", { number }) },
    actions: {
      lapseAll: (values) => [OLDER, ...shown.map(({ id }) => id)].forEach((name) => values.set(name, true)),
    },
    partial: "ff-episode",
    view(values) {
      const begun = unfinishedClose(partyLedger());
      if (begun) return { unfinished: t("Episode.unfinished", { title: begun.text ?? "" }) };
      return {
        older: older.length && plural("Episode.older", older.length),
        things: [...new Map(shown.map((thing) => [thing.id, thing])).values()].map((thing) => ({
          id: thing.id,
          text: thingText(thing),
        })),
        staying: stayingAnyway(ticked(values)).slice(0, MOST_LISTED).map(thingText),
      };
    },
    async submit(values) {
      // Another GM has closed it while this was open.
      if (closedTitles(partyLedger()).length >= number) return;
      const stillOpen = new Set(lapsableThings().map(({ id }) => id));
      const lapse = ticked(values).flatMap(({ id }) => (stillOpen.has(id) ? [id] : []));
      await closeEpisode({ title: values.text("title"), lapse });
    },
  });
}

/** What the GM's board says about the episode: that its close is unfinished, or that it has grown long. */
export function episodeRows(): Row[] {
  const begun = unfinishedClose(partyLedger());
  const button = (label: string): Button[] => [{ action: "closeEpisode", label, icon: "fa-box-archive" }];
  if (begun)
    return [{ text: t("Episode.unfinished", { title: begun.text ?? "" }), buttons: button(t("Episode.finish")) }];
  const long = allActors().find((actor) => ledgerOf(actor).entries.length > LONG_EPISODE);
  return long
    ? [{ text: t("Episode.long", { name: nameOf(long), count: LONG_EPISODE }), buttons: button(t("Episode.close")) }]
    : [];
}
