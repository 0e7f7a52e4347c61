import { PARTY, type Fact, type View } from "./facts.ts";
import { actionOf, sheetOf } from "./game.ts";
import { actingRound, type Command } from "./model.ts";
import type { Random } from "./random.ts";

// A few skills, so that wounds, levels and scars keep meeting.
const SKILLS = ["Melee", "Melee", "Stealth", "Lore", "Lore", "Insight", "Wealth"];
const PEACE = { roll: 26, help: 24, choose: 16, undo: 14, set: 10, rest: 5, scar: 5 };
const FIGHT = { roll: 20, help: 18, choose: 18, undo: 12, set: 5, rest: 3, scar: 4, resolveRound: 20 };

/** A command that is likely, but not sure, to make sense at the table as it stands. */
export function randomCommand(random: Random, view: View, cast: string[], fighting: boolean): Command {
  const { between, chance, pick } = random;
  const actor = pick(cast);
  const dice = [between(1, 6), between(1, 6)];
  const rolls = view.all.filter(({ kind }) => kind === "roll").slice(-8);
  const open = rolls.filter((roll) => actionOf(view, roll).outcome === "open").slice(-2);
  const roll: Fact | undefined = pick(open.length && chance(0.85) ? open : rolls);
  const earlier: Fact | undefined = pick(view.all.filter((fact) => fact.actor === actor).slice(chance(0.8) ? -4 : -40));
  const { wounds } = sheetOf(view, actor);
  const call = random.weighted<Command["call"]>(fighting ? FIGHT : PEACE);

  if (call === "help" && roll) {
    const helper = chance(0.03) ? roll.actor : pick(cast.filter((other) => other !== roll.actor));
    return { call, actor: helper, roll: roll.key, dice, bonusOnly: chance(0.3) };
  }
  if (call === "choose" && roll)
    return { call, actor: roll.actor, roll: roll.key, option: pick(["hard", "twist", "push", "push", "giveUp"]) };
  if (call === "undo") return { call, actor, key: chance(0.2) ? undefined : earlier?.key };
  if (call === "scar" && wounds.length) return { call, actor, group: pick(wounds).group };
  if (call === "rest") {
    const length = chance(0.7) ? "short" : "long";
    return { call, actor, length, sheltered: chance(0.8), corruption: length === "long" ? between(-3, 3) : 0 };
  }
  if (call === "set") {
    const stat = chance(0.5) ? pick(SKILLS) : chance(0.85) ? "fatigue" : "corruption";
    return { call, actor, stat, to: SKILLS.includes(stat) ? between(0, 5) : between(0, 13) };
  }
  if (call === "resolveRound") {
    const round = actingRound(view);
    const unfinished = round > 1 && cast.some((each) => !view.inSlot(`release ${each} ${round - 1}`));
    return { call, actor: PARTY, round: unfinished ? round - 1 : round };
  }
  return { call: "roll", actor, skill: pick(SKILLS), dice, modifier: between(-1, 3), experience: chance(0.15) };
}

/** The arguments of a command's call. */
export function argumentsOf(command: Command, idOf: (key: string) => string, fight: string): unknown[] {
  const { actor } = command;
  switch (command.call) {
    case "roll":
      return [actor, command.skill, { dice: command.dice, modifier: command.modifier, experience: command.experience }];
    case "help":
      return [actor, idOf(command.roll), { dice: command.dice, bonusOnly: command.bonusOnly }];
    case "choose":
      return [idOf(command.roll), command.option, { text: "The rope" }];
    case "rest":
      return [actor, command.length, { sheltered: command.sheltered, corruption: command.corruption }];
    case "set": {
      const value = { [command.stat]: command.to };
      return [actor, SKILLS.includes(command.stat) ? { skills: value } : value];
    }
    case "scar":
      return [actor, command.group];
    case "undo":
      return [actor, command.key];
    case "resolveRound":
      return [fight, { round: command.round }];
  }
}
