import { flag } from "../../rules/input.ts";
import { Away } from "../../rules/table/kinds.ts";
import { isAway } from "../../rules/table/requests.ts";
import { findActor, partyLedger } from "../data/actors.ts";
import { referenceTo } from "../data/secrets.ts";
import type { ActorLike } from "../data/types.ts";
import { command } from "./support/command.ts";
import { findParty } from "./support/party.ts";
import { owned } from "./support/permissions.ts";
import { write } from "./support/transaction.ts";

/** Rounds and requests do not wait for a character who is away. */
export const setAway = command(async (wanted: ActorLike, value = true): Promise<void> => {
  const { uuid, name } = referenceTo(owned(findActor(wanted)));
  const away = flag(value, "away");
  if (isAway(partyLedger(), uuid) !== away)
    await write(await findParty(), Away.draft({ member: { uuid, name }, away }));
});
