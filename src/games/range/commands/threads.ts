import type { AdventurerActor } from "../../../core/data/actors.ts";
import { findRoll } from "../data/rolls.ts";
import { setbackOf, type Setback } from "../data/setbacks.ts";
import type { Draft } from "../../../rules/ledger/entry.ts";
import { idOf, nonceOf, slotIdOf } from "../../../rules/ledger/keys.ts";
import { currentHide } from "../../../rules/ledger/visibility.ts";
import { refuse } from "../../../rules/refusal.ts";
import { SetbackEnd } from "../../../rules/table/kinds.ts";
import { write } from "../../../core/commands/support/transaction.ts";
import { findParty } from "../../../core/commands/support/party.ts";
import { owned } from "../../../core/commands/support/permissions.ts";

function findSetback(id: string): Setback {
  return setbackOf(findRoll(id)) ?? refuse("noThread");
}

function draftEnd({ action, choice, end }: Setback, how: "solved" | "changed" | "dropped"): Draft {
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

/** Marks a twist solved, or says that circumstances have changed since a give-up. Anyone may. */
export async function solve(id: string): Promise<void> {
  const setback = findSetback(id);
  if (!setback.end)
    await write(await findParty(), draftEnd(setback, setback.choice.option === "twist" ? "solved" : "changed"));
}

/** Lets a solved twist's retry go. */
export async function dropRetry(id: string): Promise<void> {
  const setback = findSetback(id);
  owned(setback.action.actor);
  if (!setback.end) refuse("unsolved");
  if (!setback.finished) await write(await findParty(), draftEnd(setback, "dropped"), { chat: false });
}

/** What makes a roll the one retry of a solved twist. */
export function retrying(actor: AdventurerActor, id: string): { topic: string; retry: string; needs: string[] } {
  const { action, choice, end, finished } = findSetback(id);
  if (action.actor !== actor || choice.option !== "twist") refuse("noThread");
  if (!end) refuse("unsolved");
  if (finished) refuse("alreadyRetried");
  return { topic: `retry-${nonceOf(choice)}`, retry: choice.key, needs: [choice.key, slotIdOf(end)] };
}
