import { plainText } from "../../typed-text.ts";
import type { Harm } from "./kinds.ts";

export interface StockThreat {
  text: string;
  harm?: Harm;
}

function readLine(line: string, pattern: RegExp): StockThreat {
  const [, text, brackets = ""] = /^(.+)[(（]([^()（）]+)[)）]$/.exec(line) ?? [];
  const harm: Harm = { wounds: 0, fatigue: 0 };
  for (const part of plainText(brackets.normalize("NFKC")).split(/ ?[,、] ?/)) {
    const [, count, fatigue, before, group = before] = pattern.exec(part) ?? [];
    // Brackets that hold anything else are part of the sentence.
    if (!count) return { text: line };
    Object.assign(harm, fatigue ? { fatigue: Number(count) } : { wounds: Number(count), group });
  }
  return { text: text?.trim() ?? "", harm };
}

/**
 * A foe's stock threats: one on each line, with any harm at its end, as in "Bites. (1 physical wound, 2 fatigue)".
 * `fatigue` and `wound` are another language's words, with "|" between their forms. There the group may come last.
 */
export function readStock(lines: string, fatigue = "fatigue", wound = "wound"): StockThreat[] {
  const harm = `(fatigue|${fatigue})|(?:(.+?) ?)?(?:wounds?|${wound})|(?!wound)(?:${wound}) (.+)`;
  const pattern = new RegExp(`^\\+?(\\d+) ?(?:${harm})$`, "i");
  return lines.split("\n").flatMap((line) => (line.trim() ? readLine(line.trim(), pattern) : []));
}
