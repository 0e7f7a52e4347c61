import type { Draft, Reference } from "../../ledger/entry.ts";
import { idOf, nonceOf } from "../../ledger/keys.ts";
import type { Ledger } from "../../ledger/ledger.ts";
import { refuse } from "../../refusal.ts";
import { endingTopic } from "../../table/encounters.ts";
import { Aftermath, Fate, Hit } from "./kinds.ts";
import type { Enemy } from "./proposal.ts";

// After a fight, the players decide about the foes that are neither dead nor gone.

export function draftAftermath(fight: string, enemies: readonly Enemy[]): Draft {
  const survivors = enemies
    .filter(({ foe, hidden }) => !hidden && (foe.status === "out" || (foe.status === "fighting" && !foe.fleeing)))
    .map(({ uuid, foe }) => ({ uuid, name: foe.name }));
  return Aftermath.draft({ topic: endingTopic(fight), about: fight, survivors });
}

export function fatesOf(party: Ledger, aftermath: Aftermath): Fate[] {
  return party.followUps(aftermath).filter(Fate.is);
}

/** Decides a survivor's fate. The first decision stands, and a repeat of it gives undefined. */
export function draftFate(party: Ledger, aftermath: Aftermath, foe: Reference, fate: Fate["fate"]): Draft | undefined {
  const topic = `fate-${nonceOf(aftermath)}-${aftermath.survivors.indexOf(foe)}`;
  const decided = party.holder(topic, Fate);
  if (decided?.fate === fate) return undefined;
  return decided ? refuse("fateDecided", foe) : Fate.draft({ topic, of: aftermath.key, foe, fate });
}

/** What a fate of "kill" writes on the foe. */
export function draftDeath(fate: Fate, killer: string): Draft {
  return Hit.draft({ attacker: killer, needs: [idOf(fate)], effects: [{ type: "status", status: "dead" }] });
}
