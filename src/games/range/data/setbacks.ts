import type { Entry } from "../../../rules/ledger/entry.ts";
import { idOf } from "../../../rules/ledger/keys.ts";
import { Choice, SkillRoll } from "../../../rules/range/kinds.ts";
import { SetbackEnd } from "../../../rules/table/kinds.ts";
import { actorsOf, isVisible, ledgerOf, partyLedger, type AdventurerActor } from "../../../core/data/actors.ts";
import { actionOf, type RollAction } from "./rolls.ts";

/** What a failure leaves in the story: a twist to solve and then retry, or something beyond reach. */
export interface Setback {
  action: RollAction;
  choice: Choice;
  /** The entry that solved it, or said that circumstances changed. */
  end?: Entry;
  /** Nothing more can be done about it. */
  finished: boolean;
}

function progress(actor: AdventurerActor, choice: Choice): Pick<Setback, "end" | "finished"> {
  const [end, dropped] = partyLedger().about(idOf(choice)).filter(SetbackEnd.is);
  const retried = ledgerOf(actor)
    .needing(choice.key)
    .some((entry) => SkillRoll.is(entry) && entry.retry === choice.key);
  return { end, finished: !!end && (choice.option === "giveUp" || retried || !!dropped) };
}

export function setbackOf(action: RollAction): Setback | undefined {
  const { actor, choice, outcome, ledger } = action;
  if (!choice || (outcome !== "twist" && outcome !== "giveUp") || !ledger.owns(choice) || !ledger.landing(choice))
    return undefined;
  return { action, choice, ...progress(actor, choice) };
}

/** The unfinished threads of one kind that the user may see, newest first, perhaps of one skill only. */
export function openSetbacks(option: "twist" | "giveUp", most: number, skill?: string): Setback[] {
  const candidates = actorsOf("adventurer").flatMap((actor) => {
    const ledger = ledgerOf(actor);
    return ledger.all(Choice).flatMap((choice) => {
      const roll = choice.option === option ? ledger.get(choice.of) : undefined;
      const wanted =
        SkillRoll.is(roll) && (skill === undefined || roll.throw.skill.name.toLowerCase() === skill.toLowerCase());
      return wanted && !progress(actor, choice).finished && isVisible(ledger, choice)
        ? [{ actor, roll, at: choice.at }]
        : [];
    });
  });
  const setbacks: Setback[] = [];
  for (const { actor, roll } of candidates.sort((a, b) => b.at - a.at)) {
    const setback = setbackOf(actionOf(actor, roll));
    if (setback && setbacks.push(setback) === most) break;
  }
  return setbacks;
}
