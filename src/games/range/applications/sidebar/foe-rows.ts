import { hideButton, removeButton } from "../../../../core/applications/sidebar/combatants.ts";
import { faceOf, isVisible } from "../../../../core/data/secrets.ts";
import { line, listed, plural } from "../../../../core/platform/language.ts";
import type { TrackerRow } from "../../../../core/views/tracker.ts";
import { compact, type Optional, type Row } from "../../../../core/views/widgets.ts";
import { isSuccess } from "../../../../rules/range/action.ts";
import type { Enemy } from "../../../../rules/range/combat/proposal.ts";
import { isBehind } from "../../../../rules/range/combat/threats.ts";
import type { FoeActor } from "../../data/actors.ts";
import type { Fight } from "../../data/fights.ts";
import { dangerText, postOf, stoppedText, threatened } from "../../data/round-posts.ts";
import { knownRound, type RoundInPlay } from "../../data/rounds.ts";
import { attackButtons, ownReady, stopButtons } from "../quick-actions.ts";

interface ThreatRow extends Row {
  id: string;
  /** Its text, for use in a sentence. */
  subject: string;
  stopped: boolean;
  behind: Enemy[];
  /** The names of those foes. */
  names: string;
}

interface FoeRow extends TrackerRow, Enemy {
  /** Its name, for use in a sentence. */
  subject: string;
  attacks: Optional<string>;
  /** The threats that are its alone. */
  threats: ThreatRow[];
}

export interface FoeRows {
  foes: FoeRow[];
  /** The threats of several foes, or of none. */
  sharedThreats: ThreatRow[];
}

/** Successful attacks that wait for the round's end. Whether each hits stays secret until then. */
export function pendingAttacks({ fighters }: RoundInPlay, foe: FoeActor): Optional<string> {
  const count = fighters
    .flatMap(({ actions }) => actions)
    .filter(
      ({ ledger, roll, outcome }) => roll.target?.uuid === foe.uuid && isSuccess(outcome) && isVisible(ledger, roll),
    ).length;
  return count && plural("Tracker.attacks", count);
}

export function foeRows(fight: Fight, whole: RoundInPlay, runs: boolean): FoeRows {
  const round = knownRound(whole);
  const ready = ownReady(fight, round);
  const stoppedBy = stoppedText(whole, round, isVisible);
  const showsHarm = runs || !!postOf(fight);
  const threats = round.threats.map((threat): ThreatRow => {
    const danger = threatened(showsHarm ? threat : { ...threat, harm: undefined }, round);
    const stopped = stoppedBy(threat);
    // Counted among the foes that this user knows of, or a row of its own would hint at a hidden partner.
    const behind = round.enemies.filter((enemy) => isBehind(threat, enemy));
    return {
      id: threat.id,
      text: danger.text,
      subject: line(danger.text),
      // Its row is under the names of its foes.
      detail: stopped || dangerText({ ...danger, from: [] }),
      stopped: !!stopped,
      buttons: stopped ? [] : ready.flatMap((each) => stopButtons(each, threat, round)),
      behind,
      names: listed(behind.map(({ foe }) => foe.name)),
    };
  });
  const foes = round.enemies.map((enemy): FoeRow => {
    const { actor, uuid, foe } = enemy;
    const { name } = foe;
    const combatant = fight.combat.combatants.find((each) => each.actor === actor);

    return {
      ...enemy,
      id: combatant?.id,
      name,
      img: faceOf(actor),
      opens: actor.visible && uuid,

      attacks: pendingAttacks(round, actor),
      threats: threats.filter(({ behind }) => behind.length === 1 && behind[0] === enemy),
      buttons: ready.flatMap((each) => attackButtons(each, enemy)),
      subject: line(name),
      menu: compact(hideButton(combatant), removeButton(combatant)),
    };
  });
  return { foes, sharedThreats: threats.filter(({ behind }) => behind.length !== 1) };
}
