import { quote } from "../../rules/input.ts";
import { refuse } from "../../rules/refusal.ts";
import { findEntry } from "../data/secrets.ts";
import { entryTypeOf } from "../registry.ts";
import { command } from "./support/command.ts";

/** Changes a roll's modifier and keeps its dice. The roll's game does the work. */
export const amend = command(async (id: string, options?: Record<string, unknown>): Promise<void> => {
  const { roll } = entryTypeOf(findEntry(id).entry);
  await (roll?.amend?.(id, options) ?? refuse("unknownAction", { value: quote(id) }));
});
