import type { Draft, Entry, Links, Place } from "../ledger/entry.ts";
import { idOf, nonceOf, slotIdOf } from "../ledger/keys.ts";
import type { Ledger } from "../ledger/ledger.ts";
import { currentHide } from "../ledger/visibility.ts";
import { refuse } from "../refusal.ts";
import type { Action } from "./action.ts";
import { SkillRoll, type Choice } from "./kinds.ts";
import { SetbackEnd } from "./party-kinds.ts";

/** What a failure leaves in the story: a twist to solve and then retry, or something beyond reach. */
export interface Setback<Of extends Action = Action> {
  action: Of;
  choice: Choice;
  /** The entry that solved it, or said that circumstances changed. */
  end?: Entry;
  /** Nothing more can be done about it. */
  finished: boolean;
}

/** The roll that retries a twist. */
export function retryOf(ledger: Ledger, choice: Choice): SkillRoll | undefined {
  return ledger
    .needing(choice.key)
    .filter(SkillRoll.is)
    .find(({ retry }) => retry === choice.key);
}

/** The entry that ended a setback, if any, and whether anything is left to do about it. */
export function setbackProgress(party: Ledger, ledger: Ledger, choice: Choice): Pick<Setback, "end" | "finished"> {
  const [end, dropped] = party.about(idOf(choice)).filter(SetbackEnd.is);
  return { end, finished: !!end && (choice.option === "giveUp" || !!retryOf(ledger, choice) || !!dropped) };
}

export function readSetback<Of extends Action>(party: Ledger, action: Of): Setback<Of> | undefined {
  const { choice, outcome, ledger } = action;
  if (!choice || (outcome !== "twist" && outcome !== "giveUp") || !ledger.owns(choice) || !ledger.landing(choice))
    return undefined;
  return { action, choice, ...setbackProgress(party, ledger, choice) };
}

export function draftSetbackEnd({ action, choice, end }: Setback, how: "solved" | "changed" | "dropped"): Draft {
  const { ledger, roll } = action;
  return SetbackEnd.draft({
    topic: `${how}-${nonceOf(choice)}`,
    about: idOf(choice),
    of: end?.key,
    hide: currentHide(ledger, choice),
    how,
    skill: roll.throw.skill.name,
    text: choice.text ?? roll.text,
  });
}

/** What makes a roll by this actor the one retry of a solved twist. */
export function retryLinks(
  { action, choice, end, finished }: Setback,
  uuid: string,
): Links & Place & { retry: string } {
  if (action.ledger.uuid !== uuid || choice.option !== "twist") refuse("noThread");
  if (!end) refuse("unsolved");
  if (finished) refuse("alreadyRetried");
  return { topic: `retry-${nonceOf(choice)}`, retry: choice.key, needs: [choice.key, slotIdOf(end)] };
}
