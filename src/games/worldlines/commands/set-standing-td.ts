import { command } from "../../../core/commands/support/command.ts";
import { findParty } from "../../../core/commands/support/party.ts";
import { requireGM } from "../../../core/commands/support/permissions.ts";
import { write } from "../../../core/commands/support/transaction.ts";
import { parseOptions } from "../../../rules/options.ts";
import { DIFFICULTY_OPTIONS, optionalDifficulty, type DifficultyInput } from "../../../rules/worldlines/difficulty.ts";
import { StandingTd } from "../../../rules/worldlines/kinds.ts";
import { standingTd } from "../data/checks.ts";

/** The TD that a check starts from. With no TD it is cleared. */
export const setStandingTd = command(async (given?: DifficultyInput): Promise<void> => {
  requireGM();
  const difficulty = optionalDifficulty(parseOptions(DIFFICULTY_OPTIONS, given));
  if (JSON.stringify(difficulty) !== JSON.stringify(standingTd()))
    await write(await findParty(), StandingTd.draft({ difficulty, gm: true }));
});
