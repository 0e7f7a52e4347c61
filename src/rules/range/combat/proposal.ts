import { entriesOf, flag, list, onlyKnown, quote, wholeNumber } from "../../input.ts";
import type { Ledger } from "../../ledger/ledger.ts";
import { findNamed } from "../../names.ts";
import { refuse } from "../../refusal.ts";
import { isSuccess, type Action } from "../action.ts";
import type { Adventurer } from "../adventurer.ts";
import type { Effect } from "../effects.ts";
import { armourFor, hitEffects, isHit, type Foe } from "./foe.ts";
import type { Harm, Threat } from "./kinds.ts";
import { isBehind, readHarm, type HarmInput } from "./threats.ts";

export interface Fighter {
  ledger: Ledger;
  adventurer: Adventurer;
  /** Their rolls in this round. */
  actions: Action[];
  /** Their answers to requests that name a threat of this round. These take no action, and land at once. */
  answers?: Action[];
  /** The round does not wait for them, and no threat is proposed to fall on them. */
  away?: boolean;
  /** The GM's own, whom the players do not know to be there. */
  hidden?: boolean;
}

export interface Enemy {
  uuid: string;
  foe: Foe;
  /** The players do not know it is there. */
  hidden?: boolean;
}

/** A round as it stands, with its fighters in story order. */
export interface Round {
  fight: string;
  number: number;
  fighters: Fighter[];
  enemies: Enemy[];
  threats: Threat[];
}

/** Where the GM departs from the proposals. Whatever is left out goes as proposed. */
export interface Decisions {
  /** For an action's id, the UUID of the foe it hits, or null for none. */
  hits?: Record<string, string | null>;
  /** For a foe's UUID, the armour that it gives up. */
  armour?: Record<string, number | string>;
  /** The UUIDs of foes that turn to flight. */
  flee?: readonly string[];
  threats?: Record<string, HarmInput & { happens?: boolean; victims?: readonly string[] }>;
}

export interface Proposal {
  attacks: { action: Action; hit?: Enemy }[];
  foes: { enemy: Enemy; hits: number; armour: number; flees: boolean; effects: Effect[] }[];
  threats: { threat: Threat; happens: boolean; victims: Fighter[]; harm?: Harm }[];
}

/** The successes that stop a threat: those that name it, or else those on its foes, once every one of them is engaged. */
export function stoppersOf(threat: Threat, { attacks }: Pick<Proposal, "attacks">, round: Round): Action[] {
  const answers = round.fighters.flatMap(({ answers = [] }) => answers).filter(({ outcome }) => isSuccess(outcome));
  const naming = [...attacks.map(({ action }) => action), ...answers].filter(({ roll }) => roll.threat === threat.id);
  if (naming.length) return naming;
  const engaging = round.enemies
    .filter((enemy) => isBehind(threat, enemy))
    .map(({ uuid }) => attacks.filter(({ action, hit }) => (hit?.uuid ?? action.roll.target?.uuid) === uuid));
  return engaging.every(({ length }) => length) ? engaging.flat().map(({ action }) => action) : [];
}

/** Decides a round. The resolve dialog shows this, and the plan is written from it. */
export function propose(round: Round, decisions: Decisions = {}): Proposal {
  const { enemies, fighters } = round;
  const absent = (uuid: unknown): never => refuse("notInFight", { name: quote(uuid) });
  const enemyAt = (uuid: string): Enemy =>
    enemies.find((enemy) => enemy.uuid === uuid) ??
    findNamed(
      enemies.map((enemy) => ({ name: enemy.foe.name, enemy })),
      uuid,
    )?.enemy ??
    absent(uuid);
  const givenUp = new Map(entriesOf(decisions.armour, "armour").map(([uuid, amount]) => [enemyAt(uuid), amount]));
  const isAction = (id: string): boolean => fighters.some(({ actions }) => actions.some((action) => action.id === id));
  for (const [id] of entriesOf(decisions.hits, "foes"))
    if (!isAction(id)) refuse("unknownAction", { value: quote(id) });
  for (const [id, decided] of entriesOf(decisions.threats, "threat")) {
    onlyKnown(decided, ["happens", "victims", "wounds", "fatigue", "group"]);
    if (!round.threats.some((threat) => threat.id === id)) refuse("unknownThreat", { value: quote(id) });
  }

  const attacks = fighters
    .flatMap(({ actions }) => actions)
    .filter(({ outcome }) => isSuccess(outcome))
    .map((action) => {
      const decided = decisions.hits?.[action.id];
      if (decided !== undefined) return { action, hit: decided ? enemyAt(decided) : undefined };
      return { action, hit: enemies.find(({ uuid, foe }) => uuid === action.roll.target?.uuid && isHit(action, foe)) };
    });

  const fleeing = list(decisions.flee, "foes").map(enemyAt);
  const foes = enemies.map((enemy) => {
    const landed = attacks.filter(({ hit }) => hit === enemy).map(({ action }) => action);
    const most = armourFor(enemy.foe, landed.length);
    const armour = wholeNumber(givenUp.get(enemy) ?? most, "armour", 0, most);
    const effects = hitEffects(
      enemy.foe,
      landed,
      armour,
      landed.some(({ roll }) => roll.target?.uuid !== enemy.uuid),
    );
    const standing = enemy.foe.status === "fighting" && !effects.some(({ type }) => type === "status");
    const flees = standing && !enemy.foe.fleeing && fleeing.includes(enemy);
    if (flees) effects.push({ type: "attitude", fleeing: true });
    return { enemy, hits: landed.length, armour, flees, effects };
  });

  const threats = round.threats.map((threat) => {
    const { happens, victims, ...harm } = decisions.threats?.[threat.id] ?? {};
    const fighterAt = (uuid: string): Fighter | undefined =>
      fighters.find(({ ledger }) => ledger.uuid === uuid) ??
      findNamed(
        fighters.map((fighter) => ({ name: fighter.adventurer.name, fighter })),
        uuid,
      )?.fighter;
    return {
      threat,
      happens: happens === undefined ? !stoppersOf(threat, { attacks }, round).length : flag(happens, "happens"),
      victims: victims
        ? list(victims, "characters").map((uuid) => fighterAt(uuid) ?? absent(uuid))
        : threat.victims.flatMap(({ uuid }) => fighterAt(uuid) ?? []).filter(({ away }) => !away),
      harm: readHarm({ ...threat.harm, ...harm }),
    };
  });
  return { attacks, foes, threats };
}
