import { addCombatants } from "../../../../core/commands/add-to-fight.ts";
import { command } from "../../../../core/commands/support/command.ts";
import { requireGM } from "../../../../core/commands/support/permissions.ts";
import { findCombat, isHiddenIn } from "../../../../core/data/combats.ts";
import type { ActorLike, CombatLike } from "../../../../core/data/types.ts";
import { findFoe } from "../../data/actors.ts";

/** Copies a foe as a new actor, fresh and numbered, into the same encounter. */
export const addAnother = command(async (where: CombatLike, wanted: ActorLike): Promise<void> => {
  requireGM();
  const combat = findCombat(where);
  const foe = findFoe(wanted);
  const data = foe.toObject();
  const stem = data.name.replace(/ \d+$/, "");
  let count = 2;
  while (game.actors.getName(`${stem} ${count}`)) count++;
  const name = `${stem} ${count}`;
  const fresh = {
    ...data,
    _id: null,
    _stats: { ...data._stats, duplicateSource: foe.uuid },
    name,
    system: { ...data.system, ledger: {} },
    prototypeToken: { ...data.prototypeToken, name },
  };
  const copy = await getDocumentClass("Actor").create(fresh);
  if (copy) await addCombatants(combat, [copy], isHiddenIn(combat, foe));
});
