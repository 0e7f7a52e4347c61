import { actorsOf, ledgerOf, partyLedger } from "../../../core/data/actors.ts";
import { openEntries } from "../../../core/data/open-entries.ts";
import { isVisible } from "../../../core/data/secrets.ts";
import { sameName } from "../../../rules/names.ts";
import { Choice, SkillRoll } from "../../../rules/range/kinds.ts";
import { readSetback, setbackProgress, type Setback } from "../../../rules/range/setbacks.ts";
import { refuse } from "../../../rules/refusal.ts";
import type { AdventurerActor } from "./actors.ts";
import { actionOf, findRoll, type RollAction } from "./rolls.ts";

export type RollSetback = Setback<RollAction>;

export function setbackOf(action: RollAction): RollSetback | undefined {
  return readSetback(partyLedger(), action);
}

export function findSetback(id: string): RollSetback {
  return setbackOf(findRoll(id)) ?? refuse("noThread");
}

/** The unfinished setbacks of one kind that the user may see, newest first, perhaps of one skill only. */
export function openSetbacks(
  option: "twist" | "giveUp",
  most: number,
  skill?: string,
  actors: AdventurerActor[] = actorsOf("adventurer"),
): RollSetback[] {
  const candidates = actors.flatMap((actor) => {
    const ledger = ledgerOf(actor);
    return openEntries(actor)
      .filter(Choice.is)
      .flatMap((choice) => {
        const roll = choice.option === option ? ledger.get(choice.of) : undefined;
        const wanted = SkillRoll.is(roll) && (skill === undefined || sameName(roll.throw.skill.name, skill));
        return wanted && !setbackProgress(partyLedger(), ledger, choice).finished && isVisible(ledger, choice)
          ? [{ actor, roll, at: choice.at }]
          : [];
      });
  });
  const setbacks: RollSetback[] = [];
  for (const { actor, roll } of candidates.sort((a, b) => b.at - a.at)) {
    const setback = setbackOf(actionOf(actor, roll));
    if (setback && setbacks.push(setback) === most) break;
  }
  return setbacks;
}
