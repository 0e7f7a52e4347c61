import { iconButton } from "../../../core/applications/buttons.ts";
import { nameOf } from "../../../core/data/secrets.ts";
import { isCharacterOf, isPlayerCharacter } from "../../../core/data/sharing.ts";
import { line, t } from "../../../core/platform/language.ts";
import type { Button, Handler, Handlers } from "../../../core/views/widgets.ts";
import type { Threat } from "../../../rules/range/combat/kinds.ts";
import type { Enemy } from "../../../rules/range/combat/proposal.ts";
import { nextAction } from "../../../rules/range/combat/rounds.ts";
import { isBehind } from "../../../rules/range/combat/threats.ts";
import { successChance } from "../../../rules/range/odds.ts";
import { modifierTotal } from "../../../rules/range/totals.ts";
import { prepareRoll } from "../commands/roll.ts";
import { findAdventurer, type AdventurerActor } from "../data/actors.ts";
import { fightOf, type Fight } from "../data/fights.ts";
import { publicRound, type RoundInPlay } from "../data/rounds.ts";
import { usualAttack } from "../data/usual-attack.ts";
import { startAction } from "./dialogs/roll-form.ts";
import { chance, rollPrice } from "./odds.ts";

// The buttons that take a character's action in one click, in the tracker and on the round's card.

/** A character who may act now, and what their buttons say. */
export interface Ready {
  actor: AdventurerActor;
  slots: { skill: string; chance: string };
  /** The gear that the roll uses and its corruption, after the character's name where the user has several. */
  price: string;
}

function mayAct(fight: Fight, { actor, ledger }: RoundInPlay["fighters"][number]): boolean {
  // An action goes to one fight only, so in any other its buttons would act in that one.
  return fight.acting === fight.current && !!nextAction(ledger, fight.round) && fightOf(actor)?.id === fight.id;
}

function readyToAct(actor: AdventurerActor, name?: string): Ready | undefined {
  const usual = usualAttack(actor);
  if (!usual) return undefined;
  const setup = prepareRoll(actor, usual.skill.id, { gear: usual.gear });
  const { skill, modifiers } = setup;
  const slots = { skill: skill.name, chance: chance(successChance(modifierTotal(modifiers))) };
  return { actor, slots, price: line(name, ...modifiers.map(({ label }) => label), rollPrice(setup)) };
}

/** Whether a character is the user's own. A GM's are those that no player has. */
export function isOwn(actor: AdventurerActor): boolean {
  return isCharacterOf(actor, game.user) || (game.user.isGM && !isPlayerCharacter(actor));
}

/** The user's own characters who have yet to act. */
export function ownReady(fight: Fight, { fighters }: RoundInPlay): Ready[] {
  const own = fighters.filter(({ actor }) => isOwn(actor));
  return own
    .filter((fighter) => mayAct(fight, fighter))
    .flatMap(
      ({ actor, adventurer }) => readyToAct(actor, own.length > 1 || game.user.isGM ? adventurer.name : "") ?? [],
    );
}

/** The button that rolls, and the one beside it that opens the dialog. */
function pair({ actor, price }: Ready, label: string, subject: string, target = "", threat = ""): [Button, Button] {
  const value = [actor.uuid, target, threat].join(" ");
  return [
    { action: "quick", value, label, price, name: line(label, price, subject) },
    iconButton("act", t("Round.otherWay", { name: nameOf(actor), subject }), "fa-sliders", value),
  ];
}

/** One roll both defends and attacks, so it is also aimed at the first of the threat's foes who stands in plain sight. */
export function stopButtons(ready: Ready, threat: Threat, { enemies }: RoundInPlay): [Button, Button] {
  const target = enemies.find((enemy) => isBehind(threat, enemy) && enemy.foe.status === "fighting" && !enemy.hidden);
  const subject = line(threat.text, target?.foe.name);
  const [quick, dialog] = pair(ready, t("Round.stop", ready.slots), subject, target?.uuid, threat.id);
  return [{ ...quick, look: "primary" }, dialog];
}

/** None for a foe that is dead, or hidden, since the roll's card would name it. */
export function attackButtons(ready: Ready, { uuid, foe, hidden }: Enemy): Button[] {
  if (hidden || foe.status === "dead") return [];
  const label = t(foe.status === "out" ? "Round.finish" : "Round.attack", ready.slots);
  // Finishing a foe opens the dialog anyway, for its warning.
  return pair(ready, label, foe.name, uuid).slice(0, foe.status === "out" ? 1 : 2);
}

/** For a GM who acts for a player's character: stopping a threat to it, or else attacking the first foe. */
export function likelyButton(actor: AdventurerActor, whole: RoundInPlay): Button | undefined {
  const [ready, round] = [readyToAct(actor), publicRound(whole)];
  const threat = round.threats.find(({ victims }) => victims.some(({ uuid }) => uuid === actor.uuid));
  const enemy = round.enemies.find(({ foe }) => foe.status === "fighting");
  return ready && (threat ? stopButtons(ready, threat, round) : enemy && attackButtons(ready, enemy))?.[0];
}

function acting(atOnce: boolean): Handler<unknown> {
  return (_subject, { value = "" }) => {
    const [actor = "", target, threat] = value.split(" ");
    return startAction(findAdventurer(actor), { target: target || undefined, threat: threat || undefined }, atOnce);
  };
}

export const QUICK_ACTIONS: Handlers<unknown> = { quick: acting(true), act: acting(false) };
