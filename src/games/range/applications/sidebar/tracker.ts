import { openCard } from "../../../../core/applications/chat/card-window.ts";
import { tableButtons } from "../../../../core/applications/sidebar/combatants.ts";
import { addAnother } from "../../../../core/commands/add-another.ts";
import { mayRun } from "../../../../core/data/combats.ts";
import { t } from "../../../../core/platform/language.ts";
import type { TrackerView } from "../../../../core/views/tracker.ts";
import { compact, type Button, type Handlers } from "../../../../core/views/widgets.ts";
import { actionsInRound } from "../../../../rules/range/combat/rounds.ts";
import { endRounds } from "../../commands/combat/end-fight.ts";
import { grantAction } from "../../commands/combat/grant-action.ts";
import { moveBefore } from "../../commands/combat/move-before.ts";
import { pass } from "../../commands/combat/pass.ts";
import { removeThreat } from "../../commands/combat/remove-threat.ts";
import { resolveRound } from "../../commands/combat/resolve-round.ts";
import { rewindRound } from "../../commands/combat/rewind-round.ts";
import { kill } from "../../commands/kill.ts";
import { findAdventurer } from "../../data/actors.ts";
import { readFight, type Fight } from "../../data/fights.ts";
import { findRoll } from "../../data/rolls.ts";
import { knownRound, readRound } from "../../data/rounds.ts";
import { openResolve } from "../dialogs/resolve-form.ts";
import { openRoll } from "../dialogs/roll-form.ts";
import { openThreat } from "../dialogs/threat-form.ts";
import { startHelp } from "../helping.ts";
import { foeRows } from "./foe-rows.ts";
import { forecastNote } from "./forecast-note.ts";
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

export function roundTracker(combat: Combat.Stored): TrackerView {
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
          game.user.isGM && { action: "addCombatants", label: t("Tracker.add"), icon: "fa-user-plus", look: "quiet" },
        ),
      },
    ],
    note: !fight.ended && forecastNote(combat, round),
    controls: [...(runs ? controls(fight) : []), ...tableButtons(combat)],
  };
}

export const ROUND_ACTIONS: Handlers<Combat.Stored> = {
  openCard: (_combat, { value = "" }) => openCard(value),
  act: (_combat, { value = "" }) => openRoll(findAdventurer(value)),
  pass: (_combat, { value = "" }) => pass(value),
  kill: (_combat, { value = "" }) => kill(value),
  grant: (_combat, { value = "" }) => grantAction(value),
  help(_combat, { value = "" }, event) {
    const [kind, id] = value.split(" ");
    return startHelp(findRoll(id), kind === "bonus", event.shiftKey);
  },
  moveBefore(_combat, { value = "" }) {
    const [actor = "", other = ""] = value.split(" ");
    return moveBefore(actor, other);
  },
  addAnother: (combat, { value = "" }) => addAnother(combat, value),
  addThreat: (combat, { value }) => openThreat(combat, { foe: value }),
  editThreat: (combat, { value }) => openThreat(combat, { id: value }),
  removeThreat: (combat, { value = "" }) => removeThreat(combat, value),
  start: (combat) => combat.startCombat(),
  resolve: (combat, { value }) => openResolve(combat, Number(value), false),
  end: (combat, { value }) => openResolve(combat, Number(value), true),
  finish: (combat, { value }) => resolveRound(combat, { round: Number(value) }),
  rewind: (combat, { value }) => rewindRound(combat, { round: Number(value) }),
  clear: (combat) => endRounds(combat),
};
