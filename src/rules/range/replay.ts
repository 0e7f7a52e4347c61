import { clamp } from "../input.ts";
import type { Entry } from "../ledger/entry.ts";
import { nonceOf } from "../ledger/keys.ts";
import type { Ledger } from "../ledger/ledger.ts";
import type { Adventurer, AdventurerStart, Mark, Wound } from "./adventurer.ts";
import { effectsOf, type Effect } from "./effects.ts";
import { MAX_LEVEL, MAX_WEARINESS, MIN_LEVEL } from "./odds.ts";

function moved(value: number, effect: { to?: number; by?: number }, min: number, max: number): number {
  return clamp(effect.to ?? value + (effect.by ?? 0), min, max);
}

function byId<T extends { id: string }>(things: readonly T[]): Map<string, T> {
  return new Map(things.map((thing) => [thing.id, { ...thing }]));
}

function mark(entry: Entry, index: number, name: string): Mark {
  return { id: `${nonceOf(entry)}-${index}`, from: entry.key, name };
}

function keep<T extends Mark>(marks: Map<string, T>, made: T): void {
  marks.set(made.id, made);
}

/** Adds up a ledger's stored effects. It judges nothing, and skips an effect whose object is gone. */
export function replayAdventurer(start: AdventurerStart, ledger: Ledger): Adventurer {
  const weariness = { fatigue: start.fatigue, corruption: start.corruption };
  const skills = byId(start.skills);
  const gear = byId(start.gear);
  const wounds = new Map<string, Wound>();
  const scars = new Map<string, Mark & { group: string }>();
  const experience = new Map<string, Mark>();

  const apply = (effect: Effect, entry: Entry, index: number): void => {
    const wound = "id" in effect ? wounds.get(effect.id) : undefined;
    switch (effect.type) {
      case "fatigue":
      case "corruption":
        weariness[effect.type] = moved(weariness[effect.type], effect, 0, MAX_WEARINESS);
        return;
      case "level": {
        const skill = skills.get(effect.id);
        if (skill) skill.level = moved(skill.level, effect, MIN_LEVEL, MAX_LEVEL);
        return;
      }
      case "wear": {
        const item = gear.get(effect.id);
        if (item) item.wear = moved(item.wear, effect, 0, item.maxWear);
        return;
      }
      case "wound":
        return keep(wounds, { ...mark(entry, index, effect.name), group: effect.group });
      case "scar":
        return keep(scars, { ...mark(entry, index, effect.text ?? ""), group: effect.group });
      case "experience":
        return keep(experience, mark(entry, index, effect.text ?? ""));
      case "stabilise":
      case "reopen":
        if (wound) wound.stabilised = effect.type === "stabilise" ? entry.key : undefined;
        return;
      case "move":
        if (wound) wound.group = effect.group;
        return;
      case "heal":
        return void wounds.delete(effect.id);
      case "rename": {
        const named = wound ?? scars.get(effect.id) ?? experience.get(effect.id);
        if (named) named.name = effect.name;
      }
    }
  };
  for (const entry of ledger.landed()) effectsOf(entry).forEach((effect, index) => apply(effect, entry, index));

  // A spent experience goes at once, even while the roll that spent it is held.
  const spentTwice: string[] = [];
  const spent = new Set<string>();
  for (const entry of ledger.live) {
    for (const effect of effectsOf(entry)) {
      if (effect.type !== "spend") continue;
      if (spent.has(effect.id)) spentTwice.push(entry.key);
      spent.add(effect.id);
      experience.delete(effect.id);
    }
  }

  return {
    ...start,
    ...weariness,
    skills: [...skills.values()],
    gear: [...gear.values()],
    wounds: [...wounds.values()],
    scars: [...scars.values()],
    experience: [...experience.values()],
    spentTwice,
  };
}
