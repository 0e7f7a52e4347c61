import { isActor, partyLedger } from "../../../core/data/actors.ts";
import type { AnyActor } from "../../../core/data/types.ts";
import type { Board } from "../../../core/game.ts";
import { line, t } from "../../../core/platform/language.ts";
import type { BoardSection } from "../../../core/views/board.ts";
import type { Button } from "../../../core/views/widgets.ts";
import { openDowntime } from "../../../rules/worldlines/downtime-phase.ts";
import { endDowntime } from "../commands/end-downtime.ts";
import { findWorldliner } from "../data/actors.ts";
import { augmentableChecks, waitingLoans } from "../data/waits.ts";
import { sceneChips } from "./chips.ts";
import { openCheck } from "./dialogs/check-form.ts";
import { openStandingTd, openStartDowntime } from "./dialogs/scene-forms.ts";

function consequenceSection(party: readonly AnyActor[]): BoardSection {
  const rows = party
    .filter((actor) => isActor(actor, "worldliner"))
    .flatMap((actor) => actor.system.now.consequences.map(({ name }) => ({ text: line(actor.name, name) })));
  return {
    id: "consequences",
    icon: "fa-scale-balanced",
    heading: t("Consequence.heading"),
    empty: !rows.length && t("Consequence.empty"),
    rows,
  };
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
  waiting: () => ({ cards: waitingLoans() }),
  helpable: augmentableChecks,
  actions: {
    check: (_board, { value = "" }) => openCheck(findWorldliner(value)),
    standingTd: openStandingTd,
    startDowntime: openStartDowntime,
    endDowntime: () => endDowntime(),
  },
};
