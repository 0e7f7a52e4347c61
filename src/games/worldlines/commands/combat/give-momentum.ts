import { command } from "../../../../core/commands/support/command.ts";
import { byGM } from "../../../../core/commands/support/party.ts";
import { requireGM } from "../../../../core/commands/support/permissions.ts";
import { write } from "../../../../core/commands/support/transaction.ts";
import type { CombatLike } from "../../../../core/data/types.ts";
import type { Side } from "../../../../rules/worldlines/kinds.ts";
import { draftShift } from "../../../../rules/worldlines/momentum-drafts.ts";
import { momentumOf } from "../../data/modes-of-play.ts";
import { encounterToMove, mayReferee, readSide } from "../support/encounters.ts";

/** Breaks a tie, or lets a team steal momentum. */
export const giveMomentum = command(async (where: CombatLike, team: Side): Promise<void> => {
  const { combat, party } = await encounterToMove(where);
  if (!mayReferee(combat)) requireGM();
  const draft = draftShift(momentumOf(combat), readSide(team));
  if (draft) await write(party, { ...draft, ...byGM() });
});
