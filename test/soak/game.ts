import type { Change, Fact, Helper, Throw, View } from "./facts.ts";

export const GROUPS: Record<string, string[]> = {
  physical: ["Melee", "Ranged", "Athletics", "Stealth", "Endurance"],
  mental: ["Magic", "Lore", "Perception", "Survival", "First Aid"],
  social: ["Persuasion", "Deception", "Intimidation", "Insight", "Performance"],
};
const SKILLS = Object.values(GROUPS).flat();

const groupOf = (skill: string) => Object.keys(GROUPS).find((group) => GROUPS[group]!.includes(skill));

export interface Sheet {
  /** Fatigue, corruption, and each skill by name. */
  stats: Record<string, number>;
  wounds: { key: string; group: string }[];
  scars: { key: string; group: string }[];
  notes: string[];
}

export function sheetOf(view: View, actor: string): Sheet {
  const stats: Sheet["stats"] = { fatigue: 0, corruption: 0, Wealth: 2 };
  for (const skill of SKILLS) stats[skill] = 0;
  const sheet: Sheet = { stats, wounds: [], scars: [], notes: [] };
  const start = { ...stats };
  for (const { key, round, changes = [] } of view.landed(actor)) {
    for (const change of changes) {
      // A double that the level has reached by the time it lands gives an experience instead, if that level has moved.
      const level =
        "face" in change && (round || stats[change.stat] !== start[change.stat]) ? stats[change.stat]! : -Infinity;
      if ("face" in change && change.face! <= level) sheet.notes.push(key);
      else if ("stat" in change) {
        const [min, max] = ["fatigue", "corruption"].includes(change.stat) ? [0, 13] : [-1, 20];
        const wanted = "to" in change ? change.to : stats[change.stat]! + change.by;
        stats[change.stat] = Math.max(min, Math.min(max, wanted));
      } else if ("wound" in change) sheet.wounds.push({ key, group: change.wound });
      else if ("heal" in change) sheet.wounds = sheet.wounds.filter((wound) => wound.key !== change.heal);
      else if ("scar" in change) sheet.scars.push({ key, group: change.scar });
      else if ("note" in change) sheet.notes.push(key);
    }
  }
  const spent = view.live.flatMap(({ changes = [] }) => changes.flatMap((each) => ("spend" in each ? each.spend : [])));
  return { ...sheet, notes: sheet.notes.filter((note) => !spent.includes(note)) };
}

/** A sheet in the shape of `api.state`. */
export function stateOf({ stats: { fatigue, corruption, ...skills }, wounds, scars, notes }: Sheet) {
  return {
    fatigue,
    corruption,
    experience: notes.length,
    scars: scars.length,
    skills,
    wounds: wounds.map(({ group }) => ({ group, stabilised: false })),
  };
}

const sumOf = (dice: number[]) => dice[0]! + dice[1]!;

export const hits = ({ dice, modifier }: Throw, bonus = 0) => sumOf(dice) >= 5 && sumOf(dice) <= 5 + modifier + bonus;

/** A throw by this character, and the wound, level or experience that it brings. */
export function judge({ stats, wounds }: Sheet, skill: string, dice: number[], bonus: number) {
  const group = groupOf(skill);
  const modifier = stats[skill]! + bonus - wounds.filter((wound) => wound.group === group).length;
  const changes: Change[] = [];
  if (group && sumOf(dice) < stats.fatigue!) changes.push({ wound: group });
  if (dice[0] === dice[1])
    changes.push(dice[0]! > stats[skill]! ? { stat: skill, by: 1, face: dice[0] } : { note: true });
  return { throw: { skill, dice, modifier }, changes };
}

function helpsOf(view: View, roll: Fact): Helper[] {
  const helps = view.live
    .filter(({ about }) => about === roll.key)
    .filter((help, index, all) => all.findIndex(({ actor }) => actor === help.actor) === index);
  const first = helps.find((help) => !help.throw);
  return helps.map((fact) => {
    const [owed] = view.followUps(fact);
    const thrown = fact.throw ?? owed?.throw;
    const unsaved = fact === first ? "bonus" : thrown ? "failed" : "owes";
    return { fact, part: thrown && hits(thrown) ? "saved" : unsaved, keys: owed ? [fact.key, owed.key] : [fact.key] };
  });
}

/** How a roll stands, with everyone's help. */
export function actionOf(view: View, roll: Fact) {
  const thrown = roll.throw!;
  const held = view.isHeld(roll);
  const settled = view.followUps(roll).find((fact) => held || !fact.round || view.isNamed(fact));
  const final = held ? undefined : settled;
  const closed = view.releaseOf(roll)?.landing!.closes[roll.key];
  const helps = helpsOf(view, roll);
  const helpers = closed ?? final?.helpers ?? helps;
  const bonus = !hits(thrown) && helpers.some(({ part }) => part === "bonus") ? 1 : 0;
  const saved = hits(thrown, bonus) || helpers.some(({ part }) => part === "saved");

  let outcome = settled?.option ?? (closed ? "failure" : "open");
  if (!view.live.includes(roll)) outcome = "undone";
  else if (final?.option) outcome = final.option;
  else if (hits(thrown)) outcome = "success";
  else if (thrown.skill === "Wealth") outcome = "overspent";
  else if (saved) outcome = "helped";

  const width = thrown.modifier + bonus;
  const range = width < 0 ? null : [5, Math.min(12, 5 + width)];
  const critical = ["success", "helped"].includes(outcome) && hits(thrown, bonus) && thrown.dice[0] === thrown.dice[1];
  return { outcome, range, critical, held, settled, closed, helps, helpers, saved };
}
