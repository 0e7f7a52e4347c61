import type { Draft, Entry, Reference } from "../../ledger/entry.ts";
import { idOf, nonceOf, slotIdOf } from "../../ledger/keys.ts";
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
  const foes = enemies.filter(({ hidden }) => !hidden).map(({ uuid }) => uuid);
  return Aftermath.draft({ topic: endingTopic(fight), about: fight, survivors, foes });
}

/** Whether a killing was decided at the same moment as this fate. The killing stands, since the foe may be dead already. */
export function isOvertaken(party: Ledger, fate: Fate): boolean {
  const decided = party.followUps(party.root(fate)).filter(Fate.is);
  return fate.fate !== "kill" && decided.some((each) => each.fate === "kill" && each.foe.uuid === fate.foe.uuid);
}

/** The fates that stand: at most one for each survivor. */
export function fatesOf(party: Ledger, aftermath: Aftermath): Fate[] {
  return party
    .followUps(aftermath)
    .filter(Fate.is)
    .filter((fate) => !isOvertaken(party, fate));
}

/** The standing decisions that let a foe live. They are on the party, where any player can write them. */
export function merciesTo(party: Ledger, uuid: string): Fate[] {
  return party.all(Fate).filter((fate) => fate.foe.uuid === uuid && fate.fate !== "kill" && !isOvertaken(party, fate));
}

/** Decides a survivor's fate. It refuses a second decision, and a repeat of the first gives undefined. */
export function draftFate(party: Ledger, aftermath: Aftermath, foe: Reference, fate: Fate["fate"]): Draft | undefined {
  const decided = fatesOf(party, aftermath).find((each) => each.foe.uuid === foe.uuid);
  if (decided?.fate === fate) return undefined;
  // A killing has a slot of its own, so that it never loses to a mercy after its death is written.
  const topic = `${fate === "kill" ? "killing" : "fate"}-${nonceOf(aftermath)}-${aftermath.survivors.indexOf(foe)}`;
  return decided ? refuse("fateDecided", foe) : Fate.draft({ topic, of: aftermath.key, foe, fate });
}

/** What a fate of "kill" writes on the foe. It follows the fate's slot, so two killings at once make one death. */
export function draftDeath(fate: Fate, killer: string): Draft {
  return Hit.draft({
    topic: `death-${fate.slot}`,
    attacker: killer,
    needs: [slotIdOf(fate)],
    effects: [{ type: "status", status: "dead" }],
  });
}

/** The death that a fate has led to. In format 1 it names the fate itself. */
export function deathBy(foe: Ledger, fate: Fate): Entry | undefined {
  return [...foe.needing(slotIdOf(fate)), ...foe.needing(idOf(fate))].find((entry) => foe.owns(entry));
}
