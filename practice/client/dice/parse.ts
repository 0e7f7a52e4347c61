import { Die, NumericTerm, OperatorTerm, type Term } from "./terms.ts";

const DIE = /^(\d*)d([1-9]\d*)(k[hl]?\d*)?(?:\[([^\]]*)\])?$/i;
const NUMBER = /^(\d+(?:\.\d+)?)(?:\[[^\]]*\])?$/;

function parseTerm(text: string): Term | undefined {
  if (text === "+" || text === "-") return new OperatorTerm({ operator: text });
  const [, constant] = NUMBER.exec(text) ?? [];
  if (constant) return new NumericTerm({ number: Number(constant) });
  const [, number, faces, keep, flavor] = DIE.exec(text) ?? [];
  if (!faces) return undefined;
  const modifiers = keep ? [keep.toLowerCase()] : [];
  return new Die({ number: Number(number || 1), faces: Number(faces), modifiers, options: flavor ? { flavor } : {} });
}

/** Reads sums and differences of numbers and of `NdM` with `kh` or `kl`. */
export function parseFormula(formula: string): Term[] {
  const pieces = formula.split(/([+-])(?![^[]*\])/).map((piece) => piece.trim());
  const terms = pieces.filter(Boolean).map(parseTerm);
  if (!terms.length || terms.at(-1) instanceof OperatorTerm || !terms.every((term) => term !== undefined)) {
    throw new Error(`The practice table cannot roll "${formula}". It knows NdM, kh, kl, + and -.`);
  }
  return terms;
}
