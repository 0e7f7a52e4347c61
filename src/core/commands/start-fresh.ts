import { findActor } from "../data/actors.ts";
import type { ActorLike, AnyActor } from "../data/types.ts";
import { actorTypeOf } from "../registry.ts";
import { command } from "./support/command.ts";
import { owned } from "./support/permissions.ts";
import { write } from "./support/transaction.ts";

export async function makeFresh(actor: AnyActor): Promise<void> {
  const draft = actorTypeOf(actor)?.freshStart?.(actor)?.draft;
  if (draft) await write(actor, draft, { chat: false });
}

/** Restores an actor that an earlier fight left fallen, fleeing or worn. Any other is left as it is. */
export const startFresh = command(async (wanted: ActorLike): Promise<void> => makeFresh(owned(findActor(wanted))));
