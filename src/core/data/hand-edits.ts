import type { Entry } from "../../rules/ledger/entry.ts";
import { entryTypeOf } from "../registry.ts";
import { isPlayerCharacter } from "./sharing.ts";
import type { AnyActor } from "./types.ts";

/** Whether this is a hand edit of a GM's character, whose numbers players are not told. */
export function isPrivateEdit(actor: AnyActor, entry: Entry): boolean {
  return !!entryTypeOf(entry).undo?.isHandEdit && !isPlayerCharacter(actor);
}
