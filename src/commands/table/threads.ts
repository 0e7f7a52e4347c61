import type { AdventurerActor } from "../../data/actors.ts";
import { findRoll } from "../../data/rolls.ts";
import { threadOf, type Thread } from "../../data/threads.ts";
import type { Draft } from "../../rules/ledger/entry.ts";
import { idOf, nonceOf, seatOf } from "../../rules/ledger/keys.ts";
import { hiding } from "../../rules/ledger/visibility.ts";
import { refuse } from "../../rules/refusal.ts";
import { ThreadEnd } from "../../rules/table/kinds.ts";
import { write } from "../click.ts";
import { findParty } from "../party.ts";
import { owned } from "../permissions.ts";

function findThread(id: string): Thread {
  return threadOf(findRoll(id)) ?? refuse("noThread");
}

function draftEnd({ action, choice, end }: Thread, how: "solved" | "changed" | "dropped"): Draft {
  const { ledger, roll } = action;
  return ThreadEnd.draft({
    topic: `${how}-${nonceOf(choice)}`,
    about: idOf(choice),
    of: end?.key,
    hide: hiding(ledger, choice),
    how,
    skill: roll.throw.skill.name,
    text: choice.text ?? roll.text,
  });
}

/** Marks a twist solved, or says that circumstances have changed since a give-up. Anyone may. */
export async function solve(id: string): Promise<void> {
  const thread = findThread(id);
  if (!thread.end)
    await write(await findParty(), draftEnd(thread, thread.choice.option === "twist" ? "solved" : "changed"));
}

/** Lets a solved twist's retry go. */
export async function dropRetry(id: string): Promise<void> {
  const thread = findThread(id);
  owned(thread.action.actor);
  if (!thread.end) refuse("unsolved");
  if (!thread.finished) await write(await findParty(), draftEnd(thread, "dropped"), { chat: false });
}

/** What makes a roll the one retry of a solved twist. */
export function retrying(actor: AdventurerActor, id: string): { topic: string; retry: string; needs: string[] } {
  const { action, choice, end, finished } = findThread(id);
  if (action.actor !== actor || choice.option !== "twist") refuse("noThread");
  if (!end) refuse("unsolved");
  if (finished) refuse("alreadyRetried");
  return { topic: `retry-${nonceOf(choice)}`, retry: choice.key, needs: [choice.key, seatOf(end)] };
}
