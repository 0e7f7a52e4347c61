import { PARTY, type Change, type Fact, type Intent, type Landing, type View } from "./facts.ts";
import { actionOf, GROUPS, hits, judge, sheetOf } from "./game.ts";

/** `roll` and `key` are the keys of earlier entries. */
export type Command = { actor: string } & (
  | { call: "roll"; skill: string; dice: number[]; modifier: number; experience: boolean }
  | { call: "help"; roll: string; dice: number[]; bonusOnly: boolean }
  | { call: "choose"; roll: string; option: string }
  | { call: "rest"; length: "short" | "long"; sheltered: boolean; corruption: number }
  | { call: "set"; stat: string; to: number }
  | { call: "scar"; group: string }
  | { call: "undo"; key?: string }
  | { call: "resolveRound"; round: number }
);
type Call<Name> = Extract<Command, { call: Name }>;

/** A command is refused, resolves without writing, or writes these. */
export type Verdict = "refused" | Intent[];

/** The round that a new action joins: the first without a plan, even if a later one has been heard of. */
export function actingRound(view: View) {
  let round = 1;
  while (view.inSlot(`plan ${round}`)) round++;
  return round;
}

/** What each command must do, given only what its client had heard. */
export class Model {
  constructor(
    readonly view: View,
    readonly cast: string[],
    readonly fighting: boolean,
  ) {}

  decide(command: Command): Verdict {
    const verdict = (this[command.call] as (command: Command) => Verdict | Omit<Intent, "actor">).call(this, command);
    return verdict === "refused" || Array.isArray(verdict) ? verdict : [{ actor: command.actor, ...verdict }];
  }

  /** What rides on an actor's write: a seal for each roll that help has saved. */
  seals(actor: string): Intent[] {
    const { view } = this;
    return view.live.flatMap((roll) => {
      if (roll.actor !== actor || roll.kind !== "roll" || hits(roll.throw!)) return [];
      const { outcome, held, settled, closed, helpers } = actionOf(view, roll);
      if (outcome !== "helped" || held || settled || closed) return [];
      const needs = helpers.flatMap(({ part, keys }) => (part === "bonus" || part === "saved" ? keys : []));
      return [{ actor, kind: "seal", slot: view.slot(`settle ${roll.key}`), of: roll.key, helpers, needs }];
    });
  }

  /** In a fight each character has one action a round. */
  #action(actor: string) {
    if (!this.fighting) return {};
    const round = actingRound(this.view);
    const slot = this.view.slot(`act ${actor} ${round}`);
    return this.view.inSlot(slot) ? undefined : { slot, round };
  }

  #following(fact: Fact, subject: string) {
    const round = this.view.isHeld(fact) ? fact.round : undefined;
    return { of: fact.key, round, slot: this.view.slot(`${subject} ${fact.key}`) };
  }

  roll({ actor, skill, dice, modifier, experience }: Call<"roll">) {
    const sheet = sheetOf(this.view, actor);
    const [note] = sheet.notes;
    const place = this.#action(actor);
    const judged = judge(sheet, skill, dice, modifier + Number(experience));
    if (!place || (experience && !note) || (skill === "Wealth" && judged.throw.modifier < 0)) return "refused";
    const grows = judged.changes.some((change) => "stat" in change);
    if (skill === "Wealth" && !hits(judged.throw) && (grows || sheet.stats.Wealth! > -1))
      judged.changes.push({ stat: skill, by: -1 });
    if (experience) judged.changes.push({ spend: note! });
    return { kind: "roll", ...judged, ...place, needs: experience ? [note!] : [] };
  }

  help({ actor, roll: key, dice, bonusOnly }: Call<"help">) {
    const roll = this.view.get(key);
    if (!roll || roll.actor === actor) return "refused";
    const { outcome, held, settled, helps } = actionOf(this.view, roll);
    const wanted = outcome === "open" || (held && outcome === settled?.option);
    const given = helps.find(({ fact }) => fact.actor === actor);
    const before = given ? helps.indexOf(given) : helps.length;
    const judged = judge(sheetOf(this.view, actor), roll.throw!.skill, dice, -before);
    if (given) {
      const owes = wanted && given.part === "owes" && !bonusOnly;
      return owes ? { kind: "owedRoll", ...this.#following(given.fact, "owed"), ...judged } : [];
    }
    const place = this.#action(actor);
    if (!wanted || !place) return "refused";
    const rolls = !bonusOnly && helps.some(({ part }) => part === "bonus");
    return { kind: "help", about: key, slot: this.view.slot(`help ${actor} ${key}`), ...place, ...(rolls && judged) };
  }

  choose({ actor, roll: key, option }: Call<"choose">) {
    const roll = this.view.get(key);
    if (!roll) return "refused";
    const { outcome, settled, range, helpers } = actionOf(this.view, roll);
    if (settled?.option === option) return [];
    const spent = !range || sheetOf(this.view, actor).stats.fatigue === 13;
    if (outcome !== "open" || (option === "push" && spent)) return "refused";
    const prices: Record<string, Change[]> = { push: [{ stat: "fatigue", by: 1 }], twist: [{ note: true }] };
    return { kind: "choice", ...this.#following(roll, "settle"), option, helpers, changes: prices[option] };
  }

  rest({ length, sheltered, corruption }: Call<"rest">) {
    if (length === "short") return { kind: "rest", changes: sheltered ? [{ stat: "fatigue", by: -1 }] : [] };
    const changes = [
      { stat: "fatigue", to: 0 },
      { stat: "corruption", by: corruption },
    ];
    return { kind: "rest", changes };
  }

  set({ actor, stat, to }: Call<"set">) {
    return sheetOf(this.view, actor).stats[stat] === to ? [] : { kind: "edit", changes: [{ stat, to }] };
  }

  scar({ actor, group }: Call<"scar">) {
    const { stats, wounds, scars } = sheetOf(this.view, actor);
    const cleared = wounds.filter((wound) => wound.group === group).map(({ key }) => key);
    const skills = GROUPS[group]!;
    if (!cleared.length || skills.every((skill) => stats[skill]! >= cleared.length)) return "refused";
    const changes = [
      { scar: group },
      ...cleared.map((heal) => ({ heal })),
      ...skills.filter((skill) => stats[skill]! > -1).map((stat) => ({ stat, by: -1 })),
    ];
    const last = scars.findLast((scar) => scar.group === group)?.key;
    return { kind: "scar", slot: this.view.slot(`scar ${actor} ${group} after ${last}`), needs: cleared, changes };
  }

  undo({ actor, key }: Call<"undo">) {
    const { view } = this;
    const target = key ? view.get(key) : view.history(actor).at(-1);
    if (!target) return "refused";
    if (!view.live.includes(target)) return [];
    const fallen = [target, ...view.followUps(target)];
    const needed = (fact: Fact) =>
      view.releaseOf(fact) || view.live.some((other) => other.needs?.includes(fact.key) && !fallen.includes(other));
    if (["undo", "seal", "release"].includes(target.kind) || fallen.some(needed)) return "refused";
    return { kind: "undo", slot: `undo ${target.key}`, kills: fallen.map(({ slot }) => slot) };
  }

  #landing(actor: string, round: number): Landing {
    const { view } = this;
    const held = view.live.filter((fact) => fact.actor === actor && fact.round === round);
    const needless = (fact: Fact) => fact.kind === "choice" && actionOf(view, view.get(fact.of!)!).saved;
    return {
      names: held.filter((fact) => !needless(fact)).map(({ key }) => key),
      drops: held.filter(needless).map(({ key }) => key),
      closes: Object.fromEntries(
        held.filter(({ kind }) => kind === "roll").map((roll) => [roll.key, actionOf(view, roll).helpers]),
      ),
    };
  }

  /** The plan, unless one stands, and then the releases that are missing. */
  resolveRound({ round }: Call<"resolveRound">): Verdict {
    const { view, cast } = this;
    const unreleased = (number: number) => cast.filter((actor) => !view.inSlot(`release ${actor} ${number}`));
    if (round > 1 && unreleased(round - 1).length) return "refused";
    const standing = view.inSlot(`plan ${round}`)?.plan;
    const plan = standing ?? Object.fromEntries(cast.map((actor) => [actor, this.#landing(actor, round)]));
    const releases = unreleased(round).map((actor): Intent => {
      return { actor, kind: "release", slot: `release ${actor} ${round}`, landing: plan[actor] };
    });
    const needs = Object.values(plan).flatMap(({ names, drops }) => [...names, ...drops]);
    return standing ? releases : [{ actor: PARTY, kind: "plan", slot: `plan ${round}`, plan, needs }, ...releases];
  }
}
