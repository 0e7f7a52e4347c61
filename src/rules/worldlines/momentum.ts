import type { Entry } from "../ledger/entry.ts";
import { nonceOf } from "../ledger/keys.ts";
import type { Ledger } from "../ledger/ledger.ts";
import { MomentumRoll, MomentumShift, Phase, Team, type Side } from "./kinds.ts";

export const PHASES = ["active", "reactive", "refresh", "statuses"] as const;

/** A Combat Encounter, as the party's ledger has it. */
export interface Momentum {
  fight: string;
  roll?: MomentumRoll;
  /** Who has momentum this round; nobody before the roll, or while it is tied. */
  holder?: Side;
  /** Who will have it next round. */
  next?: Side;
  lastShift?: Entry;
  /** Phases completed since the roll. */
  step: number;
  round: number;
  phase: (typeof PHASES)[number];
  /** The entries that began each later phase, in order. */
  phases: Phase[];
  /** The topic of the next phase. */
  onward: string;
}

export function otherSide(side: Side): Side {
  return side ? 0 : 1;
}

/** The best two Combat dice. A team of one has one die. */
export function teamTotal(dice: readonly { face: number }[]): number {
  const [first = 0, second = 0] = dice.map(({ face }) => face).sort((a, b) => b - a);
  return first + second;
}

export function winnerOf({ teams }: Pick<MomentumRoll, "teams">): Side | undefined {
  const lead = teamTotal(teams[0]) - teamTotal(teams[1]);
  return lead === 0 ? undefined : lead > 0 ? 0 : 1;
}

export function assignedSide(party: Ledger, fight: string, uuid: string): Side | undefined {
  return party
    .about(fight)
    .filter(Team.is)
    .findLast(({ member }) => member.uuid === uuid)?.side;
}

/** The round and phase that come this many phases after the momentum roll. */
export function stepAt(step: number): Pick<Momentum, "round" | "phase"> {
  return { round: Math.floor(step / PHASES.length) + 1, phase: PHASES[step % PHASES.length] ?? "active" };
}

function digest(text: string): string {
  return [...text].reduce((sum, letter) => (sum * 131 + letter.charCodeAt(0)) >>> 0, 0).toString(36);
}

/** Reads the chain of phases. Each topic comes from the slot before it, so a phase that followed an undone one never rejoins it. */
function readPhases(party: Ledger, roll: MomentumRoll): Pick<Momentum, "phases" | "onward"> {
  const phases: Phase[] = [];
  for (;;) {
    const onward = `phase-${nonceOf(roll)}-${digest((phases.at(-1) ?? roll).slot)}-${phases.length + 1}`;
    const phase = party.holder(onward, Phase);
    if (!phase) return { phases, onward };
    phases.push(phase);
  }
}

export function readMomentum(party: Ledger, fight: string): Momentum {
  const roll = party.holder(`momentum-${fight}`, MomentumRoll);
  const { phases, onward } = roll ? readPhases(party, roll) : { phases: [], onward: "" };
  const { round, phase } = stepAt(phases.length);
  const shifts = roll ? party.followUps(roll).filter(MomentumShift.is) : [];
  const holderIn = (number: number): Side | undefined =>
    shifts.findLast(({ since }) => since <= number)?.side ?? (roll && winnerOf(roll));
  return {
    fight,
    roll,
    holder: holderIn(round),
    next: holderIn(round + 1),
    lastShift: shifts.at(-1),
    step: phases.length,
    round,
    phase,
    phases,
    onward,
  };
}

export function isRefreshPhase({ step }: Phase): boolean {
  return stepAt(step).phase === "refresh";
}

/** The entry that began the current phase. */
export function phaseStart({ phases, roll }: Momentum): Entry | undefined {
  return phases.at(-1) ?? roll;
}

/** The topic of a character's End turn in the current phase. A phase that is undone and begun again gives a new one. */
export function turnTopic(momentum: Momentum): string {
  return `turn-${phaseStart(momentum)?.slot}`;
}

/** The team whose phase it is. Neither acts before the roll, or while Energy and statuses are seen to. */
export function actingSide({ holder, phase }: Momentum): Side | undefined {
  if (holder === undefined) return undefined;
  return phase === "active" ? holder : phase === "reactive" ? otherSide(holder) : undefined;
}
