import { activityLines } from "../../../core/data/descriptions.ts";
import { ledgerOf, partyLedger, type ActorLike } from "../../../core/data/actors.ts";
import { standingTd } from "../data/checks.ts";
import { itemsOf } from "../../../core/data/items.ts";
import { signedChange, onlyKnown, optionsOf } from "../../../rules/input.ts";
import { idOf } from "../../../rules/ledger/keys.ts";
import { refuse } from "../../../rules/refusal.ts";
import { draftCheck } from "../../../rules/worldlines/check.ts";
import { optionalDifficulty, type DifficultyInput } from "../../../rules/worldlines/difficulty.ts";
import {
  activityTopic,
  draftActivity,
  draftDowntime,
  draftDowntimeClose,
  type ActivityOptions,
} from "../../../rules/worldlines/downtime.ts";
import { openDowntime } from "../../../rules/worldlines/downtime-phase.ts";
import { Activity, StandingTd } from "../../../rules/worldlines/kinds.ts";
import { sidesOf } from "../../../rules/worldlines/pool.ts";
import { MAX_BONUS } from "../../../rules/worldlines/worldliner.ts";
import { Transaction, write } from "../../../core/commands/support/transaction.ts";
import { hideFor, rollOrReadDice } from "../../../core/commands/support/dice.ts";
import { CHECK_OPTIONS } from "../../../core/commands/support/options.ts";
import { findParty } from "../../../core/commands/support/party.ts";
import { ownedWorldliner, requireGM } from "../../../core/commands/support/permissions.ts";
import { prepareCheck, type CheckRequest } from "./check.ts";

/** The TD that a check starts from. With no TD it is cleared. */
export async function setStandingTd(options?: DifficultyInput): Promise<void> {
  requireGM();
  const difficulty = optionalDifficulty(optionsOf(options));
  if (JSON.stringify(difficulty) !== JSON.stringify(standingTd()))
    await write(await findParty(), StandingTd.draft({ difficulty, gm: true }));
}

export async function startDowntime(options?: { text?: string }): Promise<string> {
  requireGM();
  const party = await findParty();
  return idOf(
    openDowntime(ledgerOf(party)) ?? (await write(party, draftDowntime(ledgerOf(party), optionsOf(options).text))),
  );
}

export async function endDowntime(): Promise<void> {
  requireGM();
  const downtime = openDowntime(partyLedger());
  if (!downtime) return;
  await write(await findParty(), draftDowntimeClose(downtime), { lines: activityLines(downtime) });
}

export interface ActivityRequest extends ActivityOptions {
  check?: Omit<CheckRequest, "attack" | "answering"> & { skill: string };
}

export async function downtime(
  wanted: ActorLike,
  activity: Activity["activity"],
  options?: ActivityRequest,
): Promise<void> {
  const actor = ownedWorldliner(wanted);
  const request = optionsOf(options);
  onlyKnown(request.check, ["skill", ...CHECK_OPTIONS]);
  onlyKnown(request.item, ["name", "bonus"]);
  const phase = openDowntime(partyLedger()) ?? refuse("noDowntime");
  const draft = draftActivity(actor.system.now, phase, activity, request);
  const bonus = signedChange(request.item?.bonus, "bonus", MAX_BONUS);
  const setup = request.check && prepareCheck(actor, request.check.skill, request.check);
  const hide = hideFor(actor, request.check ?? {});
  const thrown = setup && (await rollOrReadDice(sidesOf(setup.pool), request.check ?? {}, hide));

  // With a check, that takes the slot and the activity follows it, so that the two stand or fall together.
  const topic = activityTopic(ledgerOf(actor), phase);
  const transaction = new Transaction();
  const rolled =
    setup && thrown && transaction.add(actor, draftCheck(setup, thrown.faces, thrown.typed, { topic, hide }), thrown);
  const entry = transaction.add(actor, { ...draft, ...(rolled ? { of: rolled.key } : { topic }) });
  await transaction.commit(async () => {
    if (!Activity.is(entry) || !entry.item || ledgerOf(actor).standing(entry) !== "live") return;
    if (itemsOf(actor, "equipment").some(({ system }) => system.madeBy === entry.key)) return;
    await actor.createEmbeddedDocuments("Item", [
      { type: "equipment", name: entry.item, system: { bonus, madeBy: entry.key } },
    ]);
  });
}
