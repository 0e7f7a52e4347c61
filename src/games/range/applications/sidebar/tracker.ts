import { openCard } from "../../../../core/applications/chat/card-window.ts";
import { nameOnlyRows, tableButtons } from "../../../../core/applications/sidebar/combatants.ts";
import { addAnother } from "../../../../core/commands/add-another.ts";
import { mayRun } from "../../../../core/data/combats.ts";
import { t } from "../../../../core/platform/language.ts";
import type { TrackerRow, TrackerView } from "../../../../core/views/tracker.ts";
import { compact, type Button, type Handlers, type Optional } from "../../../../core/views/widgets.ts";
import { idOf } from "../../../../rules/ledger/keys.ts";
import { hasBegun } from "../../../../rules/range/combat/actions.ts";
import type { Rounds } from "../../../../rules/range/combat/rounds.ts";
import { endRounds } from "../../commands/combat/end-fight.ts";
import { grantAction } from "../../commands/combat/grant-action.ts";
import { moveBefore } from "../../commands/combat/move-before.ts";
import { pass } from "../../commands/combat/pass.ts";
import { removeThreat } from "../../commands/combat/remove-threat.ts";
import { resolveRound } from "../../commands/combat/resolve-round.ts";
import { rewindRound } from "../../commands/combat/rewind-round.ts";
import { kill } from "../../commands/kill.ts";
import { readFight, type Fight } from "../../data/fights.ts";
import { postOf, progressText } from "../../data/round-posts.ts";
import { knownRound, readRound } from "../../data/rounds.ts";
import { openResolve } from "../dialogs/resolve-form.ts";
import { openRound } from "../dialogs/round-form.ts";
import { openThreat } from "../dialogs/threat-form.ts";
import { helpAction } from "../helping.ts";
import { QUICK_ACTIONS } from "../quick-actions.ts";
import { foeRows, type FoeRows } from "./foe-rows.ts";
import { forecastNote, type ForecastNote } from "./forecast-note.ts";
import { partyRows, type PartyRow } from "./party-rows.ts";

/** What the partial `fight` draws. */
interface FightView extends TrackerView, FoeRows {
  /** The combatants that are neither adventurers nor foes. */
  others: TrackerRow[];
  party: PartyRow[];
  isGM: boolean;
  runs: boolean;
  running: boolean;
  /** Nobody has posted the round, or acted in it. */
  isUntold: boolean;
  /** Every foe is out or dead. */
  isWon: boolean;
  /** The id of the round's card. */
  post?: string;
  forecast: Optional<ForecastNote>;
  /** `last` is the one that a rewind reopens. */
  rounds: Rounds & { last: number };
}

/** The buttons before a fight and after it. The partial `controls` has those in between. */
function controls({ started, ended }: Fight): Button[] {
  if (ended) return compact(game.user.isGM && { action: "clear", label: t("Tracker.clear") });
  if (started) return [];
  return [
    { action: "writeRound", label: t("Round.write"), look: "primary" },
    { action: "start", label: t("Tracker.start"), look: "quiet" },
  ];
}

export function roundTracker(combat: Combat.Stored): FightView {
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
    sections: [],
    partial: "ff-fight",
    ...foeRows(fight, whole, runs && !fight.ended),
    others: nameOnlyRows(combat, ["adventurer", "foe"]),
    party: partyRows(fight, round),
    isGM: game.user.isGM,
    runs: runs && !fight.ended,
    running,
    isUntold,
    isWon: whole.enemies.length > 0 && whole.enemies.every(({ foe }) => foe.status !== "fighting"),
    post: post && idOf(post),
    forecast: !fight.ended && forecastNote(combat, round),
    rounds: { current: fight.current, acting: fight.acting, last: fight.acting - 1 },
    controlsPartial: runs && running && "ff-controls",
    controls: [...(runs ? controls(fight) : []), ...tableButtons(combat)],
  };
}

export const ROUND_ACTIONS: Handlers<Combat.Stored> = {
  openCard: (_combat, { value = "" }) => openCard(value),
  ...QUICK_ACTIONS,
  pass: (_combat, { value = "" }) => pass(value),
  kill: (_combat, { value = "" }) => kill(value),
  grant: (_combat, { value = "" }) => grantAction(value),
  help: helpAction,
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
