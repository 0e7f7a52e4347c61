import { refuse } from "../../rules/refusal.ts";
import { findOffering } from "../data/secrets.ts";
import { entryTypeOf } from "../registry.ts";
import { command } from "./support/command.ts";

/** Takes what an entry offers to an actor that the user owns. The entry's game does the work. */
export const accept = command(async (id: string, options?: Record<string, unknown>): Promise<void> => {
  await (entryTypeOf(findOffering(id).entry).accept?.(id, options) ?? refuse("noOffer"));
});
