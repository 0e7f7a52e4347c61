import { actorsOf, ledgerOf, partyLedger } from "../../../core/data/actors.ts";
import { idOn } from "../../../core/data/entries.ts";
import { openEntries } from "../../../core/data/open-entries.ts";
import { t } from "../../../core/platform/language.ts";
import type { Wait } from "../../../core/views/board.ts";
import type { Button } from "../../../core/views/widgets.ts";
import { idOf } from "../../../rules/ledger/keys.ts";
import { Aftermath } from "../../../rules/range/combat/kinds.ts";
import { nextAction, planOf } from "../../../rules/range/combat/rounds.ts";
import { SkillRoll } from "../../../rules/range/kinds.ts";
import type { AdventurerActor } from "./actors.ts";
import { fightOf } from "./fights.ts";
import { isWaiting, offersTo } from "./offers.ts";
import { hasUndecided, offerBy } from "./open.ts";
import { openRolls } from "./rolls.ts";
import { openSetbacks } from "./setbacks.ts";

// What the board lists for Success Range.

/** A wait for each solved twist that has not been retried. */
function retryWaits(actor: AdventurerActor): Wait[] {
  return openSetbacks("twist", Infinity, undefined, [actor])
    .filter(({ end }) => end)
    .map(({ action: { id, roll }, end }) => ({
      id,
      actor,
      text: t("Wait.retry", { skill: roll.throw.skill.name }),
      since: end?.at,
      card: id,
      close: { action: "dropRetry", value: id, label: t("Setback.drop") },
    }));
}

export function adventurerWaits(actor: AdventurerActor): Wait[] {
  const fight = fightOf(actor);
  const waits: Wait[] = [
    ...openRolls(actor).map(({ id, roll }) => ({
      id,
      actor,
      text: t("Wait.settle", { skill: roll.throw.skill.name }),
      since: roll.at,
      card: id,
      close: { action: "closeRoll", value: id, label: t("Request.close") },
    })),
    ...offersTo(actor).map(({ id, roll }) => ({ id, actor, text: t("Wait.aid"), since: roll.at, card: id })),
    ...retryWaits(actor),
  ];
  if (!fight || !nextAction(ledgerOf(actor), fight.round)) return waits;
  const buttons: Button[] = [
    { action: "act", value: actor.uuid, label: t("Tracker.act"), icon: "fa-dice" },
    { action: "pass", value: actor.uuid, label: t("Tracker.pass") },
  ];
  const since = planOf(fight.party, fight.id, fight.acting - 1)?.at ?? fight.combat._stats.modifiedTime ?? undefined;
  return [...waits, { id: fight.round, actor, text: t("Wait.act", { round: fight.acting }), since, buttons }];
}

/** The ids of the latest aftermaths with a survivor still to decide, or a death for this user to apply. */
export function openAftermaths(): string[] {
  const party = partyLedger();
  return party
    .all(Aftermath)
    .slice(-3)
    .filter((aftermath) => hasUndecided(party, aftermath, (foe) => foe.isOwner))
    .map((entry) => idOn(party, entry));
}

/** The ids of the attacks made outside a round, whose hits wait for the GM. */
export function unappliedAttacks(): string[] {
  return actorsOf("adventurer").flatMap((actor) => {
    const ledger = ledgerOf(actor);
    return openEntries(actor)
      .filter(SkillRoll.is)
      .filter((entry) => !entry.wound && isWaiting(offerBy({ actor, ledger, entry })))
      .map(idOf);
  });
}
