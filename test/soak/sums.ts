// Adds up the changes that History reports. It applies no limit, so a change that did not really land shows as a difference.
import type { Source } from "../../practice/common/objects.ts";
import type { Reading, Row } from "./readings.ts";
import { inOrder } from "./stored.ts";

type Turns = (id: string) => number;
type Totals = Record<string, unknown>;

/** The reveal of a row, or of the row that it follows up. */
function revealOf(rows: Row[], row: Row): Row | undefined {
  const parent = rows.find(({ key }) => key === row.of);
  return parent ? revealOf(rows, parent) : rows.find(({ kind, of }) => kind === "reveal" && of === row.key);
}

/** A held row lands just before its release, and a blind one just before its reveal. */
function inLandingOrder(rows: Row[], turnOf: Turns) {
  const placed = rows.map((row) => {
    const release = row.round ? rows.find(({ names }) => names?.includes(row.key)) : undefined;
    const reveal = Object(row.hide).mode === "blind" ? revealOf(rows, row) : undefined;
    return { row, place: [row, release ?? row, reveal ?? row].sort(inOrder).at(-1)! };
  });
  return placed
    .sort((a, b) =>
      a.place === b.place
        ? inOrder(a.row, b.row)
        : turnOf(a.place.id) - turnOf(b.place.id) || inOrder(a.place, b.place),
    )
    .map(({ row }) => row);
}

function startingNumbers({ type, system, items }: Reading["source"]): Record<string, number> {
  const { fatigue, corruption, energy, health, armour } = system as Record<string, { value?: number; max?: number }>;
  if (type === "foe") return { armour: Number(armour) };
  const skills = items.flatMap(({ name, system }) =>
    "level" in system || "bonus" in system ? [[name, system.level ?? system.bonus]] : [],
  );
  const gauges = type === "adventurer" ? { fatigue, corruption } : { energy, health };
  return Object.fromEntries([
    ...Object.entries(gauges).map(([name, gauge]) => [name, gauge!.value ?? gauge!.max]),
    ...skills,
  ]);
}

/** What the stored numbers and the reported changes come to. */
export function reportedTotals({ source, history, archive }: Reading, turnOf: Turns): Totals {
  const rows = inLandingOrder([...archive, ...history], turnOf);
  const numbers = startingNumbers(source);
  const tally = { wound: 0, heal: 0, scar: 0, status: 0, lift: 0 } as Record<string, number>;
  const [stabilised, consequences] = [new Set(), new Set()];
  const notes: string[] = [];
  let status = "fighting";
  for (const row of rows) {
    for (const { type, id, to, by, ...effect } of row.landed ?? []) {
      // The chapter of trades adds these up across actors.
      if (type === "quantity") continue;
      const name = source.items.find(({ _id }) => _id === id)?.name ?? type;
      if ((to ?? by) !== undefined) numbers[name] = to ?? numbers[name]! + by!;
      tally[type] = (tally[type] ?? 0) + 1;
      status = effect.status ?? status;
      if (type === "experience") notes.push(row.key.split("~")[1]!);
      if (type === "stabilise") stabilised.add(id);
      if (type === "heal" || type === "reopen") stabilised.delete(id);
      // The sheet leaves out the consequence of a hidden check.
      if (type === "consequence" && (!row.hide || revealOf(rows, row))) consequences.add(id);
      if (type === "close") consequences.delete(id);
    }
  }
  if (source.type === "foe") return { ...numbers, status };
  if (source.type === "worldliner")
    return { ...numbers, statuses: tally.status! - tally.lift!, consequences: consequences.size };

  // A spent experience never waits, so it counts whether or not its row has landed.
  const spends = rows.flatMap(({ effects = [] }) => effects.flatMap(({ type, id }) => (type === "spend" ? [id!] : [])));
  const spent = [...new Set(spends)].filter((id) => notes.includes(id.split("-")[0]!));
  const marks = { wounds: tally.wound! - tally.heal!, stabilised: stabilised.size, scars: tally.scar };
  return { ...numbers, ...marks, experience: notes.length - spent.length };
}

/** The same totals, as the sheet has them. */
export function sheetTotals({ source, state = {} }: Reading): Totals {
  const { skills, wounds, energy, health, statuses, consequences, fatigue, corruption, scars, experience } = state;
  if (source.type === "foe") return { armour: state.armour, status: state.status };
  if (source.type === "worldliner") {
    const gauges = { energy: (energy as Source).value, health: (health as Source).value };
    return {
      ...(skills as Source),
      ...gauges,
      statuses: (statuses as []).length,
      consequences: (consequences as []).length,
    };
  }
  const stabilised = (wounds as Source[]).filter((wound) => wound.stabilised).length;
  return { ...(skills as Source), fatigue, corruption, wounds: (wounds as []).length, stabilised, scars, experience };
}
