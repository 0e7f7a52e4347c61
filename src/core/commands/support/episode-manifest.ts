import type { Cut } from "../../../rules/episodes/carry.ts";
import { makeCheckpoint, REMEMBERED } from "../../../rules/episodes/checkpoint.ts";
import { closedTitles } from "../../../rules/episodes/episodes.ts";
import { makeParts, type Manifest, type Part } from "../../../rules/episodes/parts.ts";
import { lastActed } from "../../../rules/episodes/spans.ts";
import { inOrder, type Entry } from "../../../rules/ledger/entry.ts";
import { isUserAction } from "../../../rules/ledger/history.ts";
import { idOf, nonceOf, targetOf } from "../../../rules/ledger/keys.ts";
import type { Episode } from "../../../rules/ledger/kinds.ts";
import { SIDES, Trade } from "../../../rules/table/trades.ts";
import { actorAt, partyActor } from "../../data/actors.ts";
import { hasPlayed, partyMembers } from "../../data/characters.ts";
import { cutWorld } from "../../data/episode-cut.ts";
import { requireKnownFormat } from "../../data/format.ts";
import { replayOf } from "../../data/landed.ts";
import { isPublic, nameOf } from "../../data/secrets.ts";
import type { AnyActor } from "../../data/types.ts";
import { actorTypeOf } from "../../registry.ts";

/** Whether closing gives this actor a checkpoint. The party and its members always get one, to turn away late clicks. */
function needsCheckpoint(actor: AnyActor, { ledger, leaving, carried }: Cut, isTargeted: boolean): boolean {
  const hasOwnLeaving = leaving.some((group) => group.some((entry) => ledger.owns(entry)));
  if (!actor.isToken)
    return leaving.length > 0 || isTargeted || actor === partyActor() || partyMembers().includes(actor);
  // A token with no entry of its own goes on following its actor. A foe's token never does.
  return hasOwnLeaving || (actorTypeOf(actor)?.isOpponent ? isTargeted : carried.size > 0);
}

function isAimedAt(entry: Entry, uuid: string | undefined): boolean {
  return Trade.is(entry) ? SIDES.some((side) => entry[side].uuid === uuid) : targetOf(entry) === uuid;
}

/** The names by which a late click would know these entries. */
function namesOf(entries: readonly Entry[]): string[] {
  const party = partyActor()?.uuid;
  return entries.flatMap((entry) => [
    nonceOf(entry),
    ...(entry.on === party && entry.slot !== nonceOf(entry) ? [entry.slot] : []),
  ]);
}

/** The parts of an episode, each with a new id, and the manifest that goes with them. */
export function draftManifest(close: Episode): { manifest: Manifest; parts: Map<string, Part> } {
  const { number, text: title = "" } = close;
  const all = cutWorld(close.lapsed, close);
  const lapsed = new Set(close.lapsed);
  const leaving = all
    .flatMap(({ ledger, leaving, spent }) =>
      // To a sleeping tab, a trade that lost has won, and it may yet write the shares.
      [...leaving.flat(), ...spent.filter(Trade.is)]
        .filter((entry) => ledger.owns(entry) && isUserAction(entry))
        .map((entry) => ({ entry, lapses: lapsed.has(idOf(ledger.root(entry))) })),
    )
    .sort((a, b) => Number(a.lapses) - Number(b.lapses) || inOrder(a.entry, b.entry));
  const latest = leaving.slice(-REMEMBERED.entries);

  // Tokens go first, while they can still read what they inherit, and the party last, since that finishes the close.
  const turnOf = (actor: AnyActor): number => (actor.isToken ? 0 : actor === partyActor() ? 2 : 1);
  const closing = all
    .flatMap((cut) => {
      const actor = actorAt(cut.ledger.uuid);
      const aimed = latest.filter(({ entry }) => isAimedAt(entry, actor?.uuid));
      if (
        !actor ||
        !needsCheckpoint(
          actor,
          cut,
          aimed.some(({ entry, lapses }) => lapses || Trade.is(entry)),
        )
      )
        return [];
      requireKnownFormat(actor);
      const gone = actorTypeOf(actor)?.isOpponent ? aimed : latest;
      return [{ actor, cut, gone: namesOf(gone.map(({ entry }) => entry)) }];
    })
    .sort((a, b) => turnOf(a.actor) - turnOf(b.actor));

  const made = makeParts(
    closing.map(({ cut }) => cut),
    { number, title },
    { replayOf, isPublic },
  );
  const parts = new Map(made.map((part) => [foundry.utils.randomID(), part]));
  const checkpoints = closing.map(({ actor, cut, gone }) => {
    const { uuid, checkpoint } = cut.ledger;
    for (const { actors } of parts.values()) if (actors[uuid]) actors[uuid].name = nameOf(actor);
    const holding = [...parts].filter(
      ([, { actors }]) => actors[uuid] && (cut.leaving.length || actor === partyActor()),
    );
    const made = makeCheckpoint(cut, {
      replay: replayOf(cut.ledger),
      writer: { user: game.user.id, now: 0, nonce: foundry.utils.randomID(10) },
      gone,
      played:
        hasPlayed(
          cut.ledger.checkpoint,
          cut.leaving.flat().filter((entry) => cut.ledger.isLive(entry)),
        ) || undefined,
      archive: holding.map(([id]) => ({ id })),
      episodes: actor === partyActor() ? [...closedTitles(cut.ledger), title] : undefined,
      lastActed:
        actor === partyActor()
          ? { ...checkpoint?.lastActed, ...lastActed(all.map(({ ledger }) => ledger)) }
          : undefined,
    });
    return { uuid, number: (checkpoint?.number ?? 0) + 1, ...made };
  });
  return { manifest: { parts: [...parts.keys()], checkpoints }, parts };
}
