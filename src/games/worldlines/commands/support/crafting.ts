import { ledgerOf } from "../../../../core/data/actors.ts";
import { itemsOf } from "../../../../core/data/items.ts";
import type { Entry } from "../../../../rules/ledger/entry.ts";
import { Activity } from "../../../../rules/worldlines/kinds.ts";
import { stillExists } from "../../../../rules/worldlines/worldliner.ts";
import type { WorldlinerActor } from "../../data/actors.ts";

/** Creates the equipment that an activity crafted, once. */
export async function craft(actor: WorldlinerActor, entry: Entry, bonus = 0): Promise<void> {
  if (!Activity.is(entry) || !entry.item || !ledgerOf(actor).isLive(entry)) return;
  if (itemsOf(actor, "equipment").some(({ system }) => system.madeBy === entry.key)) return;
  await actor.createEmbeddedDocuments("Item", [
    { type: "equipment", name: entry.item, system: { bonus, madeBy: entry.key } },
  ]);
}

/** Deletes items whose crafting was undone or lost to a rival. The sheet already leaves them out. */
export async function clearUncrafted(actor: WorldlinerActor): Promise<void> {
  const gone = itemsOf(actor, "equipment").flatMap(({ id, system }) =>
    id && !stillExists(system, ledgerOf(actor)) ? [id] : [],
  );
  if (gone.length) await actor.deleteEmbeddedDocuments("Item", gone);
}
