import { named, paragraphs, readSource, type Entry, type Text } from "./entry.ts";
import { iconPath } from "./pictures.ts";

/** Anything besides `text` and `icon` is a field of `system`. */
type ItemSource = { text: Text; icon?: string } & Record<string, unknown>;

/** Items by name, under their type or kind. */
type Sections = Record<string, Record<string, ItemSource>>;

/** Written out, because a pack's index holds only what is stored. */
const DEFAULTS: Record<string, object> = {
  skill: { role: "ordinary", level: 0 },
  expertise: { trait: "intellect", bonus: 0 },
  gear: { kind: "gear", quantity: 1 },
  equipment: { quantity: 1 },
};

function item(type: string, name: string, { text, icon, ...system }: ItemSource): Entry {
  return { name, type, img: iconPath(icon), system: { ...DEFAULTS[type], ...system, description: paragraphs(text) } };
}

function read(file: string, build: (section: string, name: string, source: ItemSource) => Entry): Entry[] {
  return Object.entries(readSource<Sections>(file)).flatMap(([section, sources]) =>
    Object.entries(sources).map(([name, source]) => build(section, name, source)),
  );
}

export function skills(): Entry[] {
  return read("skills", item);
}

export function gear(): Entry[] {
  return [...read("gear", item), ...read("north/gear", item)];
}

export function weapons(): Entry[] {
  return read("weapons", item);
}

function trait(kind: string, name: string, source: ItemSource): Entry {
  return item("trait", name, { kind, ...source });
}

export function traits(): Entry[] {
  return [...read("traits", trait), ...read("north/traits", trait)];
}

export function spells(): Entry[] {
  return read("north/spells", trait);
}

export function places(): Entry[] {
  return read("north/places", item);
}

/** A race gives a trait and a training an ability. The gift's sentence is written once, among the traits. */
export function origins(): Entry[] {
  const gifts = readSource<Sections>("traits");
  return read("origins", (kind, name, source) => {
    const giftText = gifts[kind === "race" ? "trait" : "ability"]?.[String(source.gift)]?.text;
    if (!giftText) throw new Error(`The gift of the ${kind} "${name}" is not among the traits of its kind.`);
    return item("origin", name, { kind, ...source, giftText });
  });
}

export function giftOf(origin: string): Entry {
  const gift = named(traits(), "trait", named(origins(), "origin", origin).system?.gift);
  return { ...gift, system: { ...gift.system, givenBy: origin } };
}
