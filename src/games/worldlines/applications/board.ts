import { actorsOf, isActor, partyLedger } from "../../../core/data/actors.ts";
import { partyMembers } from "../../../core/data/characters.ts";
import { nameOf } from "../../../core/data/secrets.ts";
import type { AnyActor } from "../../../core/data/types.ts";
import type { Board } from "../../../core/game.ts";
import { line, t } from "../../../core/platform/language.ts";
import type { BoardSection } from "../../../core/views/board.ts";
import type { Button, Row } from "../../../core/views/widgets.ts";
import { openDowntime } from "../../../rules/worldlines/downtime-phase.ts";
import { endDowntime } from "../commands/end-downtime.ts";
import { findWorldliner } from "../data/actors.ts";
import { waitingHealings } from "../data/healing.ts";
import { owedRefresh } from "../data/refreshes.ts";
import { augmentableChecks, refreshButton, waitingLoans } from "../data/waits.ts";
import { openAttack } from "./attacks.ts";
import { DAMAGE_ACTIONS, damageRows } from "./chat/damage-view.ts";
import { sceneChips } from "./chips.ts";
import { openStandingTd, openStartDowntime } from "./dialogs/scene-forms.ts";
import { fightRows, PHASE_ACTIONS } from "./phases.ts";

function consequenceSection(party: readonly AnyActor[]): BoardSection {
  const rows = party
    .filter((actor) => isActor(actor, "worldliner"))
    .flatMap((actor) => actor.system.now.consequences.map(({ name }) => ({ text: line(actor.name, name) })));
  return {
    id: "consequences",
    icon: "fa-scale-balanced",
    heading: t("Consequence.heading"),
    empty: t("Consequence.empty"),
    rows,
  };
}

/** For the GA, the refreshes that NPCs are owed, since only the party's members have waits of their own. */
function npcRefreshRows(): Row[] {
  const party = partyMembers();
  return actorsOf("worldliner")
    .filter((actor) => game.user.isGM && !party.includes(actor) && owedRefresh(actor))
    .map((actor) => ({ text: line(nameOf(actor), t("Wait.refresh")), buttons: [refreshButton(actor)] }));
}

function tools(): Button[] {
  if (!game.user.isGM) return [];
  return [
    { action: "standingTd", label: t("Scene.standingTd"), icon: "fa-bullseye" },
    openDowntime(partyLedger())
      ? { action: "endDowntime", label: t("Downtime.close") }
      : { action: "startDowntime", label: t("Downtime.start"), icon: "fa-mug-hot" },
  ];
}

export const worldlinesBoard: Board = {
  tools,
  chips: sceneChips,
  sections: (party) => [consequenceSection(party)],
  awaited: () => fightRows("awaited"),
  waiting: () => ({
    cards: [...waitingLoans(), ...waitingHealings()],
    rows: [...damageRows(), ...fightRows("waiting"), ...npcRefreshRows()],
  }),
  helpable: augmentableChecks,
  actions: {
    ...PHASE_ACTIONS,
    ...DAMAGE_ACTIONS,
    check: (_board, { value = "" }) => openAttack(findWorldliner(value)),
    standingTd: openStandingTd,
    startDowntime: openStartDowntime,
    endDowntime: () => endDowntime(),
  },
};
