import { readFileSync, writeFileSync } from "node:fs";

const ICONS = `The glyphs in icons/ and defaults/ are from Game Icons (https://game-icons.net), by Lorc, Delapouite and the other artists
listed at https://game-icons.net/about.html#authors. They are under CC BY 3.0
(https://creativecommons.org/licenses/by/3.0/), and have been recoloured and set on a ground.`;

const FONTS = { Alegreya: "alegreya", "Alegreya SC": "alegreya-sc", "Chakra Petch": "chakra-petch" };

/** Writes the credits and licences that must travel with the pictures and fonts. */
export function writeCredits(): void {
  const fonts = Object.entries(FONTS).map(
    ([name, folder]) => `The font ${name}:\n\n${readFileSync(`node_modules/@fontsource/${folder}/LICENSE`, "utf8")}`,
  );
  writeFileSync("assets/credits.txt", [ICONS, ...fonts].join("\n\n"));
}
