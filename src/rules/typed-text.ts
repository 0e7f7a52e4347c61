// What keyboards, word processors and web pages put in a name or a number, in any script.

const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;

/** Unicode keeps each script's digits in a run of ten, from zero up. */
function digitValue(digit: string): number {
  const code = digit.codePointAt(0) ?? 0;
  let start = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(start - 1))) start--;
  return (code - start) % 10;
}

/** The text with ASCII digits, signs, apostrophes and single spaces, and without invisible marks. */
export function plainText(text: string): string {
  return text
    .replace(INVISIBLE, "")
    .replace(/(?![0-9])\p{Nd}/gu, (digit) => String(digitValue(digit)))
    .replace(/[\p{Dash}➖]/gu, "-")
    .replace(/[＋﹢﬩➕]/gu, "+")
    .replace(/[‘’ʼ]/gu, "'")
    .replace(/\s+/g, " ")
    .trim();
}

/** Whether nothing in the text can be seen. */
export function isBlankText(text: string): boolean {
  return !text.replace(INVISIBLE, "").trim();
}

/** The parts of a list that is typed with commas, in any script. */
export function commaSeparated(text: string): string[] {
  return text.split(/[,，、،]/);
}
