import * as v from "valibot";
import { CLOCK_OPTION } from "../../../../core/commands/support/clocks.ts";
import { findActor, isActor } from "../../../../core/data/actors.ts";
import { isInCombat } from "../../../../core/data/combats.ts";
import { hiddenByGM, referenceTo } from "../../../../core/data/secrets.ts";
import type { ActorLike, AnyActor } from "../../../../core/data/types.ts";
import { quote } from "../../../../rules/input.ts";
import type { Draft } from "../../../../rules/ledger/entry.ts";
import {
  deferredOption,
  listOption,
  parseOptions,
  requiredTextOption,
  type Given,
  type Typed,
} from "../../../../rules/options.ts";
import { Threat } from "../../../../rules/range/combat/kinds.ts";
import {
  despiteOf,
  draftThreat,
  isKnownThreat,
  readHarm,
  type ThreatFields,
} from "../../../../rules/range/combat/threats.ts";
import { refuse } from "../../../../rules/refusal.ts";
import type { Fight } from "../../data/fights.ts";
import { clockOf } from "../../data/threat-ticks.ts";

const OPTIONS = v.object({
  /** The threat to rewrite; without it, a new one. */
  id: deferredOption<string>(),
  /** What happens if nobody stops it. */
  text: requiredTextOption("threat"),
  foes: listOption<ActorLike>("foes"),
  victims: listOption<ActorLike>("characters"),
  // `readHarm` checks these three, here and when a round is resolved.
  wounds: deferredOption<Typed>(),
  fatigue: deferredOption<Typed>(),
  group: deferredOption<string>(),
  clock: CLOCK_OPTION,
});
export type ThreatOptions = Given<typeof OPTIONS>;

function combatantsOf({ combat }: Fight, wanted: readonly ActorLike[] = []): AnyActor[] {
  return wanted
    .map(findActor)
    .map((actor) => (isInCombat(combat, actor) ? actor : refuse("notInFight", referenceTo(actor))));
}

/** A player who rewrites a threat cannot see its secret clock, so that stays. */
function unseenTick({ party, id: fight }: Fight, id: string | undefined): ThreatFields["tick"] {
  const before = party
    .about(fight)
    .filter(Threat.is)
    .findLast((threat) => threat.id === id);
  return before && !game.user.isGM && clockOf(before)?.secret ? before.tick : undefined;
}

/** Checks a threat as a macro or a dialog gives it. One without an id gets `newId`. */
export function readThreat(fight: Fight, given: ThreatOptions, newId: string): ThreatFields {
  const { id, text, foes, victims, clock, ...harm } = parseOptions(OPTIONS, given);
  if (id !== undefined && !isKnownThreat(fight.party, fight.id, id)) refuse("unknownThreat", { value: quote(id) });
  const behind = combatantsOf(fight, foes);
  return {
    id: id ?? newId,
    text,
    foes: behind.map(referenceTo),
    victims: combatantsOf(fight, victims).map(referenceTo),
    harm: readHarm(harm),
    tick: clock ? { id: clock.clock.id, steps: clock.steps } : unseenTick(fight, id),
    despite: despiteOf(behind.flatMap((actor) => (isActor(actor, "foe") ? actor.system.now : []))),
  };
}

/** A threat as it will be from this round on. */
export function threatDraft(fight: Fight, threat: ThreatFields): Draft {
  return { ...draftThreat(fight.id, fight.acting, threat), ...hiddenByGM() };
}

export function removal({ id, text }: ThreatFields): ThreatFields {
  return { id, text, foes: [], victims: [], removed: true };
}
