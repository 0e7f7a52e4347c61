import { isDeepStrictEqual } from "node:util";
import { PARTY_UUID } from "./set-up.ts";
import { slotOf, standings, type Stored } from "./stored.ts";

const EFFECTS = ["treatment", "hit", "rest", "refresh", "activity", "release", "tick"];

/** The entries and slots on other actors that an effect rests on. */
function causesOf({ on, about, needs = [], plan }: Stored) {
  const ids = [...needs, ...(about ? [about] : []), ...(plan ? [`${PARTY_UUID}#${plan.key}`] : [])];
  return ids.filter((id) => id.includes("#") && !id.startsWith(`${on}#`));
}

/** What a cause says, as far as it bears on the effect. One that lost its slot to a repeat of itself has not died. */
function gist(cause: Stored, effect: Stored) {
  const { id, key, at, by, releases, ...said } = cause;
  return releases ? releases.find(({ uuid }) => uuid === effect.on) : said;
}

const forcesSuccess = ({ option, outcome }: Stored) => option === "push" || option === "hard" || outcome === "success";

/** The live effects whose cause on another actor is undone or a rival, given each actor's stored entries. */
export function effectsWithDeadCauses(ledgers: Stored[][]) {
  const entries = ledgers.flat();
  const standing = new Map(ledgers.flatMap((ledger) => [...standings(ledger)]));
  const isDead = (id: string, effect: Stored) => {
    const cause = entries.find((entry) => entry.id === id);
    // An offer is still earned if another choice or ruling now makes its roll succeed.
    const others = entries.filter(({ id, of }) => of && of === cause?.of && standing.get(id) === "live");
    if (cause && forcesSuccess(cause) && others.some(forcesSuccess)) return false;
    const rivals = entries.filter((entry) => slotOf(entry) === id.split("~")[0]);
    const holder = rivals.find((entry) => standing.get(entry.id) === "live");
    if (!holder) return rivals.length > 0 && (!!cause || !id.includes("~"));
    return !!cause && !isDeepStrictEqual(gist(cause, effect), gist(holder, effect));
  };
  const live = entries.filter(({ id, kind, rider }) => standing.get(id) === "live" && EFFECTS.includes(kind) && !rider);
  return live.filter((effect) => causesOf(effect).some((id) => isDead(id, effect)));
}
