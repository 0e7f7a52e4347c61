import type { Typed } from "../../rules/options.ts";
import { draftTick } from "../../rules/table/clocks.ts";
import { partyLedger } from "../data/actors.ts";
import { readTicking, writeClockEntry } from "./support/clocks.ts";
import { command } from "./support/command.ts";

/** Fills segments of a clock, by default one. A negative number empties them. */
export const tick = command(async (id: string, by?: Typed): Promise<void> => {
  const { clock, steps } = readTicking({ id, by });
  await writeClockEntry(draftTick(partyLedger(), clock, steps, game.user.id), clock.secret);
});
