import { nameOnlyRows, tableButtons } from "../../../../core/applications/sidebar/combatants.ts";
import { accept } from "../../../../core/commands/accept.ts";
import { addAnother } from "../../../../core/commands/add-another.ts";
import { mayUndo } from "../../../../core/commands/support/undo-rights.ts";
import { partyActor } from "../../../../core/data/actors.ts";
import { isOver } from "../../../../core/data/combats.ts";
import type { AnyCombat } from "../../../../core/data/types.ts";
import { line, t } from "../../../../core/platform/language.ts";
import type { TrackerView } from "../../../../core/views/tracker.ts";
import { compact, type Button, type Handlers } from "../../../../core/views/widgets.ts";
import { idOf } from "../../../../rules/ledger/keys.ts";
import type { Side } from "../../../../rules/worldlines/kinds.ts";
import { actingSide, otherSide, PHASES, type Momentum } from "../../../../rules/worldlines/momentum.ts";
import { giveMomentum } from "../../commands/combat/give-momentum.ts";
import { previousPhase } from "../../commands/combat/previous-phase.ts";
import { setTeam } from "../../commands/combat/set-team.ts";
import { mayMove, mayReferee } from "../../commands/support/encounters.ts";
import { findWorldliner, type WorldlinerActor } from "../../data/actors.ts";
import { momentumOf } from "../../data/modes-of-play.ts";
import { teamName, teamObject } from "../../data/text.ts";
import { openAttack, startAttack } from "../attacks.ts";
import { liftChip } from "../chips.ts";
import { openNpc } from "../dialogs/scene-forms.ts";
import { openSpend } from "../dialogs/sheet-forms.ts";
import { onwardButtons, openingText, PHASE_ACTIONS, phaseName } from "../phases.ts";
import { teamRows } from "./rows.ts";

function quiet(action: string, label: string, icon: string, value?: string): Button {
  return { action, label, icon, value, look: "quiet" };
}

function controls(combat: AnyCombat, momentum: Momentum): Button[] {
  if (isOver(combat)) return compact(game.user.isGM && { action: "end", label: t("Tracker.clear") });
  const { roll, next, step, lastShift } = momentum;
  const referees = mayReferee(combat);
  const thief = next === undefined ? undefined : otherSide(next);
  return compact<Button>(
    ...onwardButtons(combat, momentum),
    referees &&
      thief !== undefined &&
      quiet("steal", t("Momentum.steal", { team: teamObject(thief) }), "fa-right-left", String(thief)),
    mayMove(combat) && step > 0 && quiet("back", t("Momentum.back"), "fa-backward-step", String(step)),
    referees &&
      roll &&
      !step &&
      mayUndo(partyActor(), lastShift ?? roll) &&
      quiet(
        "undo",
        t(lastShift ? "Momentum.undoShift" : "Momentum.undoRoll"),
        "fa-rotate-left",
        idOf(lastShift ?? roll),
      ),
    referees && quiet("end", t("Tracker.end"), "fa-flag-checkered"),
  );
}

export function momentumTracker(combat: Combat.Stored): TrackerView {
  const momentum = momentumOf(combat);
  const { holder, next, phase, round } = momentum;
  const { isGM } = game.user;
  const running = holder !== undefined && !isOver(combat);
  const rows = teamRows(combat, momentum);
  const order: Side[] = holder === 1 ? [1, 0] : [0, 1];
  const adding = [
    quiet("addCombatants", t("Momentum.add"), "fa-user-plus"),
    quiet("npc", t("Momentum.addNpc"), "fa-plus"),
  ];
  return {
    title: running
      ? t("Tracker.round", { round })
      : isOver(combat)
        ? t("Aftermath.title")
        : openingText(combat, momentum),
    progress:
      running &&
      line(
        t(`Phase.${phase}`),
        next !== undefined && next !== holder && t("Momentum.from", { team: teamName(next), round: round + 1 }),
      ),
    rail: (running ? PHASES : []).map((each, index) => ({
      label: phaseName(momentum, (round - 1) * PHASES.length + index),
      current: each === phase,
    })),
    sections: order.map((side, index) => ({
      heading: side === holder ? t("Momentum.holds", { team: teamName(side) }) : teamName(side),
      acting: running && actingSide(momentum) === side,
      rows: [...(rows[side] ?? []), ...(side ? nameOnlyRows(combat, ["worldliner"]) : [])],
      // A player reads the same whether the team is empty or hidden.
      empty: t(isGM ? "Momentum.emptyTeam" : "Momentum.unseenTeam"),
      buttons: index && isGM ? adding : [],
    })),
    controls: [...controls(combat, momentum), ...tableButtons(combat)],
  };
}

const sideOf = (value: string | undefined): Side => (value?.startsWith("1") ? 1 : 0);

/** A button's value is the attacker's UUID, then perhaps a space and the target's. */
function opponents(value = ""): [WorldlinerActor, WorldlinerActor?] {
  const [attacker = "", target] = value.split(" ");
  return [findWorldliner(attacker), target ? findWorldliner(target) : undefined];
}

export const MOMENTUM_ACTIONS: Handlers<Combat.Stored> = {
  ...PHASE_ACTIONS,
  npc: (combat) => openNpc(combat),
  another: (combat, { value = "" }) => addAnother(combat, value),
  team: (combat, { value = "" }) => setTeam(combat, value.slice(2), sideOf(value)),
  steal: (combat, { value }) => giveMomentum(combat, sideOf(value)),
  back: (combat, { value }) => previousPhase(combat, { step: Number(value) }),
  end: (combat) => combat.endCombat(),
  attack: (_combat, { value }) => startAttack(...opponents(value)),
  apply: (_combat, { value = "" }) => Promise.all(value.split(" ").map((id) => accept(id))),
  check: (_combat, { value }) => openAttack(...opponents(value)),
  spend: (_combat, { value = "" }) => openSpend(findWorldliner(value)),
  lift: (_combat, { value }) => liftChip(value),
};
