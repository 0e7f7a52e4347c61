import { optionalText, wholeNumber } from "../../input.ts";
import type { Draft } from "../../ledger/entry.ts";
import type { Ledger } from "../../ledger/ledger.ts";
import { MAX_MARKS } from "../adventurer.ts";
import { MAX_WEARINESS } from "../odds.ts";
import { Threat, type Harm } from "./kinds.ts";

/** The threats of a round. One lapses when it had foes and none of them is still fighting. */
export function threatsOf(
  party: Ledger,
  fight: string,
  number: number,
  isFighting: (uuid: string) => boolean,
): Threat[] {
  const latest = new Map<string, Threat>();
  for (const threat of party.about(fight).filter(Threat.is)) if (threat.since <= number) latest.set(threat.id, threat);
  return [...latest.values()].filter(
    ({ removed, foes }) => !removed && (!foes.length || foes.some(({ uuid }) => isFighting(uuid))),
  );
}

export interface HarmInput {
  wounds?: number | string;
  fatigue?: number | string;
  /** The group of the wounds, by default each victim's first. */
  group?: string;
}

export function readHarm({ wounds = 0, fatigue = 0, group }: HarmInput): Harm | undefined {
  const harm = {
    wounds: wholeNumber(wounds, "wounds", 0, MAX_MARKS),
    fatigue: wholeNumber(fatigue, "fatigue", 0, MAX_WEARINESS),
    group: optionalText(group, "group"),
  };
  return harm.wounds || harm.fatigue ? harm : undefined;
}

/** A new version of a threat, from round `since` on. */
export function draftThreat(
  fight: string,
  since: number,
  threat: Pick<Threat, "id" | "text" | "foes" | "victims" | "harm" | "removed">,
): Draft {
  return Threat.draft({ about: fight, since, ...threat });
}

export function isKnownThreat(party: Ledger, fight: string, id: string): boolean {
  return party.about(fight).some((entry) => Threat.is(entry) && entry.id === id);
}
