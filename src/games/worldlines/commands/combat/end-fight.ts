import { command } from "../../../../core/commands/support/command.ts";
import { finishEnding } from "../../../../core/commands/support/ending.ts";
import { byGM, findParty } from "../../../../core/commands/support/party.ts";
import { requireGM } from "../../../../core/commands/support/permissions.ts";
import { Transaction } from "../../../../core/commands/support/transaction.ts";
import { findCombat, isOver } from "../../../../core/data/combats.ts";
import type { CombatLike } from "../../../../core/data/types.ts";
import { onlyKnown } from "../../../../rules/input.ts";
import { endingTopic } from "../../../../rules/table/encounters.ts";
import { Close } from "../../../../rules/table/kinds.ts";
import { FightSummary } from "../../../../rules/worldlines/kinds.ts";
import { teamsOf } from "../../data/modes-of-play.ts";
import { owedRefresh } from "../../data/refreshes.ts";
import { draftSummary } from "../../data/summaries.ts";
import { mayReferee } from "../support/encounters.ts";
import { addRefresh } from "../support/refresh.ts";

/** These mean nothing here. They are taken so that one macro can end a fight in either game. */
const IGNORED_OPTIONS = ["round", "hits", "armour", "flee", "threats"];

/** The `endFight` command in Worldlines. It lands the refreshes that are owed, and resolves to the id of the summary. */
export const endEncounter = command(async (where: CombatLike, given?: unknown): Promise<string | undefined> => {
  onlyKnown(given, IGNORED_OPTIONS);
  const combat = findCombat(where);
  if (!mayReferee(combat)) requireGM();
  const party = await findParty();
  const about = combat.id ?? "";
  const topic = endingTopic(about);
  if (!isOver(combat)) {
    const summary = await draftSummary(combat);
    const transaction = new Transaction();
    for (const actor of teamsOf(combat).flat().filter(owedRefresh)) addRefresh(transaction, actor, combat);
    if (summary) transaction.add(party, { ...summary, ...byGM() }, { chat: false });
    else if (!game.user.isGM) transaction.add(party, Close.draft({ topic, about }));
    await transaction.commit();
  }
  return finishEnding(party, combat, FightSummary);
});
