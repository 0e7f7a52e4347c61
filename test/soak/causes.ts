import { PARTY_UUID } from "./set-up.ts";
import { slotOf, standings, type Stored } from "./stored.ts";

const EFFECTS = ["treatment", "hit", "rest", "refresh", "activity", "release"];

/** The entries and slots on other actors that an effect rests on. */
function causesOf({ on, about, needs = [], plan }: Stored) {
  const ids = [...needs, ...(about ? [about] : []), ...(plan ? [`${PARTY_UUID}#${plan.key}`] : [])];
  return ids.filter((id) => id.includes("#") && !id.startsWith(`${on}#`));
}

/** The live effects whose cause on another actor is undone or a rival, given each actor's stored entries. */
export function effectsWithDeadCauses(ledgers: Stored[][]) {
  const entries = ledgers.flat();
  const standing = new Map(ledgers.flatMap((ledger) => [...standings(ledger)]));
  const isDead = (id: string) => {
    const meant = entries.filter((entry) => entry.id === id || slotOf(entry) === id);
    return meant.length > 0 && meant.every((entry) => standing.get(entry.id) !== "live");
  };
  const live = entries.filter(({ id, kind, rider }) => standing.get(id) === "live" && EFFECTS.includes(kind) && !rider);
  return live.filter((effect) => causesOf(effect).some(isDead));
}
