import { amendRoll } from "../../games/range/commands/amend.ts";
import { amendCheck } from "../../games/worldlines/commands/amend.ts";
import { Check } from "../../rules/worldlines/kinds.ts";
import { findEntry } from "../data/actors.ts";
import { command } from "./support/command.ts";

/** Changes a roll's modifier and keeps its dice, as that roll's game has it. */
export const amend = command(async (id: string, options?: Record<string, unknown>): Promise<void> => {
  await (Check.is(findEntry(id).entry) ? amendCheck : amendRoll)(id, options);
});
