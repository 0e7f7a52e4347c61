import { readJson } from "../files.ts";
import { inOrder, named, paragraphs, readSource, type Entry, type Text } from "./entry.ts";
import { gear, giftOf, skills, weapons } from "./items.ts";
import { iconPath } from "./pictures.ts";

interface Told {
  icon: string;
  story: Text;
}

export interface PersonSource extends Told {
  attitude: string;
  notes: string;
}

export interface FoeSource extends Told {
  threats: string[];
  gear?: string[];
}

interface AdventurerSource extends Told {
  race: string;
  training: string;
  levels: Record<string, number>;
  gear: string[];
}

interface WorldlinerSource extends Told {
  traits: Record<string, number>;
  specialties: string[];
  bonuses: Record<string, number>;
  equipment: string[];
}

export interface OpponentSource extends Told {
  traits: Record<string, number>;
  energy: number;
  health: number;
  equipment: string[];
}

// The manifest's token bars are the other game's.
const WORLDLINER_BARS = { bar1: { attribute: "energy" }, bar2: { attribute: "health" } };
const BARS_FOR_OWNER = { displayBars: 40 };
const CHARACTER_TOKEN = { actorLink: true, disposition: 1, sight: { enabled: true }, ...BARS_FOR_OWNER };
const NUMBERED = { appendNumber: true };

function actor(type: string, name: string, { icon, story, ...system }: Told & Entry["system"], token = {}): Entry {
  const img = iconPath(icon, "red");
  const prototypeToken = { name, texture: { src: img }, ...token };
  return { name, type, img, prototypeToken, system: { ...system, story: paragraphs(story) } };
}

function read<Shape>(file: string): [string, Shape][] {
  return Object.entries(readSource<Record<string, Shape>>(file));
}

/** Sets one field on the skills that `values` names, and refuses a name that is not among them. */
function trained(list: Entry[], field: string, values: Record<string, number>): Entry[] {
  const stray = Object.keys(values).find((name) => !list.some((skill) => skill.name === name));
  if (stray) throw new Error(`A ready-made character has a ${field} in "${stray}", which is not one of its skills.`);
  return list.map((skill) =>
    skill.name in values ? { ...skill, system: { ...skill.system, [field]: values[skill.name] } } : skill,
  );
}

export function person(name: string, source: PersonSource): Entry {
  return actor("person", name, { ...source });
}

export function foe(name: string, { gear: loot = [], ...source }: FoeSource): Entry {
  return {
    ...actor(
      "foe",
      name,
      { armour: 0, hitBy: "any", goal: "", ...source, threats: source.threats.join("\n") },
      NUMBERED,
    ),
    items: inOrder(loot.map((item) => named(gear(), "gear", item))),
  };
}

export function foes(): Entry[] {
  return ["foes", "north/foes"].flatMap(read<FoeSource>).map(([name, source]) => foe(name, source));
}

export function adventurers(): Entry[] {
  const defaults = skills().filter(({ type }) => type === "skill");
  const labels = readJson<{ FF: { Group: Record<string, object> } }>("lang/en.json").FF.Group;
  const ids = new Set(defaults.map(({ system }) => String(system?.group)).filter(Boolean));
  const groups = [...ids].map((id) => ({ id, ...labels[id] }));
  return read<AdventurerSource>("adventurers").map(([name, { levels, gear: carried, ...source }]) => ({
    ...actor("adventurer", name, { ...source, groups }, CHARACTER_TOKEN),
    items: inOrder([
      ...trained(defaults, "level", levels),
      ...[source.race, source.training].map(giftOf),
      ...carried.map((item) => named(gear(), "gear", item)),
    ]),
  }));
}

function equipmentNamed(name: string): Entry {
  return named([...gear(), ...weapons()], "equipment", name);
}

export function opponent(name: string, { energy, health, equipment, ...source }: OpponentSource): Entry {
  const system = { ...source, npc: true, energy: { max: energy }, health: { max: health } };
  return {
    ...actor("worldliner", name, system, { ...WORLDLINER_BARS, ...BARS_FOR_OWNER, ...NUMBERED }),
    items: inOrder(equipment.map(equipmentNamed)),
  };
}

export function opponents(): Entry[] {
  return read<OpponentSource>("opponents").map(([name, source]) => opponent(name, source));
}

export function worldliners(): Entry[] {
  const samples = skills().filter(({ type }) => type === "expertise");
  const icons = Object.fromEntries(read<string>("expertise-icons"));
  const expertise = (trait: string, name: string, origin = ""): Entry => {
    const sample = samples.find((each) => each.name === name) ?? {
      name,
      type: "expertise",
      img: iconPath(icons[name], "teal"),
      system: { trait, bonus: 0 },
    };
    return { ...sample, system: { ...sample.system, origin } };
  };
  const fifteen = read<Record<string, string>>("named-skills").flatMap(([trait, origins]) =>
    Object.entries(origins).map(([name, origin]) => expertise(trait, name, origin)),
  );
  const token = { ...CHARACTER_TOKEN, ...WORLDLINER_BARS };
  return read<WorldlinerSource>("worldliners").map(([name, { specialties, bonuses, equipment, ...source }]) => {
    const known = [...fifteen, ...specialties.map((skill) => expertise("intellect", skill))];
    const carried = equipment.map(equipmentNamed);
    return {
      ...actor("worldliner", name, source, token),
      items: inOrder([...trained(known, "bonus", bonuses), ...carried]),
    };
  });
}
