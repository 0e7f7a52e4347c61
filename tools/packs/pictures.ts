import { mkdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { readJson } from "../files.ts";

// The compendia's pictures: a glyph from Game Icons (game-icons.net, CC BY 3.0) on a coloured ground.
// Worlds store their paths, so a picture that has been released must go on being built.

const GROUNDS: Record<string, string> = {
  slate: "#33424f",
  brown: "#74492a",
  red: "#6f2530",
  green: "#2a6455",
  teal: "#164e68",
  blue: "#3e4184",
  violet: "#573c86",
};

const FOLDER = "assets/icons";
const PATH = new RegExp(`${FOLDER}/(\\w+/[\\w-]+)\\.svg`, "g");

/** Where a source's `icon` is served. It is a name in Game Icons, such as `wolf-head`, or a ground and a name: `red/wolf-head`. */
export function iconPath(icon = "knapsack", ground = "slate"): string {
  return `systems/fail-forward/${FOLDER}/${icon.includes("/") ? icon : `${ground}/${icon}`}.svg`;
}

/** What a new actor or item of each type starts with. */
const DEFAULTS: Record<string, string> = {
  adventurer: "brown/cloak",
  foe: "red/daemon-skull",
  worldliner: "teal/space-suit",
  person: "green/character",
  party: "blue/three-friends",
  skill: "slate/skills",
  gear: "slate/knapsack",
  trait: "slate/round-star",
  origin: "slate/oak",
  place: "green/forest-camp",
  expertise: "teal/brain",
  equipment: "teal/cargo-crate",
};

/** Used by the practice table's samples alone. */
export const SAMPLE_PICTURES = ["slate/battle-axe"].map((icon) => iconPath(icon));

/** Writes the defaults, and every picture that this JSON names, under `root`. */
export function writePictures(json: string, root: string): void {
  const source = createRequire(import.meta.url).resolve("@iconify-json/game-icons/icons.json");
  const { icons } = readJson<{ icons: Record<string, { body: string }> }>(source);
  const named = [json, ...SAMPLE_PICTURES].join().matchAll(PATH);
  const wanted = new Map([
    ...Array.from(named, ([path, icon = ""]) => [path, icon] as const),
    ...Object.entries(DEFAULTS).map(([type, icon]) => [`assets/defaults/${type}.svg`, icon] as const),
  ]);
  for (const [path, icon] of wanted) {
    const [ground = "", name = ""] = icon.split("/");
    const [colour, glyph] = [GROUNDS[ground], icons[name]?.body];
    if (!colour)
      throw new Error(`"${ground}" is not a ground for icons. Use one of ${Object.keys(GROUNDS).join(", ")}.`);
    if (!glyph) throw new Error(`Game Icons has no icon called "${name}".`);
    mkdirSync(dirname(join(root, path)), { recursive: true });
    // Foundry's canvas needs the width and height. The margin keeps the glyph inside a round frame.
    writeFileSync(
      join(root, path),
      `<svg xmlns="http://www.w3.org/2000/svg" width="256" height="256" viewBox="-96 -96 704 704" color="#f7f3ea">` +
        `<path fill="${colour}" d="M-96-96h704v704H-96z"/>${glyph}</svg>\n`,
    );
  }
}
