import * as v from "valibot";
import { command } from "../../../../core/commands/support/command.ts";
import { write } from "../../../../core/commands/support/transaction.ts";
import { findActor } from "../../../../core/data/actors.ts";
import { isInCombat } from "../../../../core/data/combats.ts";
import { hiddenByGM, referenceTo } from "../../../../core/data/secrets.ts";
import type { ActorLike, AnyCombat, CombatLike } from "../../../../core/data/types.ts";
import { quote } from "../../../../rules/input.ts";
import type { Reference } from "../../../../rules/ledger/entry.ts";
import {
  deferredOption,
  listOption,
  parseOptions,
  requiredTextOption,
  type Given,
  type Typed,
} from "../../../../rules/options.ts";
import { draftThreat, isKnownThreat, readHarm } from "../../../../rules/range/combat/threats.ts";
import { refuse } from "../../../../rules/refusal.ts";
import { fightToRun } from "../support/fights.ts";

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
});

function combatantsOf(combat: AnyCombat, wanted: readonly ActorLike[] = []): Reference[] {
  return wanted.map(findActor).map((actor) => {
    const reference = referenceTo(actor);
    return isInCombat(combat, actor) ? reference : refuse("notInFight", reference);
  });
}

/** Writes or rewrites a threat, and resolves to its id. */
export const setThreat = command(async (where: CombatLike, given: Given<typeof OPTIONS>): Promise<string> => {
  const { fight, party } = await fightToRun(where);
  const { id: rewritten, text, foes, victims, ...harm } = parseOptions(OPTIONS, given);
  if (rewritten !== undefined && !isKnownThreat(fight.party, fight.id, rewritten))
    refuse("unknownThreat", { value: quote(rewritten) });
  const id = rewritten ?? foundry.utils.randomID(8);
  const draft = draftThreat(fight.id, fight.acting, {
    id,
    text,
    foes: combatantsOf(fight.combat, foes),
    victims: combatantsOf(fight.combat, victims),
    harm: readHarm(harm),
  });
  await write(party, { ...draft, ...hiddenByGM() }, { chat: false });
  return id;
});
