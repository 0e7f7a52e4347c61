import { quote } from "../../rules/input.ts";
import { refuse } from "../../rules/refusal.ts";
import { isCharacter } from "../data/characters.ts";
import { itemTypeOf } from "../registry.ts";
import { tryOrNotify } from "./buttons.ts";
import { startCharacterRoll } from "./start-roll.ts";

// A skill that is dropped on the hotbar becomes a macro that rolls it.

/** A hotbar macro. It holds the skill's UUID, so it survives renaming. */
export async function rollItem(uuid: string, atOnce: boolean): Promise<unknown> {
  const item: unknown = await fromUuid(uuid);
  const actor = item instanceof Item ? item.actor : undefined;
  if (!(item instanceof Item) || !isCharacter(actor)) refuse("skillGone", { value: quote(uuid) });
  return startCharacterRoll(actor, { skill: item.id ?? "" }, atOnce);
}

async function assignMacro(item: Item.Implementation, slot: number): Promise<void> {
  // Only the UUID goes in the script, so no name can become code.
  const script = `game.system.dialogs.roll(${JSON.stringify(item.uuid)}, { atOnce: event?.shiftKey });`;
  const macro =
    game.macros.find((each) => each.command === script && each.isOwner) ??
    (await getDocumentClass("Macro").create({ name: item.name, type: "script", img: item.img, command: script }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

export function registerHotbarDrop(): void {
  Hooks.on("hotbarDrop", (_hotbar, data, slot) => {
    const { type, uuid } = Object(data);
    const item: unknown =
      type === "Item" && /^(Actor|Scene)\./.test(uuid) ? fromUuidSync(String(uuid), { strict: false }) : undefined;
    if (!(item instanceof Item) || !itemTypeOf(item)?.isSkill) return true;
    void tryOrNotify(() => assignMacro(item, Number(slot)));
    return false;
  });
}
