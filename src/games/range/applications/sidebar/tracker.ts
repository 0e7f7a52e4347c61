import { openCard } from "../../../../core/applications/chat/card-window.ts";
import { tableButtons } from "../../../../core/applications/sidebar/combatants.ts";
import { addAnother } from "../../../../core/commands/add-another.ts";
import { mayRun } from "../../../../core/data/combats.ts";
import { t } from "../../../../core/platform/language.ts";
import type { TrackerView } from "../../../../core/views/tracker.ts";
import { compact, type Button, type Handlers } from "../../../../core/views/widgets.ts";
import { idOf } from "../../../../rules/ledger/keys.ts";
import { hasBegun } from "../../../../rules/range/combat/actions.ts";
import { endRounds } from "../../commands/combat/end-fight.ts";
import { grantAction } from "../../commands/combat/grant-action.ts";
import { moveBefore } from "../../commands/combat/move-before.ts";
import { pass } from "../../commands/combat/pass.ts";
import { removeThreat } from "../../commands/combat/remove-threat.ts";
import { resolveRound } from "../../commands/combat/resolve-round.ts";
import { rewindRound } from "../../commands/combat/rewind-round.ts";
import { kill } from "../../commands/kill.ts";
import { readFight, type Fight } from "../../data/fights.ts";
import { findRoll } from "../../data/rolls.ts";
import { postOf, progressText } from "../../data/round-posts.ts";
import { knownRound, readRound } from "../../data/rounds.ts";
import { openResolve } from "../dialogs/resolve-form.ts";
import { openRound } from "../dialogs/round-form.ts";
import { openThreat } from "../dialogs/threat-form.ts";
import { startHelp } from "../helping.ts";
import { QUICK_ACTIONS } from "../quick-actions.ts";
import { foeRows } from "./foe-rows.ts";
import { forecastNote } from "./forecast-note.ts";
import { partyRows } from "./party-rows.ts";

/** Each button names the round that it was drawn for, so a stale click cannot touch another. */
function controls({ started, ended, current, acting }: Fight, isUntold: boolean): Button[] {
  if (ended) return compact(game.user.isGM && { action: "clear", label: t("Tracker.clear") });
  const write: Button = { action: "writeRound", label: t("Round.write"), look: "primary" };
  if (!started) return [write, { action: "start", label: t("Tracker.start"), look: "quiet" }];
  const round = String(current);
  return compact<Button>(
    acting === current && isUntold && write,
    acting > current
      ? { action: "finish", value: round, label: t("Tracker.finish", { round }), look: "primary" }
      : { action: "resolve", value: round, label: t("Tracker.resolve"), look: isUntold ? "quiet" : "primary" },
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
  const whole = readRound(fight);
  const round = knownRound(whole);
  const post = postOf(fight);
  const runs = mayRun(combat);
  const isUntold = !post && !hasBegun(round.fighters, round.id);
  const running = fight.started && !fight.ended;
  return {
    title: running
      ? t("Tracker.round", { round: fight.current })
      : t(fight.ended ? "Aftermath.title" : "Tracker.notStarted"),
    progress: running && progressText(round),
    sections: [
      {
        heading: t("Tracker.threats"),
        rows: foeRows(fight, whole, runs && !fight.ended),
        empty: t("Tracker.noFoes"),
        buttons: compact<Button>(
          running &&
            post && {
              action: "openCard",
              value: idOf(post),
              label: t("Round.read"),
              icon: "fa-book-open",
              look: "quiet",
            },
          runs &&
            running &&
            !isUntold && {
              action: "writeRound",
              label: t(post ? "Round.edit" : "Round.write"),
              icon: "fa-pen",
              look: "quiet",
            },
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
    controls: [...(runs ? controls(fight, isUntold) : []), ...tableButtons(combat)],
  };
}

export const ROUND_ACTIONS: Handlers<Combat.Stored> = {
  openCard: (_combat, { value = "" }) => openCard(value),
  ...QUICK_ACTIONS,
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
  writeRound: (combat) => openRound(combat),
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
