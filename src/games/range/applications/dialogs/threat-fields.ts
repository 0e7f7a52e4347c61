import { tickOf } from "../../../../core/applications/dialogs/clock-form.ts";
import { namedOptions, type Option } from "../../../../core/applications/dialogs/fields.ts";
import type { Values } from "../../../../core/applications/dialogs/values.ts";
import type { AnyActor } from "../../../../core/data/types.ts";
import { findByName } from "../../../../rules/input.ts";
import { groupsOf } from "../../../../rules/range/adventurer.ts";
import type { ThreatFields } from "../../../../rules/range/combat/threats.ts";
import type { ThreatOptions } from "../../commands/support/threats.ts";
import type { RoundInPlay } from "../../data/rounds.ts";
import { stockOf } from "../../data/stock.ts";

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

export function threatValues(
  prefix: string,
  { text, foes, victims, harm, tick }: ThreatWording,
): [string, string | boolean][] {
  const fields = {
    text,
    wounds: 0,
    fatigue: 0,
    group: "",
    ...harm,
    ...(tick && { clock: tick.id, ticks: tick.steps }),
  };
  return [
    ...Object.entries(fields).map(([name, value]): [string, string] => [prefix + name, String(value ?? "")]),
    ...[...foes, ...victims].map(({ uuid }): [string, boolean] => [prefix + uuid, true]),
  ];
}

export interface ThreatFacts {
  prefix: string;
  foes: RoundInPlay["enemies"];
  fighters: RoundInPlay["fighters"];
  groups: Option[];
}

/** What the partials of a threat draw. There is a box for each foe that is still fighting, or already ticked. */
export function threatFacts(prefix: string, { enemies, fighters }: RoundInPlay, values: Values): ThreatFacts {
  return {
    prefix,
    foes: enemies.filter(({ uuid, foe }) => foe.status === "fighting" || values.get(prefix + uuid) !== undefined),
    fighters: fighters.toSorted((a, b) => a.adventurer.name.localeCompare(b.adventurer.name)),
    groups: namedOptions(groupsOf(fighters.map(({ adventurer }) => adventurer))),
  };
}

/** Give it the whole round: whoever is hidden from this user has no box, and so keeps their tick. */
export function threatOf(
  prefix: string,
  { enemies, fighters }: RoundInPlay,
  values: Values,
): Omit<ThreatOptions, "foes" | "victims"> & { foes: string[]; victims: string[] } {
  const ticked = (members: { actor: AnyActor }[]): string[] =>
    members.map(({ actor }) => actor.uuid).filter((uuid) => values.ticked(prefix + uuid));
  return {
    text: values.text(`${prefix}text`),
    foes: ticked(enemies),
    victims: ticked(fighters),
    wounds: values.amount(`${prefix}wounds`),
    fatigue: values.amount(`${prefix}fatigue`),
    group: values.optional(`${prefix}group`),
    clock: tickOf(values, prefix),
  };
}
