import { expect } from "vitest";
import type { Entry, Links, Place } from "../../../src/rules/ledger/entry.ts";
import { nonceOf } from "../../../src/rules/ledger/keys.ts";
import { Release, Reveal } from "../../../src/rules/ledger/kinds.ts";
import { parseOptions, type Given } from "../../../src/rules/options.ts";
import { readAction } from "../../../src/rules/range/action.ts";
import type { AdventurerStart, Gear, Role } from "../../../src/rules/range/adventurer.ts";
import { helpBy, helpDue } from "../../../src/rules/range/allowed.ts";
import { draftChoice } from "../../../src/rules/range/choices.ts";
import { draftAdjustment, draftEdit, type AdjustmentOptions, type HandEdit } from "../../../src/rules/range/edits.ts";
import type { ChoiceOptions, FailureOption } from "../../../src/rules/range/failure-options.ts";
import type { SkillRoll } from "../../../src/rules/range/kinds.ts";
import type { Dice } from "../../../src/rules/range/odds.ts";
import { draftRest, draftScar, type RestOptions } from "../../../src/rules/range/recovery.ts";
import { replayAdventurer } from "../../../src/rules/range/replay.ts";
import { draftRoll, ROLL_OPTIONS, setUpRoll } from "../../../src/rules/range/roll.ts";
import { Refusal } from "../../../src/rules/refusal.ts";
import * as helping from "../../../src/rules/range/help.ts";
import { Tab } from "./tab.ts";

const FACES = [1, 2, 3, 4, 5, 6];
export const ALL_DICE = FACES.flatMap((first) => FACES.map((second): Dice => [first, second]));

/** Fails at any modifier, and is no double. */
export const MISS: Dice = [1, 2];
/** A 5: succeeds unless the range is empty. */
export const HIT: Dice = [2, 3];
/** A 6: at level 0, the first helper saves it. */
export const NEAR: Dice = [2, 4];

const SKILLS: [name: string, group: string, role?: Role][] = [
  ["Melee", "physical"],
  ["Athletics", "physical"],
  ["Lore", "mental"],
  ["First Aid", "mental", "firstAid"],
  ["Wealth", "physical", "wealth"],
];
export const SKILL_NAMES = SKILLS.map(([name]) => name);

export interface Sheet {
  fatigue?: number;
  corruption?: number;
  levels?: Record<string, number>;
}

function startOf(name: string, { fatigue = 0, corruption = 0, levels }: Sheet): AdventurerStart {
  const gear = (name: string, quality: Gear["quality"]) => ({
    id: `id${name}`,
    name,
    quality,
    quantity: 1,
    wear: 0,
    kind: "gear" as const,
    maxWear: 2,
  });
  return {
    name,
    fatigue,
    corruption,
    groups: [
      { id: "physical", name: "Physical", wound: "Injured" },
      { id: "mental", name: "Mental", wound: "Distracted" },
    ],
    skills: SKILLS.map(([name, group, role = "ordinary"]) => ({
      id: `id${name}`,
      name,
      group,
      role,
      level: levels?.[name] ?? 0,
    })),
    gear: [gear("Axe", "good"), gear("Mail", "plain"), gear("Knife", "bad")],
    traits: [{ id: "idStout", name: "Stout", modifier: 1 }],
  };
}

/** One tab's view of one adventurer. Each method is a click, made through the real rules. */
export class Hero extends Tab<Sheet> {
  readonly start = startOf(this.uuid, this.sheet);

  get now() {
    return replayAdventurer(this.start, this.ledger);
  }

  level(skill: string) {
    return this.now.skills.find(({ name }) => name === skill)!.level;
  }

  copy() {
    return new Hero(this.sheet, undefined, this.ledger.stored);
  }

  action(roll: SkillRoll, ...others: Hero[]) {
    const bystanders = [this, ...others].map(({ uuid, ledger }) => ({ name: uuid, ledger }));
    return readAction(this.ledger, roll, bystanders);
  }

  roll(
    skill: string,
    dice: Dice,
    options: Given<typeof ROLL_OPTIONS> & { patient?: Hero; onFive?: boolean } = {},
    extra?: Links & Place,
  ) {
    const { patient, onFive, ...given } = options;
    const setup = setUpRoll(
      this.now,
      skill,
      parseOptions(ROLL_OPTIONS, given),
      patient && { uuid: patient.uuid, adventurer: patient.now },
    );
    return this.write(draftRoll(setup, { dice, onFive }, extra)) as SkillRoll;
  }

  choose(roll: SkillRoll, option: FailureOption, options: ChoiceOptions = {}, ...others: Hero[]) {
    return this.write(draftChoice(this.action(roll, ...others), this.now, option, options));
  }

  /** Gives whatever help is due: the +1, or a roll of these dice. */
  help(action: ReturnType<Hero["action"]>, dice: Dice = MISS, options: helping.HelpOptions = {}) {
    const draft = this.draftHelp(action, dice, options);
    expect(draft, "the help that is due").toBeDefined();
    return this.write(draft!);
  }

  draftHelp(action: ReturnType<Hero["action"]>, dice: Dice, options: helping.HelpOptions = {}) {
    const due = helpDue(action, this.uuid);
    if (!due) return undefined;
    if (due === "bonus") return helping.draftHelp(action, "Roller");
    const setup = helping.setUpHelp(action, this.uuid, this.now, options);
    const given = helpBy(action, this.uuid);
    return given
      ? helping.draftOwedRoll(given, setup, { dice })
      : helping.draftHelp(action, "Roller", [setup, { dice }]);
  }

  scar(group: string, clearsAll = false) {
    return this.write(draftScar(this.now, group, undefined, clearsAll));
  }

  rest(length: "short" | "long", options: RestOptions = {}) {
    return this.write(draftRest(this.now, length, options));
  }

  set(edit: HandEdit) {
    return this.write(draftEdit(this.now, edit)!);
  }

  give(toll: AdjustmentOptions) {
    return this.write(draftAdjustment(this.now, toll)!);
  }

  wound(wounds = 1, group = "physical") {
    return this.give({ wounds, group });
  }

  reveal(roll: Entry) {
    return this.write(draftReveal(roll));
  }

  release(names: Entry[], fields: Partial<Pick<Release, "drops" | "plan">> = {}) {
    return this.write(Release.draft({ topic: "release-round", names: names.map(({ key }) => key), ...fields }));
  }
}

export function draftReveal(roll: Entry) {
  return Reveal.draft({ topic: `reveal-${nonceOf(roll)}`, of: roll.key });
}

/** The code that something is refused with. */
export function refusal(attempt: () => unknown) {
  try {
    attempt();
  } catch (error) {
    if (error instanceof Refusal) return error.code;
    throw error;
  }
  return undefined;
}
