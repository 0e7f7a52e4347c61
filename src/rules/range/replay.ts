import * as v from "valibot";
import { optionalString, strings, type Entry } from "../ledger/entry.ts";
import { nonceOf } from "../ledger/keys.ts";
import type { Ledger } from "../ledger/ledger.ts";
import { numberKey, Replay, type Bounded, type ReplayRules, type ReplayState } from "../ledger/replay.ts";
import { quantityNumbers } from "../table/stacks.ts";
import type { Adventurer, AdventurerStart, Mark } from "./adventurer.ts";
import { effectsOf, type Effect } from "./effects.ts";
import { breaksOneOfStack } from "./gear.ts";
import type { RolledDice } from "./kinds.ts";
import { growth, MAX_LEVEL, MAX_WEARINESS, MIN_LEVEL } from "./odds.ts";

const mark = { id: v.string(), from: v.string(), name: v.string() };

const MARKS = v.object({
  wounds: v.optional(v.array(v.object({ ...mark, group: v.string(), stabilised: optionalString })), () => []),
  scars: v.optional(v.array(v.object({ ...mark, group: v.string() })), () => []),
  /** Spent ones too. */
  experience: v.optional(v.array(v.object(mark)), () => []),
  /** For each experience that was spent, by id, the keys of the entries that spent it. */
  spent: v.optional(v.record(v.string(), strings), () => ({})),
});
type Marks = v.InferOutput<typeof MARKS>;

/** An adventurer's fatigue, corruption, levels, wear and quantities, with their limits. */
export function adventurerNumbers({ fatigue, corruption, skills, gear }: AdventurerStart): [string, Bounded][] {
  const number = (type: string, id: string | undefined, value: number, min: number, max: number): [string, Bounded] => [
    numberKey({ type, id }),
    { value, min, max },
  ];
  return [
    number("fatigue", undefined, fatigue, 0, MAX_WEARINESS),
    number("corruption", undefined, corruption, 0, MAX_WEARINESS),
    ...skills.map(({ id, level }) => number("level", id, level, MIN_LEVEL, MAX_LEVEL)),
    ...gear.map(({ id, wear, maxWear }) => number("wear", id, wear, 0, maxWear)),
    ...quantityNumbers(gear),
  ];
}

/** What wear does to a stack as it is now, since two hard successes may cross. */
function onStack(effect: Effect, numbers: Map<string, Bounded>): Effect[] {
  if (effect.type !== "wear" || !effect.stack) return [effect];
  const { id, name } = effect;
  const { value: wear = 0, max: maxWear = 0 } = numbers.get(numberKey(effect)) ?? {};
  const quantity = numbers.get(numberKey({ type: "quantity", id }))?.value ?? 0;
  if (!breaksOneOfStack({ wear, maxWear, quantity })) return [effect];
  const lost: Effect = { type: "quantity", id, name, by: -1 };
  return wear ? [lost, { type: "wear", id, name, by: -wear }] : [lost];
}

/** An entry's effects. Doubles that raised a level give an experience instead, if another roll has raised it meanwhile. */
function effectsNow(
  entry: Entry & { throw?: RolledDice },
  { numbers }: ReplayState<Marks>,
  start: AdventurerStart,
): readonly Effect[] {
  const effects = effectsOf(entry);
  const rolled = entry.throw;
  if (!effects.length) return effects;
  if (!rolled) return effects.flatMap((effect) => onStack(effect, numbers));
  const rolledAt = rolled.modifiers.find(({ source }) => source === "level")?.value ?? 0;
  return effects.map((effect) => {
    if (effect.type !== "level" || effect.by !== 1) return effect;
    const level = numbers.get(numberKey(effect))?.value ?? rolledAt;
    // A level that differs only because the item's starting value does is no reason to judge the roll again.
    const hasMoved = !!entry.hide || !!entry.round || level !== start.skills.find(({ id }) => id === effect.id)?.level;
    const isOutgrown = hasMoved && level > rolledAt && growth(rolled.dice, level) === "experience";
    return isOutgrown ? { type: "experience", text: entry.text } : effect;
  });
}

function apply(marks: Marks, effect: Effect, { entry, index }: { entry: Entry; index: number }): boolean {
  const made = (name = ""): Mark => ({ id: `${nonceOf(entry)}-${index}`, from: entry.key, name });
  const isNamed = ({ id }: Mark): boolean => "id" in effect && id === effect.id;
  const wound = marks.wounds.find(isNamed);
  switch (effect.type) {
    case "wound":
      marks.wounds.push({ ...made(effect.name), group: effect.group });
      return true;
    case "scar":
      marks.scars.push({ ...made(effect.text), group: effect.group });
      return true;
    case "experience":
      marks.experience.push(made(effect.text));
      return true;
    case "stabilise":
    case "reopen":
      if (wound) wound.stabilised = effect.type === "stabilise" ? entry.key : undefined;
      return !!wound;
    case "move":
      if (wound) wound.group = effect.group;
      return !!wound;
    case "heal":
      marks.wounds = marks.wounds.filter((each) => each !== wound);
      return !!wound;
    case "rename": {
      const named = wound ?? marks.scars.find(isNamed) ?? marks.experience.findLast(isNamed);
      if (named) named.name = effect.name;
      return !!named;
    }
    default:
      return true;
  }
}

/** A spent experience goes at once, even while the roll that spent it is held. */
function spend({ spent }: Marks, entry: Entry): void {
  for (const effect of effectsOf(entry)) if (effect.type === "spend") (spent[effect.id] ??= []).push(entry.key);
}

function unspent({ experience, spent }: Marks): Mark[] {
  return experience.filter(({ id }) => !Object.hasOwn(spent, id));
}

export const ADVENTURER_REPLAY: ReplayRules<AdventurerStart, Marks, Effect> = {
  numbers: adventurerNumbers,
  marks: MARKS,
  effectsOf: effectsNow,
  apply,
  onWritten: spend,
  toSave: (marks) => ({ ...marks, experience: unspent(marks), spent: {} }),
};

export type AdventurerReplay = Replay<AdventurerStart, Marks, Effect>;

/** The adventurer that a replay leaves. */
export function adventurerOf(replay: AdventurerReplay): Adventurer {
  const { start, marks } = replay;
  return {
    ...start,
    fatigue: replay.value("fatigue") ?? 0,
    corruption: replay.value("corruption") ?? 0,
    skills: start.skills.map((skill) => ({ ...skill, level: replay.value("level", skill.id) ?? 0 })),
    gear: start.gear.map((item) => ({
      ...item,
      wear: replay.value("wear", item.id) ?? 0,
      quantity: replay.value("quantity", item.id) ?? 0,
    })),
    wounds: marks.wounds,
    scars: marks.scars,
    experience: unspent(marks),
    spentTwice: Object.values(marks.spent).flatMap((keys) => keys.slice(1)),
  };
}

/** Adds up a ledger's effects. It judges no rule, and skips an effect whose object is gone. */
export function replayAdventurer(start: AdventurerStart, ledger: Ledger): Adventurer {
  return adventurerOf(new Replay(ADVENTURER_REPLAY, start, ledger));
}
