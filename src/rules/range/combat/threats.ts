import { optionalText, wholeNumber } from "../../input.ts";
import type { Draft } from "../../ledger/entry.ts";
import type { Ledger } from "../../ledger/ledger.ts";
import { MAX_MARKS } from "../adventurer.ts";
import { MAX_WEARINESS } from "../odds.ts";
import type { Foe } from "./foe.ts";
import { Threat, type Harm } from "./kinds.ts";

/** A threat without its place in the ledger. */
export type ThreatFields = Pick<Threat, "id" | "text" | "foes" | "victims" | "harm" | "tick" | "removed" | "despite">;

const DECLINE = [undefined, "fleeing", "out", "dead"] as const;

function decline({ status, fleeing }: Foe): number {
  return status === "fighting" ? Number(fleeing) : DECLINE.indexOf(status);
}

/** The `despite` of a threat that is written now for these foes. */
export function despiteOf(foes: readonly Foe[]): Threat["despite"] {
  return DECLINE[Math.min(...foes.map(decline))];
}

/** Whether a foe is one of a threat's, and can still carry it out. */
export function isBehind({ foes, despite }: ThreatFields, { uuid, foe }: { uuid: string; foe: Foe }): boolean {
  return foes.some((each) => each.uuid === uuid) && decline(foe) <= DECLINE.indexOf(despite);
}

/** The threats of a round. One lapses when it had foes and none of them can still carry it out. */
export function threatsOf(
  party: Ledger,
  fight: string,
  number: number,
  isFighting: (uuid: string, threat: Threat) => boolean,
): Threat[] {
  const latest = new Map<string, Threat>();
  for (const threat of party.about(fight).filter(Threat.is)) if (threat.since <= number) latest.set(threat.id, threat);
  return [...latest.values()].filter(
    (threat) => !threat.removed && (!threat.foes.length || threat.foes.some(({ uuid }) => isFighting(uuid, threat))),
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
export function draftThreat(fight: string, since: number, threat: ThreatFields): Draft {
  return Threat.draft({ about: fight, since, ...threat });
}

export function isKnownThreat(party: Ledger, fight: string, id: string): boolean {
  return party.about(fight).some((entry) => Threat.is(entry) && entry.id === id);
}
