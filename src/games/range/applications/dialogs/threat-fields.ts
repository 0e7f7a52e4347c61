import { tickOf } from "../../../../core/applications/dialogs/clock-form.ts";
import { checkbox, type Cell } from "../../../../core/applications/dialogs/fields.ts";
import type { Values } from "../../../../core/applications/dialogs/values.ts";
import { findByName } from "../../../../rules/input.ts";
import type { ThreatFields } from "../../../../rules/range/combat/threats.ts";
import type { ThreatOptions } from "../../commands/support/threats.ts";
import type { RoundInPlay } from "../../data/rounds.ts";
import { stockOf } from "../../data/stock.ts";
import { harmOf, harmValues } from "./harm-fields.ts";

// The fields of one threat, in its own dialog and in the round's. Each name starts with `prefix`.

export type ThreatWording = Pick<ThreatFields, "text" | "foes" | "victims" | "harm" | "tick">;

/** The stock threats of the foes still fighting. They are the GM's notes, even where a player owns the foe. */
export function stockThreats({ enemies, fighters }: RoundInPlay): ThreatWording[] {
  const groups = fighters.flatMap(({ adventurer }) => adventurer.groups);
  return enemies
    .filter(({ foe }) => game.user.isGM && foe.status === "fighting")
    .flatMap(({ uuid, foe: { name }, actor }) =>
      stockOf(actor).map(({ text, harm }) => ({
        text,
        harm: harm && { ...harm, group: findByName(groups, harm.group)?.id },
        foes: [{ uuid, name }],
        victims: [],
      })),
    );
}

export function threatValues(prefix: string, threat: ThreatWording): Record<string, string | boolean> {
  return {
    [`${prefix}text`]: threat.text ?? "",
    ...Object.fromEntries(threat.foes.map(({ uuid }) => [`${prefix}${uuid}`, true])),
    ...harmValues(`${prefix}harm-`, threat),
    ...(threat.tick && { [`${prefix}clock`]: threat.tick.id, [`${prefix}ticks`]: String(threat.tick.steps) }),
  };
}

/** A box for each foe that is still fighting, or already ticked. */
export function foeBoxes(prefix: string, { enemies }: RoundInPlay, values: Values): Cell[] {
  return enemies
    .filter(({ uuid, foe }) => foe.status === "fighting" || values.get(`${prefix}${uuid}`) !== undefined)
    .map(({ uuid, foe }) => checkbox(`${prefix}${uuid}`, foe.name));
}

/** Give it the whole round: whoever is hidden from this user has no box, and so keeps their tick. */
export function threatOf(
  prefix: string,
  round: RoundInPlay,
  values: Values,
): Omit<ThreatOptions, "foes" | "victims"> & { foes: string[]; victims: string[] } {
  return {
    text: values.text(`${prefix}text`),
    foes: round.enemies.map(({ uuid }) => uuid).filter((uuid) => values.ticked(`${prefix}${uuid}`)),
    clock: tickOf(values, prefix),
    ...harmOf(`${prefix}harm-`, round, values),
  };
}
