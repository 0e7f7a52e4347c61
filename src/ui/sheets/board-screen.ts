import { actorAt, actorsOf, partyLedger, type AdventurerActor } from "../../data/actors.ts";
import { openRolls } from "../../data/rolls.ts";
import { t } from "../../platform/language.ts";
import { currentGame } from "../../platform/settings.ts";
import { openDowntime } from "../../rules/worldlines/downtime.ts";
import { present, type Button } from "../apps/widgets.ts";
import { openAdjust } from "../range/adjust-form.ts";
import { meter, woundChip } from "../range/condition.ts";
import type { ScreenSheet } from "./actor-sheet.ts";
import { openSheet } from "./open.ts";
import type { Screen } from "./screen.ts";

function member(actor: AdventurerActor): object {
  const { fatigue, wounds } = actor.system.now;
  return {
    name: actor.name,
    img: actor.img,
    uuid: actor.uuid,
    opens: actor.visible,
    fatigue: meter("fatigue", fatigue),
    chips: wounds.map(woundChip),
  };
}

export const screen: Screen<ScreenSheet> = {
  context() {
    const members = actorsOf("adventurer").filter((actor) => actor.hasPlayerOwner);
    return {
      members: members.map(member),
      cards: members.flatMap(openRolls).map(({ id }) => id),
      tools: present<Button>(
        ...(game.user.isGM && currentGame() === "worldlines"
          ? [
              { action: "standingTd", label: t("Scene.standingTd") },
              !openDowntime(partyLedger()) && { action: "startDowntime", label: t("Downtime.start") },
            ]
          : []),
        game.user.isGM && { action: "adjust", label: t("Adjust.title"), icon: "fa-scale-balanced" },
      ),
    };
  },
  actions: {
    openActor: (_sheet, { value }) => openSheet(actorAt(value)),
    standingTd: async () => (await import("../worldlines/scene-forms.ts")).openStandingTd(),
    startDowntime: async () => (await import("../worldlines/scene-forms.ts")).openStartDowntime(),
    adjust: () => openAdjust(),
  },
};
