import { findParty } from "../../../../core/commands/support/party.ts";
import { owned } from "../../../../core/commands/support/permissions.ts";
import { ledgerOf } from "../../../../core/data/actors.ts";
import { mayRun } from "../../../../core/data/combats.ts";
import { describeIfVisible } from "../../../../core/data/descriptions.ts";
import { findEntry } from "../../../../core/data/secrets.ts";
import type { AnyActor, CombatLike } from "../../../../core/data/types.ts";
import { t } from "../../../../core/platform/language.ts";
import type { Entry, Links, Place } from "../../../../rules/ledger/entry.ts";
import { actionsInRound, nextAction } from "../../../../rules/range/combat/rounds.ts";
import { refuse } from "../../../../rules/refusal.ts";
import { findAdventurer, type AdventurerActor } from "../../data/actors.ts";
import { fightOf, findFight, isUnresolved, readFight, type Fight } from "../../data/fights.ts";

/** A fight that this user may run, and the party actor that its plans go on. */
export async function fightToRun(wanted: CombatLike): Promise<{ fight: Fight; party: AnyActor }> {
  const combat = findFight(wanted);
  if (!mayRun(combat)) refuse("mayNotRun");
  const party = await findParty();
  return { fight: readFight(combat), party };
}

/** Where a roll, help or pass goes: the character's action slot in a fight, and nowhere special outside one. */
export function actionPlace(actor: AdventurerActor): Links & Place {
  const fight = fightOf(actor);
  if (!fight) return {};
  const ledger = ledgerOf(actor);
  const place = nextAction(ledger, fight.round);
  if (place) return place;
  const last = actionsInRound(ledger, fight.round).at(-1);
  const what = last ? describeIfVisible(ledger, last) : t("Entry.hidden");
  return refuse("alreadyActed", { name: actor.name, round: fight.acting, what });
}

export function runningFight(actor: AdventurerActor): Fight {
  return fightOf(actor) ?? refuse("notInFight", { name: actor.name });
}

/** A held entry that no round will release. Undefined once it has been applied or discarded, so that a repeat is quiet. */
export function findUnresolved(id: string): { actor: AdventurerActor; entry: Entry } | undefined {
  const { actor, ledger, entry } = findEntry(id);
  owned(actor);
  if (ledger.standing(entry) !== "live" || (entry.round && !ledger.isHeld(entry))) return undefined;
  return isUnresolved(actor, entry) ? { actor: findAdventurer(actor), entry } : refuse("notStranded");
}
