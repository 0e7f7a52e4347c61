import { isHit } from "../combat/foe.ts";
import { pushBarrier } from "../failure-options.ts";
import { USUAL_RULES } from "../house-rules.ts";
import { inRange, isCritical, MAX_WEARINESS, successRange, wearies, type Dice, type Range } from "../odds.ts";
import type { Character, Encounter } from "./encounter.ts";

// Plays an encounter once, without growth, gear or help.

/** A fight that lasts this long counts as lost. */
const MAX_ROUNDS = 1000;

export interface Trial {
  rounds: number;
  wounds: number;
  /** Someone ends unable to succeed, or the fight is lost. */
  spiral: boolean;
  /** Foes are left that nobody can hit. */
  lost: boolean;
}

type Enemy = Encounter["foes"][number] & {
  status: "fighting";
  /** It is behind a threat. */
  threatens: boolean;
  /** The last round in which it was successfully attacked. */
  attacked: number;
};

export const ALL_DICE: readonly Dice[] = Array.from({ length: 36 }, (_, at) => [1 + Math.floor(at / 6), 1 + (at % 6)]);

/** For each modifier up to the widest range: its range, and whether a critical lies in it, by doubles and on a five. */
const RANGES = Array.from({ length: 8 }, (_, modifier) => {
  const range = successRange(modifier);
  return { range, critical: [false, true].map((onFive) => ALL_DICE.some((dice) => isCritical(dice, range, onFive))) };
});
const EMPTY: { range: Range; critical: boolean[] } = { range: null, critical: [] };

/** The group of the character's best skill now. Wounds there make them turn to another. */
function bestGroup({ modifiers }: Character): number {
  let best = 0;
  for (let group = 1; group < modifiers.length; group++)
    if ((modifiers[group] ?? 0) > (modifiers[best] ?? 0)) best = group;
  return best;
}

function rangeOf({ modifiers }: Character, group: number): typeof EMPTY {
  const modifier = modifiers[group] ?? -1;
  return modifier < 0 ? EMPTY : (RANGES[Math.min(modifier, RANGES.length - 1)] ?? EMPTY);
}

/** Gives fatigue and wounds, and returns the wounds that landed. */
function harm(character: Character, fatigue: number, wounds: number, group: number): number {
  character.fatigue = Math.min(MAX_WEARINESS, character.fatigue + fatigue);
  if (!group) return 0;
  character.modifiers[group] = (character.modifiers[group] ?? 0) - wounds;
  return wounds;
}

export function playTrial(encounter: Encounter, pushes: boolean, roll: () => Dice): Trial {
  const { threats, criticalOnFive, pushFatigue = USUAL_RULES.pushFatigue } = encounter;
  const party = encounter.party.map(({ fatigue, modifiers }) => ({ fatigue, modifiers: modifiers.slice() }));
  const foes = encounter.foes.map(({ armour, hitBy }): Enemy => ({
    armour,
    hitBy,
    status: "fighting",
    threatens: false,
    attacked: 0,
  }));
  const standing = foes.slice();
  for (const threat of threats)
    for (const at of threat.foes) {
      const foe = foes[at];
      if (foe) foe.threatens = true;
    }
  let [rounds, wounds] = [0, 0];

  /** The first foe still standing that this range can hit. */
  const targetOf = ({ range, critical }: typeof EMPTY): Enemy | undefined => {
    if (!range) return undefined;
    return critical[Number(criticalOnFive)] ? standing[0] : standing.find(({ hitBy }) => hitBy !== "critical");
  };

  /** Whether a foe still stands, and nobody has engaged it this round. */
  const isLoose = (at: number): boolean => {
    const foe = foes[at];
    return !!foe && foe.armour >= 0 && foe.attacked < rounds;
  };

  while (rounds < MAX_ROUNDS && party.some((character) => targetOf(rangeOf(character, bestGroup(character))))) {
    rounds++;
    // Successes that are not the first on their foe, each of which is free to stop some other threat.
    let spare = 0;
    for (const character of party) {
      const group = bestGroup(character);
      const odds = rangeOf(character, group);
      // Someone who cannot succeed does not tire themselves by trying.
      if (!odds.range) continue;
      const dice = roll();
      const sum = dice[0] + dice[1];
      const succeeded = inRange(sum, odds.range);
      const pushed = pushes && !succeeded && !pushBarrier(character.fatigue, odds.range);
      wounds += harm(character, pushed ? pushFatigue : 0, Number(wearies(sum, character.fatigue)), group);
      if (!succeeded && !pushed) continue;
      const target = targetOf(odds) ?? standing[0];
      if (!target || target.attacked === rounds || !target.threatens) spare++;
      if (!target) continue;
      target.attacked = rounds;
      const critical = isCritical(dice, odds.range, criticalOnFive);
      if (isHit({ outcome: pushed ? "push" : "success", critical }, target) && target.armour-- === 0)
        standing.splice(standing.indexOf(target), 1);
    }
    for (const threat of threats) {
      if ((threat.foes.length && !threat.foes.some(isLoose)) || spare-- > 0) continue;
      for (const { who, group } of threat.victims) {
        const victim = party[who];
        if (victim) wounds += harm(victim, threat.fatigue, threat.wounds, group);
      }
    }
  }
  const lost = standing.length > 0;
  return { rounds, wounds, lost, spiral: lost || party.some((each) => !rangeOf(each, bestGroup(each)).range) };
}
