import { game, getDocumentClass } from "./globals.ts";

interface Sample {
  name: string;
  icon: string;
  player: string;
  system: Record<string, unknown>;
  levels: Record<string, number>;
  items: Record<string, unknown>[];
}

const gear = (name: string, quality: string, more = {}): Record<string, unknown> => ({
  name,
  type: "gear",
  system: { quality, ...more },
});
const trait = (name: string, kind: string): Record<string, unknown> => ({ name, type: "trait", system: { kind } });

const ADVENTURERS: Sample[] = [
  {
    name: "Sample fighter",
    icon: "brown/dwarf-face",
    player: "Player 1",
    system: { race: "Dwarf", training: "Caravan guard", fatigue: { value: 4 }, corruption: { value: 1 } },
    levels: {
      Melee: 4,
      Athletics: 2,
      Stealth: 1,
      Endurance: 3,
      Lore: 1,
      Perception: 2,
      Survival: 3,
      "First Aid": 1,
      Persuasion: 1,
      Intimidation: 3,
      Insight: 1,
    },
    items: [
      gear("Good axe", "good"),
      gear("Mail shirt", "plain"),
      trait("Hard to topple", "trait"),
      trait("Shield wall", "ability"),
    ],
  },
  {
    name: "Sample mage",
    icon: "blue/wizard-face",
    player: "Player 2",
    system: { race: "Elf", training: "Hedge scholar", fatigue: { value: 1 }, corruption: { value: 5 } },
    levels: {
      Ranged: 2,
      Athletics: 1,
      Stealth: 2,
      Magic: 4,
      Lore: 4,
      Perception: 2,
      "First Aid": 3,
      Persuasion: 2,
      Insight: 3,
      Performance: 1,
    },
    items: [
      gear("Rowan staff", "good"),
      gear("Bandages", "plain", { quantity: 5 }),
      trait("Long memory", "trait"),
      trait("Read the signs", "ability"),
    ],
  },
  {
    name: "Sample scout",
    icon: "green/hooded-figure",
    player: "Player 3",
    system: { race: "Halfling", training: "Trapper", fatigue: { value: 2 } },
    levels: {
      Melee: 1,
      Ranged: 4,
      Athletics: 3,
      Stealth: 4,
      Perception: 4,
      Survival: 3,
      "First Aid": 1,
      Persuasion: 1,
      Deception: 3,
      Insight: 1,
    },
    items: [
      gear("Horn bow", "good"),
      gear("Chipped knife", "bad"),
      trait("Easily overlooked", "trait"),
      trait("Set a snare", "ability"),
    ],
  },
];

const ITEM_ICONS: Record<string, string> = {
  "Good axe": "slate/battle-axe",
  "Mail shirt": "slate/chain-mail",
  "Hard to topple": "slate/stone-pile",
  "Shield wall": "slate/shield-bash",
  "Rowan staff": "slate/wizard-staff",
  Bandages: "slate/bandage-roll",
  "Long memory": "slate/hourglass",
  "Read the signs": "slate/rune-stone",
  "Horn bow": "slate/pocket-bow",
  "Chipped knife": "slate/bowie-knife",
  "Easily overlooked": "slate/invisible",
  "Set a snare": "slate/wolf-trap",
  "Service rifle": "teal/lee-enfield",
  "Tool roll": "teal/toolbox",
  "Letters of passage": "teal/passport",
};

const pictureOf = (icon: string): string => `systems/fail-forward/assets/icons/${icon}.svg`;

async function createCharacter(type: string, { name, icon, player, system, levels, items }: Sample): Promise<void> {
  const user = game.users.getName(player);
  const actor = await getDocumentClass("Actor").create({
    name,
    type,
    img: pictureOf(icon),
    system,
    ownership: { default: 2, [user?.id ?? ""]: 3 },
  });
  if (!actor) return;
  // Written as starting values, so that History begins empty.
  const field = type === "adventurer" ? "level" : "bonus";
  const trained = actor.items.filter((item) => item.name in levels);
  await actor.updateEmbeddedDocuments(
    "Item",
    trained.map((item) => ({ _id: item.id, system: { [field]: levels[item.name] } })),
  );
  const pictured = items.map((item) => {
    const icon = ITEM_ICONS[String(item.name)];
    return icon ? { ...item, img: pictureOf(icon) } : item;
  });
  await actor.createEmbeddedDocuments("Item", pictured);
  await user?.update({ character: actor.id });
}

const FOES = [
  {
    name: "Troll",
    icon: "red/troll",
    system: {
      armour: 1,
      hitBy: "success",
      goal: "Get the mules, not the people.",
      threats: "Flips the sled onto the ice.\nDrags a mule into the dark. (1 physical wound)",
    },
  },
  { name: "Wolf", icon: "red/wolf-head", system: { threats: "Pulls down whoever lags behind." } },
];

/** A fight that is ready to start: everyone is in it, and each foe has its first stock threat. */
async function prepareFight(): Promise<void> {
  for (const { icon, ...foe } of FOES)
    await getDocumentClass("Actor").create({ ...foe, type: "foe", img: pictureOf(icon) });
  const { addToFight, setThreat } = Reflect.get(Object(game.system), "api");
  const fight = await addToFight([...ADVENTURERS, ...FOES].map(({ name }) => name));
  for (const [index, { name, system }] of FOES.entries()) {
    await setThreat(fight, {
      text: system.threats.split("\n")[0],
      foes: [name],
      victims: [ADVENTURERS[index]?.name],
      fatigue: 1,
    });
  }
}

const specialty = (name: string, bonus = 0): Record<string, unknown> => ({
  name,
  type: "expertise",
  system: { trait: "intellect", bonus },
});
const equipment = (name: string, bonus: number, more = {}): Record<string, unknown> => ({
  name,
  type: "equipment",
  system: { bonus, ...more },
});

// The rules give no size for Energy or health. These maxima stand for a GA's own choice.
const GAUGES = { energy: { max: 4 }, health: { max: 10 } };

const WORLDLINERS: Sample[] = [
  {
    name: "Sample soldier",
    icon: "green/astronaut-helmet",
    player: "Player 1",
    system: { ...GAUGES, traits: { combat: 10, wisdom: 8, intellect: 4, charisma: 6 } },
    levels: { Weapons: 2, Athletics: 1, Stealth: 1 },
    items: [
      ...["Tactics", "Field medicine", "Explosives", "Navigation"].map((name) => specialty(name)),
      specialty("Logistics", 2),
      equipment("Service rifle", 1, { damage: 4, shots: 6 }),
    ],
  },
  {
    name: "Sample engineer",
    icon: "brown/steampunk-goggles",
    player: "Player 2",
    system: { ...GAUGES, traits: { combat: 4, wisdom: 8, intellect: 10, charisma: 6 } },
    levels: { Investigation: 1 },
    items: [
      specialty("Mechanics", 2),
      ...["Computing", "Physics", "Chemistry", "Robotics"].map((name) => specialty(name)),
      equipment("Tool roll", 1),
    ],
  },
  {
    name: "Sample envoy",
    icon: "blue/cyborg-face",
    player: "Player 3",
    system: { ...GAUGES, traits: { combat: 4, wisdom: 6, intellect: 8, charisma: 10 } },
    levels: { Persuasion: 2, Insight: 1 },
    items: [
      ...["Languages", "Law", "History", "Trade", "Etiquette"].map((name) => specialty(name)),
      equipment("Letters of passage", 1),
    ],
  },
];

async function prepareEncounter(): Promise<void> {
  const { addToFight, addNpc } = Reflect.get(Object(game.system), "api");
  const fight = await addToFight(WORLDLINERS.map(({ name }) => name));
  await addNpc(fight, "Raider captain", 8);
  await addNpc(fight, "Raider", 6);
}

/** Fills a new world. It stands for a GM's first visit, so that players can start with no GM online. */
export async function seed(options: { game: "range" | "worldlines"; empty: boolean }): Promise<void> {
  const worldlines = options.game === "worldlines";
  if (worldlines) await game.settings.set("fail-forward", "game", "worldlines");
  if (options.empty) return;
  const party = { _id: "failForwardParty", name: "The party", type: "party", ownership: { default: 3 } };
  await getDocumentClass("Actor").create(party, { keepId: true });
  for (const sample of worldlines ? WORLDLINERS : ADVENTURERS)
    await createCharacter(worldlines ? "worldliner" : "adventurer", sample);
  await (worldlines ? prepareEncounter() : prepareFight());
}
