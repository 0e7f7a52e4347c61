import { Undo } from "../../ledger/kinds.ts";
import type { Ledger } from "../../ledger/ledger.ts";
import { armourFor } from "./foe.ts";
import { Plan, type Departures } from "./kinds.ts";
import { propose, type Proposal, type Round } from "./proposal.ts";

// The choices that were made in resolving a round, so that they outlive a rewind.

export function noDepartures(): Departures {
  return { hits: {}, armour: {}, flee: [], threats: {} };
}

function differs(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) !== JSON.stringify(other);
}

function threatChoices({ happens, victims, harm }: Proposal["threats"][number]): Departures["threats"][string] {
  return { happens, victims: victims.map(({ ledger }) => ledger.uuid), wounds: 0, fatigue: 0, ...harm };
}

/** Where a decided round differs from what was proposed, if it does anywhere. */
export function departuresOf(round: Round, decided: Proposal): Departures | undefined {
  const departures = noDepartures();
  const { attacks } = propose(round);
  for (const [index, { action, hit }] of decided.attacks.entries())
    if (hit !== attacks[index]?.hit) departures.hits[action.id] = hit?.uuid ?? null;
  for (const { enemy, hits, armour, flees } of decided.foes) {
    if (armour < armourFor(enemy.foe, hits)) departures.armour[enemy.uuid] = armour;
    if (flees) departures.flee.push(enemy.uuid);
  }
  const proposed = propose(round, { hits: departures.hits }).threats.map(threatChoices);
  for (const [index, each] of decided.threats.entries()) {
    const usual: Record<string, unknown> = { ...proposed[index] };
    const changed = Object.entries(threatChoices(each)).filter(([name, value]) => differs(value, usual[name]));
    if (changed.length) departures.threats[each.threat.id] = Object.fromEntries(changed);
  }
  return differs(departures, noDepartures()) ? departures : undefined;
}

/** The departures of the plan that was last rewound for this round. */
export function rewoundDepartures(party: Ledger, fight: string, number: number): Departures | undefined {
  return party.entries
    .flatMap((entry) => (Undo.is(entry) && party.get(entry.target)) || [])
    .filter(Plan.is)
    .findLast((plan) => plan.about === fight && plan.number === number)?.departures;
}

/** The departures that the round still has room for. Rolls, foes and threats come and go while they are being chosen. */
export function stillPossible(round: Round, wanted: Departures): Departures {
  const isEnemy = (uuid: string): boolean => round.enemies.some((enemy) => enemy.uuid === uuid);
  const isFighter = (uuid: string): boolean => round.fighters.some(({ ledger }) => ledger.uuid === uuid);
  const kept = { ...noDepartures(), flee: wanted.flee.filter(isEnemy) };
  for (const { id } of round.fighters.flatMap(({ actions }) => actions)) {
    const hit = wanted.hits[id];
    if (hit === null || (hit && isEnemy(hit))) kept.hits[id] = hit;
  }
  for (const { enemy, armour } of propose(round, { hits: kept.hits }).foes) {
    const less = wanted.armour[enemy.uuid] ?? armour;
    if (less < armour) kept.armour[enemy.uuid] = less;
  }
  for (const { id } of round.threats)
    kept.threats[id] = { ...wanted.threats[id], victims: wanted.threats[id]?.victims?.filter(isFighter) };
  return kept;
}
