import { refuse } from "../../rules/refusal.ts";
import { loadAdventure, preparedFight } from "../data/adventure.ts";
import { presentMembers } from "../data/characters.ts";
import { actorsIn, isInCombat } from "../data/combats.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import { currentGame } from "../registry.ts";
import { OUR_COMBATANTS } from "./add-to-fight.ts";
import { command } from "./support/command.ts";
import { createMissing } from "./support/create-missing.ts";
import { requireGM } from "./support/permissions.ts";
import { share } from "./support/sharing.ts";

/** Adds the party to the adventure's encounter, and shows the leader and a follower for each. Resolves to the encounter's id. */
export const bringInParty = command(async (): Promise<string> => {
  requireGM();
  const { id, foes } = await loadAdventure();
  const combat = preparedFight();
  if (!combat) return game.combats.has(id) ? id : refuse("noPreparedFight");
  const party = presentMembers();
  if (!party.length) refuse("noCharacters");

  const joining = party.filter((actor) => !isInCombat(combat, actor)).map(({ id }) => ({ _id: id ?? "", actorId: id }));
  await createMissing("Combatant", combat.combatants, joining, { parent: combat, [OUR_COMBATANTS]: true });
  const ids = foes.map(({ _id }) => _id);
  const spare = (): string[] => ids.slice(party.length + 1).filter((each) => combat.combatants.has(each));
  if (spare().length)
    await combat.deleteEmbeddedDocuments("Combatant", spare()).catch((error: unknown) => {
      // Another tab may have been quicker.
      if (spare().length) throw error;
    });
  const shown = ids.filter((each) => combat.combatants.has(each));
  await combat.updateEmbeddedDocuments(
    "Combatant",
    shown.map((_id) => ({ _id, hidden: false })),
  );
  await share(actorsIn(combat));
  await currentGame().encounters.prepare?.(
    combat,
    shown.flatMap((each) => game.actors.get(each) ?? []),
    party,
  );
  await combat.activate();
  // Last, so that the button stays until everything is done.
  const flags: object = { [SYSTEM_ID]: { prepared: false } };
  await combat.update({ flags });
  return id;
});
