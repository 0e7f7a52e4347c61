import {
  cellView,
  optionsFor,
  select,
  textArea,
  textInput,
  whole,
} from "../../../../core/applications/dialogs/fields.ts";
import type { ScreenSheet } from "../../../../core/applications/sheets/actor-sheet.ts";
import { HISTORY_ACTIONS, historyContext } from "../../../../core/applications/sheets/history.ts";
import { proseOf } from "../../../../core/applications/sheets/prose.ts";
import type { Screen } from "../../../../core/applications/sheets/screen.ts";
import { compact, type Button } from "../../../../core/applications/widgets.ts";
import { isActor } from "../../../../core/data/actors.ts";
import { fightOf } from "../../../../core/data/combats.ts";
import { t } from "../../../../core/platform/language.ts";
import { HIT_BY, MAX_ARMOUR } from "../../../../rules/range/combat/foe.ts";
import { STATUSES } from "../../../../rules/range/effects.ts";
import { setFoe } from "../../commands/combat/set-foe.ts";
import { readRound } from "../../data/rounds.ts";
import { pendingChip, statusChips } from "../sidebar/foe-rows.ts";

export const screen: Screen<ScreenSheet> = {
  async context(sheet) {
    const { actor } = sheet;
    if (!isActor(actor, "foe")) return {};
    const { now, armour } = actor.system;
    const fight = fightOf(actor);
    const known = {
      actor,
      prose: await proseOf(actor, "system.story"),
      chips: compact(...statusChips(now), fight && pendingChip(readRound(fight), actor)),
    };
    // Owning a foe, as everyone does at a table with no GM, does not tell a player its secrets.
    if (!game.user.isGM) return { ...known, limited: true };
    const rows = [
      [
        {
          ...whole("system.armour", "armour", 0, MAX_ARMOUR),
          hint: now.armour < armour ? t("Foe.armourLeft", { count: now.armour }) : undefined,
        },
        select("system.hitBy", t("Field.hitBy"), optionsFor("HitBy", HIT_BY)),
      ],
      [textInput("system.goal", t("Field.goal"))],
      [textArea("system.threats", t("Threat.stock"), { hint: t("Foe.threatsHint") })],
    ];
    return {
      ...known,
      ...historyContext(sheet),
      rows: rows.map((row) =>
        row.map((field) => cellView(field, sheet.id, foundry.utils.getProperty(actor, field.name))),
      ),
      shortcuts: compact<Button>(
        ...STATUSES.filter((status) => status !== now.status).map((status) => ({
          action: "status",
          value: status,
          label: t(`Foe.mark.${status}`),
        })),
        now.status === "fighting" && {
          action: "attitude",
          value: now.fleeing ? "fight" : "flight",
          label: t(now.fleeing ? "Foe.rally" : "Foe.flee"),
          icon: "fa-person-running",
        },
      ),
    };
  },
  actions: {
    ...HISTORY_ACTIONS,
    status: ({ actor }, { value }) => setFoe(actor, { status: STATUSES.find((status) => status === value) }),
    attitude: ({ actor }, { value }) => setFoe(actor, { fleeing: value === "flight" }),
  },
};
