export interface Row {
  what: string;
  value: number;
  budget: number;
  unit: "×" | " B" | "";
  detail?: string;
}

const WARM_UP = 5;

function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;
}

export function ratio(what: string, budget: number, ours: number[], base: number[], unit = "ms"): Row {
  const detail = `${median(ours).toFixed(2)} against ${median(base).toFixed(2)} ${unit}`;
  return { what, budget, unit: "×", value: median(ours) / median(base), detail };
}

/** Takes turns, so that whatever else the machine is doing falls on both alike. */
export async function compare(
  what: string,
  budget: number,
  ours: () => Promise<number>,
  base: () => Promise<number>,
  { samples = 31, unit = "ms" } = {},
): Promise<Row> {
  const [a, b]: [number[], number[]] = [[], []];
  for (let count = 0; count < WARM_UP + samples; count++) {
    a.push(await ours());
    b.push(await base());
  }
  return ratio(what, budget, a.slice(WARM_UP), b.slice(WARM_UP), unit);
}
