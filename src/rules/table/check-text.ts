import { LIMITS, quote, requiredText, signedChange, wholeNumber } from "../input.ts";
import { refuse } from "../refusal.ts";

/** What a journal link or a chat command asks for. */
export interface CheckText {
  skill: string;
  modifier: number;
  td?: number;
  partial?: number;
  advantage: boolean;
  disadvantage: boolean;
}

const MAX_LENGTH = 300;

/** `[[/check Melee +1]]{label}` in rich text. It captures the check's text, and the label if there is one. */
export const CHECK_LINK = /\[\[\/check\s([^\]]{1,300})\]\](?:\{([^}]{1,300})\})?/gi;

/** Reads `First Aid -1` or `Stealth +2 td 8(5) advantage`: a skill, then its terms in any order and any case. */
export function readCheckText(given: string): CheckText {
  const words = requiredText(given, "skill", MAX_LENGTH)
    .replace(/[−–]/g, "-")
    // "Melee+1", "+ 1", "td=8" and "td 8 (5)" are all how people type it.
    .replace(/\s*([+-])\s*(?=\d)/g, " $1")
    .replace(/\btd\s*[=:]?\s*(?=[\d+-])/gi, "td")
    .replace(/(td\d+)\s+\(/gi, "$1(")
    .trim()
    .split(/\s+/);
  const isTerm = (word: string): boolean => /^([+-]\d|td($|[\d+-])|(adv|advantage|dis|disadvantage)$)/i.test(word);
  const cut = words.findIndex((word, index) => (index > 0 || /^([+-]\d|td\d)/i.test(word)) && isTerm(word));
  const skill = requiredText(words.slice(0, cut < 0 ? undefined : cut).join(" "), "skill", LIMITS.name);
  const read: CheckText = { skill, modifier: 0, advantage: false, disadvantage: false };
  for (const word of cut < 0 ? [] : words.slice(cut)) {
    const [, td, partial] = /^td([^(]*)(?:\((.*)\))?$/i.exec(word) ?? [];
    if (td !== undefined && read.td === undefined) {
      read.td = wholeNumber(td, "td", 1, LIMITS.td);
      if (partial !== undefined) read.partial = wholeNumber(partial, "partial", 0, read.td);
    } else if (/^[+-]/.test(word))
      read.modifier = signedChange(read.modifier + signedChange(word, "modifier"), "modifier");
    else if (/^adv(antage)?$/i.test(word)) read.advantage = true;
    else if (/^dis(advantage)?$/i.test(word)) read.disadvantage = true;
    else refuse("unknownTerm", { value: quote(word) });
  }
  return read;
}
