import { refuse } from "../../rules/refusal.ts";
import { numberedName } from "../data/actor-names.ts";
import { findActor } from "../data/actors.ts";
import { charactersOf } from "../data/characters.ts";
import { findCombat, isHiddenIn } from "../data/combats.ts";
import { isPlayerCharacter } from "../data/sharing.ts";
import type { ActorLike, AnyActor, CombatLike } from "../data/types.ts";
import { actorTypeOf } from "../registry.ts";
import { addCombatants } from "./add-to-fight.ts";
import { command } from "./support/command.ts";
import { requireGM } from "./support/permissions.ts";

/** Whether it is an opponent, or a character that no player has in a game whose characters may be NPCs. */
export function mayAddAnother(actor: AnyActor): boolean {
  return !!actorTypeOf(actor)?.isOpponent || (!!charactersOf(actor)?.isNpc && !isPlayerCharacter(actor));
}

/** Copies a foe or an NPC as a new actor, fresh and numbered, into the same encounter. */
export const addAnother = command(async (where: CombatLike, wanted: ActorLike): Promise<void> => {
  requireGM();
  const combat = findCombat(where);
  const foe = findActor(wanted);
  if (!mayAddAnother(foe)) refuse("notFoe", { name: foe.name });
  const data = foe.toObject();
  const name = numberedName(data.name);
  const fresh = {
    ...data,
    _id: null,
    _stats: { ...data._stats, duplicateSource: foe.uuid },
    name,
    system: { ...data.system, ledger: {} },
    // With no ledger, the copy starts from its items as they are now.
    items: foe.items.map((item) => ({ ...item.toObject(), system: item.system.toObject?.(false) })),
    prototypeToken: { ...data.prototypeToken, name },
  };
  const copy = await getDocumentClass("Actor").create(fresh);
  if (!copy) return;
  await actorTypeOf(foe)?.placeCopy?.(foe, copy, combat);
  await addCombatants(combat, [copy], isHiddenIn(combat, foe));
});
