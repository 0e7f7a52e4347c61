import { isAway } from "../../rules/table/requests.ts";
import { watchLater } from "../applications/refresh.ts";
import { partyLedger } from "../data/actors.ts";
import { allCharacters } from "../data/characters.ts";
import { describeEntry } from "../data/descriptions.ts";
import { locate } from "../data/entries.ts";
import { isOfferedTo, isVisible } from "../data/secrets.ts";
import { isCharacterOf } from "../data/sharing.ts";
import type { AnyActor } from "../data/types.ts";
import { waitingForUser, waitsOn } from "../data/waits.ts";

/** Something that waits for a user, as the hook gives it. */
export interface AwaitedRow {
  /** With `actor`, it tells this row from others. It is an entry's id where the wait has a card. */
  id: string;
  /** The UUID of the actor that it concerns. */
  actor: string;
  text: string;
  since?: number;
}

function maySee(user: User.Stored, card: string | undefined): boolean {
  const found = locate(card);
  return !found || isVisible(found.ledger, found.entry, user) || isOfferedTo(found, user);
}

/** What this user's own board lists that no character's wait accounts for, such as a blind roll to reveal. */
function ownRows(played: readonly AnyActor[]): AwaitedRow[] {
  const { cards, rows } = waitingForUser(played);
  return [...cards, ...rows.flatMap(({ buttons }) => buttons?.[0]?.value ?? [])].flatMap((id) => {
    const found = locate(id);
    return found
      ? [{ id, actor: found.actor.uuid, text: describeEntry(found.ledger, found.entry), since: found.entry.at }]
      : [];
  });
}

export function keyOf({ actor, id }: AwaitedRow): string {
  return `${actor} ${id}`;
}

export function rowsFor(user: User.Stored): AwaitedRow[] {
  const played = allCharacters().filter((actor) => isCharacterOf(actor, user) && !isAway(partyLedger(), actor.uuid));
  const rows = waitsOn(played)
    .filter(({ card }) => maySee(user, card))
    .map(({ id, actor, text, since }) => ({ id, actor: actor.uuid, text, since }));
  return user === game.user ? [...rows, ...ownRows(user.isGM ? allCharacters() : played)] : rows;
}

/**
 * Fires `fail-forward.awaited(user, rows)` with what has newly come to wait for a user: on their own client, and for
 * a player on each GM's too. What was waiting when the page loaded is not new.
 */
export function watchAwaited(): void {
  const known = new Map<string, Set<string>>();
  let loaded = false;
  const refresh = (): void => {
    for (const user of game.users.filter((each) => each === game.user || (game.user.isGM && !each.isGM))) {
      const rows = rowsFor(user);
      const before = known.get(user.id);
      known.set(user.id, new Set(rows.map(keyOf)));
      const fresh = rows.filter((row) => loaded && !before?.has(keyOf(row)));
      if (fresh.length) Hooks.callAll("fail-forward.awaited", user, fresh);
    }
  };
  refresh();
  loaded = true;
  watchLater({ refresh });
}
