import { actorsOf, isActor, ledgerOf, partyLedger } from "../../../core/data/actors.ts";
import { isOver } from "../../../core/data/combats.ts";
import { openOn } from "../../../core/data/open-entries.ts";
import { isVisible, nameOf } from "../../../core/data/secrets.ts";
import type { AnyActor } from "../../../core/data/types.ts";
import { t } from "../../../core/platform/language.ts";
import type { Wait } from "../../../core/views/board.ts";
import { compact, type Button } from "../../../core/views/widgets.ts";
import type { Entry } from "../../../rules/ledger/entry.ts";
import { idOf, slotIdOf } from "../../../rules/ledger/keys.ts";
import { openDowntime } from "../../../rules/worldlines/downtime-phase.ts";
import { Check } from "../../../rules/worldlines/kinds.ts";
import { phaseStart, type Momentum } from "../../../rules/worldlines/momentum.ts";
import { mayAugment } from "../../../rules/worldlines/result.ts";
import type { WorldlinerActor } from "./actors.ts";
import { checkResult } from "./checks.ts";
import { activitiesIn, momentumOf } from "./modes-of-play.ts";
import { awaitsGA } from "./open.ts";
import { owedRefresh } from "./refreshes.ts";
import { yetToAct } from "./turns.ts";
import { isAgainst } from "./targets.ts";

// What the board lists for Worldlines.

export function endTurnButton(actor: WorldlinerActor, { fight, step }: Momentum): Button {
  const name = t("Turn.endFor", { name: nameOf(actor) });
  return { action: "endTurn", value: `${fight} ${actor.uuid} ${step}`, label: t("Turn.end"), name };
}

export function refreshButton({ uuid }: WorldlinerActor): Button {
  return { action: "refresh", value: uuid, label: t("Energy.refresh") };
}

/** A wait for a refresh that this worldliner is owed, and one for each encounter in which they are yet to act. */
export function phaseWaits(actor: WorldlinerActor): Wait[] {
  const owed = owedRefresh(actor);
  const turns = game.combats
    .filter((combat) => !isOver(combat))
    .flatMap((combat) => {
      const momentum = momentumOf(combat);
      const began = phaseStart(momentum);
      if (!began || !yetToAct(combat, momentum).includes(actor)) return [];
      const buttons: Button[] = [
        { action: "check", value: actor.uuid, label: t("Tracker.act"), icon: "fa-dice" },
        endTurnButton(actor, momentum),
      ];
      return [{ id: slotIdOf(began), actor, text: t("Wait.act", { round: momentum.round }), since: began.at, buttons }];
    });
  return compact<Wait>(
    owed && { id: slotIdOf(owed), actor, text: t("Wait.refresh"), since: owed.at, buttons: [refreshButton(actor)] },
    ...turns,
  );
}

/** A wait for each character who has recorded nothing in an open Downtime Phase. */
export function downtimeWaits(downtime: Entry): Wait[] {
  if (openDowntime(partyLedger()) !== downtime) return [];
  const recorded = activitiesIn(downtime).map(({ actor }) => actor);
  const card = idOf(downtime);
  return actorsOf("worldliner")
    .filter((actor) => !recorded.includes(actor))
    .map((actor) => ({ id: card, actor, text: t("Wait.downtime"), since: downtime.at, card }));
}

/** For the GA, the ids of the checks whose lent die waits for them. */
export function waitingLoans(): string[] {
  return (game.user.isGM ? actorsOf("worldliner") : [])
    .flatMap(openOn)
    .filter((found) => awaitsGA(found) && isVisible(found.ledger, found.entry))
    .map(({ entry }) => idOf(entry));
}

/** The id of each other character's latest check, if it fell short and one of these could lend a die. */
export function augmentableChecks(mine: readonly AnyActor[]): string[] {
  return actorsOf("worldliner").flatMap((actor) => {
    const result = checkResult(actor, ledgerOf(actor).all(Check).at(-1));
    const wanted =
      result && result.outcome !== "success" && mayAugment(result) && isVisible(result.ledger, result.check);
    return wanted && mine.some((own) => own !== actor && isActor(own, "worldliner") && !isAgainst(own, result))
      ? [result.id]
      : [];
  });
}
