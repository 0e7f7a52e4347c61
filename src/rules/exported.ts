import * as v from "valibot";
import { FORMAT, whole } from "./ledger/entry.ts";
import { Ledger } from "./ledger/ledger.ts";
import { createReader } from "./ledger/reader.ts";
import { ROLES } from "./range/adventurer.ts";
import { replayAdventurer } from "./range/replay.ts";
import { adventurerState, type AdventurerState } from "./range/state.ts";
import { KINDS } from "./read.ts";
import { refuse } from "./refusal.ts";
import { TRAITS } from "./worldlines/kinds.ts";
import { replayWorldliner } from "./worldlines/replay.ts";
import { worldlinerState, type WorldlinerState } from "./worldlines/state.ts";
import { startingGauge } from "./worldlines/worldliner.ts";

// Reading an actor without Foundry, from Export Data or `toObject()`.

function parse<Schema extends v.GenericSchema>(schema: Schema, data: unknown, within = ""): v.InferOutput<Schema> {
  const read = v.safeParse(schema, data);
  return read.success
    ? read.output
    : refuse("importNotActor", { value: within + (v.getDotPath(read.issues[0]) ?? "name") });
}

const anyActor = v.object({
  _id: v.nullish(v.string()),
  _stats: v.nullish(v.object({ exportSource: v.nullish(v.object({ uuid: v.nullish(v.string()) })) })),
  name: v.string(),
  system: v.object({ format: whole, ledger: v.record(v.string(), v.unknown()) }),
});

/** The ledger of an exported actor. */
export function ledgerIn(actor: unknown): Ledger {
  const { _id: id, _stats: stats, name, system } = parse(anyActor, actor);
  if (system.format > FORMAT) refuse("importNewer", { name, format: system.format, known: FORMAT });
  // A reader remembers every entry, so a shared one would grow for as long as a bot runs.
  return new Ledger(id ? `Actor.${id}` : (stats?.exportSource?.uuid ?? ""), system.ledger, createReader(KINDS));
}

// A module's own type has its id and a dot in front. Any other strange one is a mistake that would lose a skill.
const itemType = v.pipe(v.string(), v.regex(/^(skill|gear|trait|origin|place|expertise|equipment|base|[\w-]+\.\w+)$/));
const items = v.array(v.object({ _id: v.string(), name: v.string(), type: itemType, system: v.unknown() }));

function itemsIn<Schema extends v.GenericSchema<unknown, object>>(
  all: v.InferOutput<typeof items>,
  wanted: string,
  schema: Schema,
): (v.InferOutput<Schema> & { id: string; name: string })[] {
  return all.flatMap(({ _id: id, name, type, system }, index) =>
    type === wanted ? [{ ...parse(schema, system, `items.${index}.system.`), id, name }] : [],
  );
}

const value = v.object({ value: whole });
const adventurer = v.object({
  type: v.literal("adventurer"),
  system: v.object({ fatigue: value, corruption: value }),
  items,
});

export function readAdventurer(actor: unknown): AdventurerState {
  const ledger = ledgerIn(actor);
  const { system, items: all } = parse(adventurer, actor);
  const skills = itemsIn(all, "skill", v.object({ group: v.string(), role: v.picklist(ROLES), level: whole }));
  const start = { fatigue: system.fatigue.value, corruption: system.corruption.value, skills };
  return adventurerState(replayAdventurer({ ...start, name: "", groups: [], gear: [], traits: [] }, ledger));
}

const gauge = v.pipe(v.object({ value: v.nullable(whole), max: v.nullable(whole) }), v.transform(startingGauge));
const traits = v.object({ combat: whole, wisdom: whole, intellect: whole, charisma: whole });
const worldliner = v.object({
  type: v.literal("worldliner"),
  system: v.object({ traits, energy: gauge, health: gauge }),
  items,
});

export function readWorldliner(actor: unknown): WorldlinerState {
  const ledger = ledgerIn(actor);
  const { system, items: all } = parse(worldliner, actor);
  const skills = itemsIn(all, "expertise", v.object({ trait: v.picklist(TRAITS), bonus: whole }));
  return worldlinerState(replayWorldliner({ ...system, skills, name: "", npc: false, equipment: [] }, ledger));
}
