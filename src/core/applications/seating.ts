import { seatPlayers } from "../commands/seat-players.ts";
import { kitIds } from "../commands/support/kits.ts";
import { isBlank } from "../data/characters.ts";
import { playedBy, unseatedPlayers } from "../data/players.ts";
import { t } from "../platform/language.ts";
import type { Handlers, Optional, Row } from "../views/widgets.ts";

/** What a player who has not chosen a character should do next. */
export function nextStep(): Optional<string> {
  const own = playedBy(game.user);
  return (
    !game.user.isGM &&
    own.every((actor) => isBlank(actor) && !kitIds(actor).length) &&
    t(own.length || game.user.can("ACTOR_CREATE") ? "Seat.choose" : "Seat.wait")
  );
}

/** For a GM's board: each player who waits for a character. */
export function seatRows(): Row[] {
  return unseatedPlayers().map(({ id, name }) => ({
    text: t("Seat.waiting", { names: name }),
    buttons: [{ action: "seat", value: id, label: t("Seat.one", { name }) }],
  }));
}

export const SEAT_ACTIONS: Handlers<unknown> = { seat: (_subject, { value }) => seatPlayers(value) };
