import * as v from "valibot";
import { command } from "../../../../core/commands/support/command.ts";
import { findParty } from "../../../../core/commands/support/party.ts";
import { requireGM } from "../../../../core/commands/support/permissions.ts";
import { write } from "../../../../core/commands/support/transaction.ts";
import { findCombat, isOver } from "../../../../core/data/combats.ts";
import type { CombatLike } from "../../../../core/data/types.ts";
import { deferredOption, parseOptions } from "../../../../rules/options.ts";
import { endingTopic } from "../../../../rules/table/encounters.ts";
import { Close } from "../../../../rules/table/kinds.ts";
import { mayReferee } from "../support/encounters.ts";

/** These mean nothing here. They are taken so that one macro can end a fight in either game. */
const OPTIONS = v.object(v.entriesFromList(["round", "hits", "armour", "flee", "threats"], deferredOption()));

/** The `endFight` command in Worldlines. */
export const endEncounter = command(async (where: CombatLike, given?: unknown): Promise<undefined> => {
  parseOptions(OPTIONS, given);
  const combat = findCombat(where);
  if (!mayReferee(combat)) requireGM();
  if (game.user.isGM) await combat.delete();
  else if (!isOver(combat))
    await write(await findParty(), Close.draft({ topic: endingTopic(combat.id ?? ""), about: combat.id ?? "" }));
});
