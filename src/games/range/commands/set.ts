import * as v from "valibot";
import { write } from "../../../core/commands/support/transaction.ts";
import type { AnyActor } from "../../../core/data/types.ts";
import { deferredOption, parseValues, type Typed } from "../../../rules/options.ts";
import { draftEdit } from "../../../rules/range/edits.ts";
import { findAdventurer } from "../data/actors.ts";

const VALUES = v.object({
  fatigue: deferredOption<Typed>(),
  corruption: deferredOption<Typed>(),
  /** Levels, by each skill's id or name. */
  skills: deferredOption<Record<string, Typed>>(),
  /** Wear, by each piece of gear's id or name. */
  wear: deferredOption<Record<string, Typed>>(),
  /** How many it has, by each piece of gear's id or name. */
  quantities: deferredOption<Record<string, Typed>>(),
});

/** The `set` command, for an adventurer. */
export async function setAdventurer(wanted: AnyActor, given: unknown): Promise<void> {
  const actor = findAdventurer(wanted);
  const draft = draftEdit(actor.system.now, parseValues(VALUES, given));
  if (draft) await write(actor, draft, { chat: false });
}
