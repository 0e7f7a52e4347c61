import { openCard } from "../../../../core/applications/chat/card-window.ts";
import type { Screen } from "../../../../core/applications/sheets/screen.ts";
import { ROSTER_ACTIONS, tableButtons } from "../../../../core/applications/sidebar/combatants.ts";
import { compact, type Button } from "../../../../core/applications/widgets.ts";
import { endFight } from "../../../../core/commands/end-fight.ts";
import { undo } from "../../../../core/commands/undo.ts";
import { mayRun, readFight, type Fight } from "../../../../core/data/combats.ts";
import { t } from "../../../../core/platform/language.ts";
import { splitId } from "../../../../rules/ledger/keys.ts";
import { actionsInRound } from "../../../../rules/range/combat/rounds.ts";
import { addAnother } from "../../commands/combat/add-another.ts";
import { grantAction } from "../../commands/combat/grant-action.ts";
import { moveBefore } from "../../commands/combat/move-before.ts";
import { pass } from "../../commands/combat/pass.ts";
import { removeThreat } from "../../commands/combat/remove-threat.ts";
import { resolveRound } from "../../commands/combat/resolve-round.ts";
import { rewindRound } from "../../commands/combat/rewind-round.ts";
import { kill } from "../../commands/kill.ts";
import { findAdventurer } from "../../data/actors.ts";
import { findRoll } from "../../data/rolls.ts";
import { knownRound, readRound } from "../../data/rounds.ts";
import { startHelp } from "../helping.ts";
import { foeRows } from "./foe-rows.ts";
import { partyRows } from "./party-rows.ts";

/** Each button names the round that it was drawn for, so a stale click cannot touch another. */
function controls({ started, ended, current, acting }: Fight): Button[] {
  if (ended) return compact(game.user.isGM && { action: "clear", label: t("Tracker.clear") });
  if (!started) return [{ action: "start", label: t("Tracker.start"), look: "primary" }];
  const round = String(current);
  return compact<Button>(
    acting > current
      ? { action: "finish", value: round, label: t("Tracker.finish", { round }), look: "primary" }
      : { action: "resolve", value: round, label: t("Tracker.resolve"), look: "primary" },
    acting > 1 && {
      action: "rewind",
      value: String(acting - 1),
      label: t("Tracker.rewind", { round: acting - 1 }),
      icon: "fa-backward-step",
      look: "quiet",
    },
    { action: "end", value: round, label: t("Tracker.end"), icon: "fa-flag-checkered", look: "quiet" },
  );
}

const forms = (): Promise<typeof import("../dialogs/threat-form.ts")> => import("../dialogs/threat-form.ts");

export const screen: Screen<Combat.Stored> = {
  context(combat) {
    const fight = readFight(combat);
    const round = knownRound(readRound(fight));
    const runs = mayRun(combat);
    const acted = round.fighters.filter(({ ledger }) => actionsInRound(ledger, round.id).length).length;
    const running = fight.started && !fight.ended;
    return {
      title: running
        ? t("Tracker.round", { round: fight.current })
        : t(fight.ended ? "Aftermath.title" : "Tracker.notStarted"),
      progress:
        running &&
        t("Tracker.progress", {
          acted,
          total: round.fighters.filter(({ away, ledger }) => !away || actionsInRound(ledger, round.id).length).length,
        }),
      sections: [
        {
          heading: t("Tracker.threats"),
          rows: foeRows(combat, round, runs && !fight.ended),
          empty: t("Tracker.noFoes"),
          buttons: compact<Button>(
            runs && !fight.ended && { action: "addThreat", label: t("Threat.add"), icon: "fa-bolt", look: "quiet" },
          ),
        },
        {
          heading: t("Tracker.party"),
          rows: partyRows(fight, round),
          empty: t("Tracker.noParty"),
          buttons: compact<Button>(
            game.user.isGM && { action: "enlist", label: t("Tracker.add"), icon: "fa-user-plus", look: "quiet" },
          ),
        },
      ],
      controls: [...(runs ? controls(fight) : []), ...tableButtons(combat)],
    };
  },
  actions: {
    ...ROSTER_ACTIONS,
    openCard: (_combat, { value = "" }) => openCard(value),
    act: async (_combat, { value = "" }) => (await import("../dialogs/roll-form.ts")).openRoll(findAdventurer(value)),
    pass: (_combat, { value = "" }) => pass(value),
    kill: (_combat, { value = "" }) => kill(value),
    grant: (_combat, { value = "" }) => grantAction(value),
    undo: (_combat, { value = "" }) => undo(splitId(value).on, value),
    help(_combat, { value = "" }, event) {
      const [kind, id] = value.split(" ");
      return startHelp(findRoll(id), kind === "bonus", event.shiftKey);
    },
    moveBefore(_combat, { value = "" }) {
      const [actor = "", other = ""] = value.split(" ");
      return moveBefore(actor, other);
    },
    addAnother: (combat, { value = "" }) => addAnother(combat, value),
    addThreat: async (combat, { value }) => (await forms()).openThreat(combat, { foe: value }),
    editThreat: async (combat, { value }) => (await forms()).openThreat(combat, { id: value }),
    removeThreat: (combat, { value = "" }) => removeThreat(combat, value),
    start: (combat) => combat.startCombat(),
    resolve: async (combat, { value }) =>
      (await import("../dialogs/resolve-form.ts")).openResolve(combat, Number(value), false),
    end: async (combat, { value }) =>
      (await import("../dialogs/resolve-form.ts")).openResolve(combat, Number(value), true),
    finish: (combat, { value }) => resolveRound(combat, { round: Number(value) }),
    rewind: (combat, { value }) => rewindRound(combat, { round: Number(value) }),
    clear: (combat) => endFight(combat),
  },
};
