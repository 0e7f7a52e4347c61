import { helpersFor } from "../../games/range/applications/helping.ts";
import type { AdventurerActor } from "../../games/range/data/actors.ts";
import { isWaiting, offerOf, offerOfFate, offersTo } from "../../games/range/data/offers.ts";
import { actionOf, openRolls } from "../../games/range/data/rolls.ts";
import type { WorldlinerActor } from "../../games/worldlines/data/actors.ts";
import { checkResult } from "../../games/worldlines/data/checks.ts";
import { activitiesIn, momentumOf, teamsOf } from "../../games/worldlines/data/modes-of-play.ts";
import type { Entry } from "../../rules/ledger/entry.ts";
import { currentHide } from "../../rules/ledger/visibility.ts";
import { wantsHelp } from "../../rules/range/allowed.ts";
import { Aftermath, Fate } from "../../rules/range/combat/kinds.ts";
import { actionsInRound, nextAction, planOf } from "../../rules/range/combat/rounds.ts";
import { SkillRoll } from "../../rules/range/kinds.ts";
import { RollRequest } from "../../rules/table/kinds.ts";
import { openDowntime } from "../../rules/worldlines/downtime-phase.ts";
import { Check } from "../../rules/worldlines/kinds.ts";
import { mayAugment } from "../../rules/worldlines/result.ts";
import type { Button } from "../applications/widgets.ts";
import { t } from "../platform/language.ts";
import { actorsOf, idOn, isActor, isVisible, ledgerOf, partyLedger, type AnyActor } from "./actors.ts";
import { fightOf, isOver } from "./combats.ts";
import { awaitedMembers, openCalls } from "./requests.ts";

// What the board lists. It reads ledgers, never chat.

/** Something that the table is waiting for one character to do. */
export interface Wait {
  actor: AnyActor;
  what: string;
  /** When the wait began, if the ledgers know. */
  since?: number;
  /** The card that it is done from, or else the buttons that do it. */
  card?: string;
  buttons?: Button[];
  /** How a GM ends the wait without them. */
  close?: Pick<Button, "action" | "value">;
}

function adventurerWaits(actor: AdventurerActor): Wait[] {
  const fight = fightOf(actor);
  const waits: Wait[] = [
    ...openRolls(actor).map(({ id, roll }) => ({
      actor,
      what: t("Wait.settle", { skill: roll.throw.skill.name }),
      since: roll.at,
      card: id,
      close: { action: "closeRoll", value: id },
    })),
    ...offersTo(actor).map(({ id, roll }) => ({ actor, what: t("Wait.aid"), since: roll.at, card: id })),
  ];
  if (!fight || !nextAction(ledgerOf(actor), fight.round)) return waits;
  const buttons: Button[] = [
    { action: "act", value: actor.uuid, label: t("Tracker.act"), icon: "fa-dice" },
    { action: "pass", value: actor.uuid, label: t("Tracker.pass") },
  ];
  const since = planOf(fight.party, fight.id, fight.acting - 1)?.at ?? fight.combat._stats.modifiedTime ?? undefined;
  return [...waits, { actor, what: t("Wait.act", { round: fight.acting }), since, buttons }];
}

/** A worldliner is awaited while it is their team's phase. */
function phaseWaits(actor: WorldlinerActor): Wait[] {
  return game.combats
    .filter((combat) => !isOver(combat))
    .flatMap((combat) => {
      const { holder, phase, round, roll, phases } = momentumOf(combat);
      const side = teamsOf(combat).findIndex((team) => team.includes(actor));
      if (holder === undefined || side < 0 || phase !== (side === holder ? "active" : "reactive")) return [];
      const buttons: Button[] = [{ action: "check", value: actor.uuid, label: t("Tracker.act"), icon: "fa-dice" }];
      return [{ actor, what: t("Wait.act", { round }), since: (phases.at(-1) ?? roll)?.at, buttons }];
    });
}

export function waitsOn(actors: readonly AnyActor[]): Wait[] {
  const party = partyLedger();
  const downtime = openDowntime(party);
  const recorded = downtime ? activitiesIn(downtime).map(({ actor }): AnyActor => actor) : [];
  const calls = openCalls().flatMap((call) => {
    const card = idOn(party, call);
    const what = RollRequest.is(call) ? t("Wait.request", { text: call.text ?? "" }) : t("Wait.rest");
    return awaitedMembers(call).map((actor): Wait => ({
      actor,
      what,
      since: call.at,
      card,
      close: { action: "closeCall", value: card },
    }));
  });
  return actors.flatMap((actor): Wait[] => [
    ...(isActor(actor, "adventurer") ? adventurerWaits(actor) : []),
    ...(isActor(actor, "worldliner") ? phaseWaits(actor) : []),
    ...calls.filter((wait) => wait.actor === actor),
    ...(downtime && actor.type === "worldliner" && !recorded.includes(actor)
      ? [{ actor, what: t("Wait.downtime"), since: downtime.at, card: idOn(party, downtime) }]
      : []),
  ]);
}

/** Aftermaths with a survivor still to decide, or a death for this user to apply. */
export function openAftermaths(): string[] {
  const party = partyLedger();
  const isOpen = (aftermath: Aftermath): boolean => {
    const fates = party.followUps(aftermath).filter(Fate.is);
    return (
      fates.length < aftermath.survivors.length ||
      fates.map((fate) => offerOfFate(fate, "")).some((offer) => isWaiting(offer) && offer.recipient.isOwner)
    );
  };
  return party
    .all(Aftermath)
    .slice(-3)
    .filter(isOpen)
    .map((entry) => idOn(party, entry));
}

/** Only a GM can reveal a blind roll, or apply an attack made outside a fight. */
export function gmChores(): string[] {
  return [...actorsOf("adventurer"), ...actorsOf("worldliner")].flatMap((actor) => {
    const ledger = ledgerOf(actor);
    const isChore = (entry: Entry): boolean => {
      if (currentHide(ledger, entry)?.mode === "blind") return true;
      const attack =
        isActor(actor, "adventurer") &&
        SkillRoll.is(entry) &&
        entry.target &&
        !entry.wound &&
        !ledger.releaseOf(entry)?.plan;
      return !!attack && isVisible(ledger, entry) && isWaiting(offerOf(actionOf(actor, entry)));
    };
    return [...ledger.all(SkillRoll), ...ledger.all(Check)]
      .filter((entry) => ledger.owns(entry) && isChore(entry))
      .map((entry) => idOn(ledger, entry));
  });
}

/** The rolls that one of this user's characters could help, and each other character's latest check if it fell short. */
export function helpable(mine: readonly AnyActor[]): string[] {
  const rolls = actorsOf("adventurer").flatMap((actor) => {
    const ledger = ledgerOf(actor);
    const round = fightOf(actor)?.round;
    const held = round
      ? actionsInRound(ledger, round)
          .filter(SkillRoll.is)
          .filter((roll) => isVisible(ledger, roll))
      : [];
    return [...openRolls(actor), ...held.map((roll) => actionOf(actor, roll))].filter(
      (action) => wantsHelp(action) && helpersFor(action).length,
    );
  });
  const checks = actorsOf("worldliner").flatMap((actor) => {
    const result = checkResult(actor, ledgerOf(actor).all(Check).at(-1));
    const lends = mine.some((own) => own !== actor && own.type === "worldliner");
    return lends &&
      result &&
      result.outcome !== "success" &&
      mayAugment(result) &&
      isVisible(result.ledger, result.check)
      ? [result]
      : [];
  });
  return [...rolls, ...checks].map(({ id }) => id);
}
