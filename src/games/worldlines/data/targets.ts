import { actorsOf } from "../../../core/data/actors.ts";
import { isInCombat, isOver } from "../../../core/data/combats.ts";
import { isHiddenCombatant, nameOf, wouldExpose } from "../../../core/data/secrets.ts";
import { isPlayerCharacter } from "../../../core/data/sharing.ts";
import { t } from "../../../core/platform/language.ts";
import type { Hide, Reference } from "../../../rules/ledger/entry.ts";
import { refuse } from "../../../rules/refusal.ts";
import type { WorldlinerActor } from "./actors.ts";
import type { CheckResult } from "./checks.ts";
import { teamsOf } from "./modes-of-play.ts";

// Whom a worldliner attacks, and who is against them.

/** The actor's own team or the other one, if it is in a running encounter. */
function teamOf(actor: WorldlinerActor, own: boolean): WorldlinerActor[] | undefined {
  const combat = game.combats.find((each) => isInCombat(each, actor) && !isOver(each));
  return combat && teamsOf(combat).find((team) => team.includes(actor) === own);
}

function enemiesOf(actor: WorldlinerActor): WorldlinerActor[] | undefined {
  return teamOf(actor, false);
}

/** The first worldliner, other than the attacker, whose token the user has targeted. */
export function targetedBy(attacker: WorldlinerActor): WorldlinerActor | undefined {
  const targeted = Array.from(game.user.targets, (token) => token.actor);
  return actorsOf("worldliner").find((actor) => actor !== attacker && targeted.includes(actor));
}

/** Whom the dialog offers as targets: the targeted token, then the other team, or outside a fight whoever the user knows of. */
export function targetsFor(attacker: WorldlinerActor): WorldlinerActor[] {
  const others =
    enemiesOf(attacker) ?? actorsOf("worldliner").filter((actor) => actor.visible || isPlayerCharacter(actor));
  const known = others.filter((actor) => actor !== attacker && (game.user.isGM || !isHiddenCombatant(actor)));
  const targeted = targetedBy(attacker);
  return targeted ? [targeted, ...known.filter((actor) => actor !== targeted)] : known;
}

/** Who could use a healing item of this actor's: itself, and those on its side, if they are hurt. */
export function patientsOf(healer: WorldlinerActor): WorldlinerActor[] {
  const friends = teamOf(healer, true) ?? actorsOf("worldliner").filter(isPlayerCharacter);
  return [...new Set([healer, ...friends])].filter((actor) => {
    const { health } = actor.system.now;
    return health && health.value < health.max && (actor.isOwner || !isHiddenCombatant(actor));
  });
}

/** How an entry that is hidden in this way names its target. */
export function targetReference(target: WorldlinerActor, hide: Hide | undefined): Reference {
  if (target.pack) refuse("inCompendium", { name: target.name });
  return { uuid: target.uuid, name: wouldExpose(target, hide) ? t("Offer.someone") : nameOf(target) };
}

/** Whether this actor would not want a check to succeed, and so is not asked to augment it. */
export function isAgainst(other: WorldlinerActor, { actor, check }: CheckResult): boolean {
  if (check.target?.uuid === other.uuid) return true;
  if (enemiesOf(actor)?.includes(other)) return true;
  return !!check.attack && !enemiesOf(other) && isPlayerCharacter(other) !== isPlayerCharacter(actor);
}
