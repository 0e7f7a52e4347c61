import { LIMITS, optionalText, quote, requiredText, signedChange, wholeNumber } from "../input.ts";
import { allNamed } from "../names.ts";
import { refuse } from "../refusal.ts";
import { plainText } from "../typed-text.ts";

/** What a journal link or a chat command asks for. */
export interface CheckText {
  skill: string;
  modifier: number;
  td?: number;
  partial?: number;
  advantage: boolean;
  disadvantage: boolean;
  /** For a request: what is about to go wrong, and what happens if nobody succeeds. */
  failure?: string;
  stakes?: string;
}

const MAX_LENGTH = 300;

/** `[[/check Melee +1]]{label}` in rich text. It captures the check's text, and the label if there is one. */
export const CHECK_LINK = /\[\[\/check\s([^\]|]{1,300}(?:\|[^\]]{0,2000})?)\]\](?:\{([^}]{1,300})\})?/gi;

// Where the terms may begin: at a sign before a digit, or at a word that is a term.
const TERM = /[+-] ?\d|^td ?[=:]? ?\d|(?<= )(td($| |[=:]? ?[\d+-])|(adv|advantage|dis|disadvantage)(?=$| |[+-] ?\d))/gi;

/** Where the skill's name ends: before the first term, unless a longer stretch is one of `skills`, as "AK-47" may be. */
function endOfSkill(text: string, skills: readonly string[]): number {
  const named = skills.map((name) => ({ name }));
  const [first = text.length, ...later] = [...Array.from(text.matchAll(TERM), ({ index }) => index), text.length];
  return later.findLast((end) => allNamed(named, text.slice(0, end)).length) ?? first;
}

function termsIn(text: string): string[] {
  return (
    text
      // "+1-2", "+ 1", "td=8" and "td 8 (5)" are all how people type it.
      .replace(/ ?([+-]) ?(?=\d)/g, " $1")
      .replace(/\btd ?[=:]? ?(?=[\d+-])/gi, "td")
      .replace(/(td\d+) \(/gi, "$1(")
      .match(/\S+/g) ?? []
  );
}

/** The skill and terms of a check's text, without what follows the first "|". */
export function withoutStakes(text: string): string {
  return text.replace(/\|.*/s, "").trim();
}

/** Reads `Melee -1 | the stakes`, or `Melee -1 | the failure | the stakes`. */
function readStakes(text: string): Pick<CheckText, "failure" | "stakes"> {
  const [, ...parts] = text.split("|");
  if (!parts.length) return {};
  const stakes = optionalText(parts.pop(), "stakes");
  return { failure: optionalText(parts.join("|"), "failureText"), stakes };
}

/**
 * Reads `First Aid -1` or `Stealth +2 td 8(5) advantage`: a skill, then its terms in any order and any case.
 * `skills` are the names that it may be asking for.
 */
export function readCheckText(given: string, skills: readonly string[] = []): CheckText {
  const terms = typeof given === "string" ? given.replace(/\|.*/s, "") : given;
  // An input method for Chinese or Japanese gives full-width letters and brackets.
  const text = plainText(requiredText(terms, "skill", MAX_LENGTH)).replace(/[！-～]/g, (sign) =>
    sign.normalize("NFKC"),
  );
  const end = endOfSkill(text, skills);
  const skill = requiredText(text.slice(0, end).trim(), "skill", LIMITS.name);
  const read: CheckText = { skill, modifier: 0, advantage: false, disadvantage: false };
  for (const word of termsIn(text.slice(end))) {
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
  return { ...read, ...readStakes(given) };
}
