import { iconButton } from "../../../../core/applications/buttons.ts";
import {
  hiddenChip,
  hideButton,
  isShown,
  nameOnlyRows,
  removeButton,
  tableButtons,
} from "../../../../core/applications/sidebar/combatants.ts";
import { mayUndo } from "../../../../core/commands/support/undo-rights.ts";
import { partyActor } from "../../../../core/data/actors.ts";
import { isOver } from "../../../../core/data/combats.ts";
import { faceOf } from "../../../../core/data/secrets.ts";
import { isPlayedByUser, isPlayerCharacter } from "../../../../core/data/sharing.ts";
import type { AnyCombat } from "../../../../core/data/types.ts";
import { line, t } from "../../../../core/platform/language.ts";
import type { TrackerRow, TrackerView } from "../../../../core/views/tracker.ts";
import { compact, type Button, type Handlers } from "../../../../core/views/widgets.ts";
import { idOf } from "../../../../rules/ledger/keys.ts";
import { usualAttack } from "../../../../rules/worldlines/check.ts";
import { ATTACK_COST } from "../../../../rules/worldlines/energy.ts";
import type { Side } from "../../../../rules/worldlines/kinds.ts";
import { actingSide, otherSide, stepAt, type Momentum } from "../../../../rules/worldlines/momentum.ts";
import type { Worldliner } from "../../../../rules/worldlines/worldliner.ts";
import { check } from "../../commands/check.ts";
import { giveMomentum } from "../../commands/combat/give-momentum.ts";
import { nextPhase } from "../../commands/combat/next-phase.ts";
import { previousPhase } from "../../commands/combat/previous-phase.ts";
import { refreshEnergy } from "../../commands/combat/refresh-energy.ts";
import { rollMomentum } from "../../commands/combat/roll-momentum.ts";
import { setTeam } from "../../commands/combat/set-team.ts";
import { mayMove, mayReferee } from "../../commands/support/encounters.ts";
import { findWorldliner, type WorldlinerActor } from "../../data/actors.ts";
import { momentumOf, teamsOf } from "../../data/modes-of-play.ts";
import { owedRefresh } from "../../data/refreshes.ts";
import { dieText, gaugeTexts, teamName, teamObject } from "../../data/text.ts";
import { liftChip, statusChips } from "../chips.ts";
import { openCheck } from "../dialogs/check-form.ts";
import { openNpc } from "../dialogs/scene-forms.ts";
import { openSpend } from "../dialogs/sheet-forms.ts";

function attackWith(worldliner: Worldliner): { id: string; name: string } {
  return usualAttack(worldliner) ?? { id: "combat", name: t("WorldTrait.combat") };
}

function row(combat: AnyCombat, momentum: Momentum, actor: WorldlinerActor, side: Side): TrackerRow[] {
  const combatant = combat.combatants.find((each) => each.actor === actor);
  if (!combatant || !isShown(combatant)) return [];
  const { now } = actor.system;
  const { uuid } = actor;
  const name = combatant.name || actor.name;
  const fighting = actor.isOwner && momentum.holder !== undefined;
  // Players are not shown an NPC's numbers.
  const open = isPlayedByUser(actor) || isPlayerCharacter(actor);
  return [
    {
      id: combatant.id,
      name,
      img: faceOf(actor),
      opens: actor.visible && uuid,
      chips: compact(...statusChips(actor), hiddenChip(combatant)),
      lines: open ? [line(dieText("combat", now.traits.combat), ...gaugeTexts(now))] : [],
      buttons: compact<Button>(
        actor.isOwner &&
          owedRefresh(actor) && { action: "refresh", value: uuid, label: t("Energy.refresh"), look: "primary" },
        fighting && {
          action: "attack",
          value: uuid,
          label: t(now.energy ? "Momentum.attack" : "Momentum.freeAttack", {
            skill: attackWith(now).name,
            count: ATTACK_COST,
          }),
        },
      ),
      menu: compact(
        fighting && iconButton("check", t("Momentum.otherAttack", { name }), "fa-dice", uuid),
        fighting && iconButton("spend", t("Energy.title", { name }), "fa-bolt", uuid),
        game.user.isGM &&
          iconButton(
            "team",
            t("Momentum.move", { name, team: teamObject(otherSide(side)) }),
            "fa-right-left",
            `${otherSide(side)} ${uuid}`,
          ),
        !isPlayerCharacter(actor) && hideButton(combatant),
        removeButton(combatant),
      ),
    },
  ];
}

function controls(combat: AnyCombat, { roll, holder, next, step, lastShift }: Momentum): Button[] {
  const referees = mayReferee(combat);
  if (isOver(combat)) return compact(game.user.isGM && { action: "end", label: t("Tracker.clear") });
  const give = (side: Side, key: string): Button => ({
    action: "give",
    value: String(side),
    label: t(key, { team: teamObject(side) }),
  });
  const moves = mayMove(combat);
  const coming = stepAt(step + 1);
  return compact<Button>(
    moves && !roll && { action: "roll", label: t("Momentum.roll"), look: "primary" },
    ...(referees && roll && holder === undefined ? [give(0, "Momentum.give"), give(1, "Momentum.give")] : []),
    moves &&
      holder !== undefined && {
        action: "next",
        value: String(step),
        label: t("Momentum.next", { phase: t(`Phase.${coming.phase}`) }),
        look: "primary",
      },
    referees &&
      next !== undefined && { ...give(otherSide(next), "Momentum.steal"), icon: "fa-right-left", look: "quiet" },
    moves &&
      step > 0 && {
        action: "back",
        value: String(step),
        label: t("Momentum.back"),
        icon: "fa-backward-step",
        look: "quiet",
      },
    referees &&
      roll &&
      !step &&
      mayUndo(partyActor(), lastShift ?? roll) && {
        action: "undo",
        value: idOf(lastShift ?? roll),
        label: t(lastShift ? "Momentum.undoShift" : "Momentum.undoRoll"),
        icon: "fa-rotate-left",
        look: "quiet",
      },
    referees && { action: "end", label: t("Tracker.end"), icon: "fa-flag-checkered", look: "quiet" },
  );
}

const sideOf = (value: string | undefined): Side => (value?.startsWith("1") ? 1 : 0);

export function momentumTracker(combat: Combat.Stored): TrackerView {
  const momentum = momentumOf(combat);
  const { roll, holder, next, phase, round } = momentum;
  const teams = teamsOf(combat);
  const order: Side[] = holder === 1 ? [1, 0] : [0, 1];
  const adding = compact<Button>(
    game.user.isGM && { action: "addCombatants", label: t("Momentum.add"), icon: "fa-user-plus", look: "quiet" },
    game.user.isGM && { action: "npc", label: t("Momentum.addNpc"), icon: "fa-plus", look: "quiet" },
  );
  return {
    title: isOver(combat)
      ? t("Aftermath.title")
      : holder === undefined
        ? t(roll ? "Momentum.tied" : combat.round ? "Momentum.awaited" : "Tracker.notStarted")
        : t("Tracker.round", { round }),
    progress:
      holder !== undefined &&
      line(
        t(`Phase.${phase}`),
        next !== undefined && next !== holder && t("Momentum.from", { team: teamName(next), round: round + 1 }),
      ),
    sections: order.map((side, index) => ({
      heading: line(teamName(side), holder !== undefined && t(side === holder ? "Phase.active" : "Phase.reactive")),
      acting: actingSide(momentum) === side,
      rows: [
        ...teams[side].flatMap((actor) => row(combat, momentum, actor, side)),
        ...(side ? nameOnlyRows(combat, ["worldliner"]) : []),
      ],
      empty: t("Momentum.emptyTeam"),
      buttons: index ? adding : [],
    })),
    controls: [...controls(combat, momentum), ...tableButtons(combat)],
  };
}

export const MOMENTUM_ACTIONS: Handlers<Combat.Stored> = {
  npc: (combat) => openNpc(combat),
  team: (combat, { value = "" }) => setTeam(combat, value.slice(2), sideOf(value)),
  roll: (combat) => rollMomentum(combat),
  give: (combat, { value }) => giveMomentum(combat, sideOf(value)),
  next: (combat, { value }) => nextPhase(combat, { step: Number(value) }),
  back: (combat, { value }) => previousPhase(combat, { step: Number(value) }),
  end: (combat) => combat.endCombat(),
  attack: (_combat, { value = "" }) => check(value, attackWith(findWorldliner(value).system.now).id, { attack: true }),
  check: (_combat, { value = "" }) =>
    openCheck(findWorldliner(value), undefined, {
      attack: true,
      skill: attackWith(findWorldliner(value).system.now).id,
    }),
  spend: (_combat, { value = "" }) => openSpend(findWorldliner(value)),
  refresh: (combat, { value = "" }) => refreshEnergy(combat, value),
  lift: (_combat, { value }) => liftChip(value),
};
