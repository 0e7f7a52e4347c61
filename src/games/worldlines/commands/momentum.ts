import { nameOf, type ActorLike, type AnyActor } from "../../../core/data/actors.ts";
import {
  actorsIn,
  endingTopic,
  findCombat,
  isHiddenIn,
  isInCombat,
  isOver,
  mayRun,
  type AnyCombat,
  type CombatLike,
} from "../../../core/data/combats.ts";
import { momentumOf, teamsOf } from "../data/modes-of-play.ts";
import { isGmless } from "../../../core/platform/settings.ts";
import { LIMITS, oneOf, optionsOf, requiredText, wholeNumber } from "../../../rules/input.ts";
import { refuse } from "../../../rules/refusal.ts";
import { Close } from "../../../rules/table/kinds.ts";
import { draftRefresh } from "../../../rules/worldlines/energy.ts";
import { Phase, Team, TRAITS, type Side } from "../../../rules/worldlines/kinds.ts";
import { stepAt } from "../../../rules/worldlines/momentum.ts";
import { draftMomentumRoll, draftPhase, draftShift } from "../../../rules/worldlines/momentum-drafts.ts";
import { DICE } from "../../../rules/worldlines/pool.ts";
import { Transaction, write } from "../../../core/commands/support/transaction.ts";
import { mirrorMomentum } from "../../range/commands/support/token-status.ts";
import { addToFight } from "../../range/commands/combat/setup.ts";
import { rollOrReadDice, type DiceOptions } from "../../../core/commands/support/dice.ts";
import { byGM, findParty, hiddenByGM } from "../../../core/commands/support/party.ts";
import { findWorldliner, ownedWorldliner, requireGM } from "../../../core/commands/support/permissions.ts";
import { undo } from "../../../core/commands/undo.ts";
import { addRefresh } from "./support/refresh.ts";

/** Anyone with a character in the fight may move it on, so that it does not wait for the GA. */
export function mayMove(combat: AnyCombat): boolean {
  return game.user.isGM || actorsIn(combat).some((actor) => actor.isOwner);
}

/** The GA's calls in a fight fall to the players at a GM-less table. */
export function mayReferee(combat: AnyCombat): boolean {
  return game.user.isGM || (isGmless() && mayRun(combat));
}

function sideOf(team: unknown): Side {
  return wholeNumber(team, "team", 0, 1) ? 1 : 0;
}

async function movable(wanted: CombatLike): Promise<{ combat: AnyCombat; party: AnyActor }> {
  const combat = findCombat(wanted);
  if (!mayMove(combat)) refuse("mayNotMove");
  if (isOver(combat)) refuse("fightOver");
  return { combat, party: await findParty() };
}

export async function addNpc(where: CombatLike, wanted: string, sides: number | string): Promise<void> {
  requireGM();
  const combat = findCombat(where);
  const name = requiredText(wanted, "name", LIMITS.name);
  const die = oneOf(typeof sides === "string" ? Number(sides) : sides, "die", DICE);
  const traits = Object.fromEntries(TRAITS.map((trait) => [trait, die]));
  const npc = await getDocumentClass("Actor").create({ name, type: "worldliner", system: { npc: true, traits } });
  if (npc) await addToFight([npc], combat);
}

export async function setTeam(where: CombatLike, wanted: ActorLike, team: Side): Promise<void> {
  requireGM();
  const { combat, party } = await movable(where);
  const actor = findWorldliner(wanted);
  const side = sideOf(team);
  if (!isInCombat(combat, actor)) refuse("notInFight", { name: actor.name });
  if (teamsOf(combat)[side].includes(actor)) return;
  await write(
    party,
    Team.draft({ about: combat.id ?? "", member: { uuid: actor.uuid, name: actor.name }, side, ...hiddenByGM() }),
    { chat: false },
  );
}

/** `dice` are the first team's faces, then the second's, each in the tracker's order. */
export async function rollMomentum(where: CombatLike, options?: DiceOptions): Promise<void> {
  const { combat, party } = await movable(where);
  if (!momentumOf(combat).roll) {
    const [first, second] = teamsOf(combat);
    if (!first.length || !second.length) refuse("emptyTeam");
    const dice = [...first, ...second].map((actor) => ({
      name: isHiddenIn(combat, actor) ? "" : nameOf(actor),
      die: actor.system.traits.combat,
    }));
    const { faces, rolls, typed } = await rollOrReadDice(
      dice.map(({ die }) => die),
      optionsOf(options),
    );
    const rolled = dice.map((each, index) => ({ ...each, face: faces[index] ?? 0 }));
    await write(
      party,
      draftMomentumRoll(combat.id ?? "", [rolled.slice(0, first.length), rolled.slice(first.length)], typed),
      { rolls },
    );
  }
  await mirrorMomentum(combat);
}

/** Breaks a tie, or lets a team steal momentum. */
export async function giveMomentum(where: CombatLike, team: Side): Promise<void> {
  const { combat, party } = await movable(where);
  if (!mayReferee(combat)) requireGM();
  const draft = draftShift(momentumOf(combat), sideOf(team));
  if (draft) await write(party, { ...draft, ...byGM() });
}

/** Moves on from phase `step`. A repeat finds that phase already left, and does nothing. */
export async function nextPhase(where: CombatLike, options?: { step?: number }): Promise<void> {
  const { combat, party } = await movable(where);
  const momentum = momentumOf(combat);
  if (wholeNumber(optionsOf(options).step ?? momentum.step, "phase", 0, momentum.step) === momentum.step) {
    const transaction = new Transaction();
    const phase = transaction.add(party, draftPhase(momentum));
    // Whoever the clicker does not own gets a button for it.
    for (const actor of Phase.is(phase) && stepAt(phase.step).phase === "refresh" ? teamsOf(combat).flat() : []) {
      const draft = actor.isOwner && Phase.is(phase) && draftRefresh(actor.system.now, phase);
      if (draft) transaction.add(actor, draft, { chat: false });
    }
    await transaction.commit();
  }
  await mirrorMomentum(combat);
}

/** Takes back phase `step`. A repeat finds that phase already gone, and does nothing. */
export async function previousPhase(where: CombatLike, options?: { step?: number }): Promise<void> {
  const { combat, party } = await movable(where);
  const { step, phases } = momentumOf(combat);
  const last = phases.at(-1);
  if (wholeNumber(optionsOf(options).step ?? step, "phase", 0, Number.MAX_SAFE_INTEGER) === step && last)
    await undo(party, last.key);
  await mirrorMomentum(combat);
}

export async function refreshEnergy(where: CombatLike, wanted: ActorLike): Promise<void> {
  const transaction = new Transaction();
  addRefresh(transaction, ownedWorldliner(wanted), findCombat(where));
  await transaction.commit();
}

export async function endEncounter(where: CombatLike): Promise<undefined> {
  const combat = findCombat(where);
  if (!mayReferee(combat)) requireGM();
  if (game.user.isGM) await combat.delete();
  else if (!isOver(combat))
    await write(await findParty(), Close.draft({ topic: endingTopic(combat.id ?? ""), about: combat.id ?? "" }));
}
