import { actorAt, actorsOf, isActor, ledgerOf } from "../../../core/data/actors.ts";
import { openOn, openWhile } from "../../../core/data/open-entries.ts";
import { isOfferedTo, isVisible } from "../../../core/data/secrets.ts";
import type { Located } from "../../../core/data/types.ts";
import type { OpenRules } from "../../../core/entry-type.ts";
import type { Entry } from "../../../rules/ledger/entry.ts";
import { idOf } from "../../../rules/ledger/keys.ts";
import { Healed, Healing } from "../../../rules/worldlines/kinds.ts";
import { healedTopic } from "../../../rules/worldlines/weapons.ts";
import type { WorldlinerActor } from "./actors.ts";

/** What a healing that stands offers to its patient, and the entry that took it. */
export function healingOffer({ ledger, entry }: Located): { patient: WorldlinerActor; healed?: Entry } | undefined {
  if (!Healing.is(entry) || !ledger.owns(entry) || !ledger.isLive(entry)) return undefined;
  const patient = actorAt(entry.target.uuid);
  if (!isActor(patient, "worldliner")) return undefined;
  return { patient, healed: ledgerOf(patient).holder(healedTopic(entry), Healed) };
}

function isWaiting(found: Located): boolean {
  const offer = healingOffer(found);
  return !!offer && !offer.healed;
}

export const OPEN_HEALING: OpenRules = openWhile(isWaiting, "mayLapse");

/** The ids of the healings that wait for this user to accept them. */
export function waitingHealings(): string[] {
  return actorsOf("worldliner")
    .flatMap(openOn)
    .filter((found) => isWaiting(found) && healingOffer(found)?.patient.isOwner)
    .filter((found) => isVisible(found.ledger, found.entry) || isOfferedTo(found))
    .map(({ entry }) => idOf(entry));
}
