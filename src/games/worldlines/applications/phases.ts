import { partyLedger } from "../../../core/data/actors.ts";
import { isOver } from "../../../core/data/combats.ts";
import { nameOf } from "../../../core/data/secrets.ts";
import { isPlayerCharacter } from "../../../core/data/sharing.ts";
import type { AnyCombat } from "../../../core/data/types.ts";
import { line, listed, t } from "../../../core/platform/language.ts";
import { currentGame } from "../../../core/registry.ts";
import { compact, type Button, type Handlers, type Row } from "../../../core/views/widgets.ts";
import { idOf, splitId } from "../../../rules/ledger/keys.ts";
import { refuse } from "../../../rules/refusal.ts";
import { Phase } from "../../../rules/worldlines/kinds.ts";
import { actingSide, phaseStart, stepAt, type Momentum } from "../../../rules/worldlines/momentum.ts";
import { endTurn } from "../commands/combat/end-turn.ts";
import { giveMomentum } from "../commands/combat/give-momentum.ts";
import { nextPhase } from "../commands/combat/next-phase.ts";
import { refreshEnergy } from "../commands/combat/refresh-energy.ts";
import { rollMomentum } from "../commands/combat/roll-momentum.ts";
import { mayMove, mayReferee } from "../commands/support/encounters.ts";
import { momentumOf } from "../data/modes-of-play.ts";
import { teamObject } from "../data/text.ts";
import { yetToAct } from "../data/turns.ts";

// Whose phase it is, and the buttons that move it on. The tracker and the board share them.

/** The short name of the phase at `step`, counted from the start of this round: a team's, or what is seen to. */
export function phaseName(momentum: Momentum, step: number): string {
  const { round, phase } = stepAt(step);
  const side = actingSide({ ...momentum, phase, holder: round > momentum.round ? momentum.next : momentum.holder });
  return t(`Rail.${side ?? phase}`);
}

/** Whether it is this user that an encounter waits for, apart from their own characters' turns. */
function waitsForUser(combat: AnyCombat, momentum: Momentum): boolean {
  if (momentum.roll && momentum.holder === undefined) return mayReferee(combat);
  const acting = yetToAct(combat, momentum);
  return acting.length ? acting.some((actor) => actor.isOwner && !isPlayerCharacter(actor)) : mayMove(combat);
}

/** Roll for momentum, the two ways to break a tie, or Next. The last three carry the id of the entry that they move on from. */
export function onwardButtons(combat: AnyCombat, momentum: Momentum): Button[] {
  const began = phaseStart(momentum);
  const look = waitsForUser(combat, momentum) ? "primary" : undefined;
  if (!mayMove(combat)) return [];
  if (!began) return [{ action: "rollMomentum", value: momentum.fight, label: t("Momentum.roll"), look }];
  const value = idOf(began);
  if (momentum.holder !== undefined)
    return [
      { action: "next", value, label: t("Momentum.next", { phase: phaseName(momentum, momentum.step + 1) }), look },
    ];
  return (mayReferee(combat) ? ([0, 1] as const) : []).map((side) => ({
    action: `give${side}`,
    value,
    label: t("Momentum.give", { team: teamObject(side) }),
  }));
}

/** What an encounter that is not in a round waits for. */
export function openingText({ round }: AnyCombat, { roll }: Momentum): string {
  return t(roll ? "Momentum.tied" : round ? "Momentum.awaited" : "Tracker.notStarted");
}

function fightRow(combat: AnyCombat, momentum: Momentum): Row {
  const { holder, round, phase } = momentum;
  if (holder === undefined) return { text: openingText(combat, momentum) };
  const side = actingSide(momentum);
  // An NPC may be hidden, so players learn only that the GA is awaited.
  const names = yetToAct(combat, momentum).map((actor) =>
    game.user.isGM || isPlayerCharacter(actor) ? nameOf(actor) : t("Turn.ga"),
  );
  return {
    text: line(
      t("Tracker.round", { round }),
      side === undefined ? t(`Phase.${phase}`) : t("Turn.phaseOf", { team: teamObject(side) }),
    ),
    detail:
      side !== undefined &&
      (names.length ? t("Turn.awaited", { names: listed([...new Set(names)]) }) : t("Turn.allDone")),
  };
}

/** The board's row for each running encounter. Its buttons are under "Waiting for you" if it waits for this user. */
export function fightRows(section: "waiting" | "awaited"): Row[] {
  return (currentGame().id === "worldlines" ? game.combats.contents : []).flatMap((combat) => {
    const momentum = momentumOf(combat);
    if (isOver(combat) || !(momentum.roll ?? combat.round)) return [];
    const hasButtons = waitsForUser(combat, momentum) === (section === "waiting");
    const buttons = hasButtons ? onwardButtons(combat, momentum) : [];
    // The GA's list of who is awaited is whole, whatever waits for them.
    return compact<Row>(
      (hasButtons || (section === "awaited" && game.user.isGM)) && { ...fightRow(combat, momentum), buttons },
    );
  });
}

/** The encounter and the step of the phase that the entry with this id began. */
function begunBy(id = ""): { fight: string; step: number } {
  const entry = partyLedger().get(splitId(id).key);
  const combat = game.combats.find((each) => {
    const { roll, phases } = momentumOf(each);
    return [roll, ...phases].some((began) => began && began.slot === entry?.slot);
  });
  return { fight: combat?.id ?? refuse("undone"), step: Phase.is(entry) ? entry.step : 0 };
}

export const PHASE_ACTIONS: Handlers<unknown> = {
  rollMomentum: (_subject, { value = "" }) => rollMomentum(value),
  give0: (_subject, { value }) => giveMomentum(begunBy(value).fight, 0),
  give1: (_subject, { value }) => giveMomentum(begunBy(value).fight, 1),
  next(_subject, { value }) {
    const { fight, step } = begunBy(value);
    return nextPhase(fight, { step });
  },
  endTurn(_subject, { value = "" }) {
    const [fight = "", actor = "", step] = value.split(" ");
    return endTurn(fight, actor, { step });
  },
  refresh: (_subject, { value = "" }) => refreshEnergy(null, value),
};
