import {
  checkbox,
  namedOptions,
  numberInput,
  select,
  type Cell,
} from "../../../../core/applications/dialogs/fields.ts";
import type { Values } from "../../../../core/applications/dialogs/values.ts";
import { t } from "../../../../core/platform/language.ts";
import { compact } from "../../../../core/views/widgets.ts";
import type { Threat } from "../../../../rules/range/combat/kinds.ts";
import type { HarmInput } from "../../../../rules/range/combat/threats.ts";
import type { RoundInPlay } from "../../data/rounds.ts";

// Whom a threat falls on, and how hard: asked when it is written, and again when it comes true.

export function harmValues(
  prefix: string,
  threat: Pick<Threat, "harm" | "victims"> | undefined,
): Record<string, string | boolean> {
  const { wounds = 0, fatigue = 0, group = "" } = threat?.harm ?? {};
  const victims = (threat?.victims ?? []).map(({ uuid }) => [`${prefix}${uuid}`, true]);
  return {
    [`${prefix}wounds`]: String(wounds),
    [`${prefix}fatigue`]: String(fatigue),
    [`${prefix}group`]: group,
    ...Object.fromEntries(victims),
  };
}

export function harmRows(prefix: string, { fighters }: RoundInPlay): Cell[][] {
  const groups = new Map(
    fighters.flatMap(({ adventurer }) => adventurer.groups.map((group) => [group.id, group] as const)),
  );
  return compact(
    fighters.length &&
      fighters
        .toSorted((a, b) => a.adventurer.name.localeCompare(b.adventurer.name))
        .map(({ actor, adventurer }) => checkbox(`${prefix}${actor.uuid}`, adventurer.name)),
    fighters.length && [
      numberInput(`${prefix}fatigue`, t("Field.fatigue")),
      numberInput(`${prefix}wounds`, t("Field.wounds")),
      select(`${prefix}group`, t("Adjust.group"), namedOptions([...groups.values()])),
    ],
  );
}

export function harmOf(prefix: string, { fighters }: RoundInPlay, values: Values): HarmInput & { victims: string[] } {
  return {
    victims: fighters.map(({ actor }) => actor.uuid).filter((uuid) => values.ticked(`${prefix}${uuid}`)),
    wounds: values.amount(`${prefix}wounds`),
    fatigue: values.amount(`${prefix}fatigue`),
    group: values.optional(`${prefix}group`),
  };
}
