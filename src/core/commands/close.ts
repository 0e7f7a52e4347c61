import { draftClose, isClosed } from "../../rules/table/requests.ts";
import { partyLedger } from "../data/actors.ts";
import { findGroupRequest } from "../data/requests.ts";
import { command } from "./support/command.ts";
import { byGM, findParty } from "./support/party.ts";
import { requireGM } from "./support/permissions.ts";
import { write } from "./support/transaction.ts";

/** A GM closes any request or party rest, and a player one that they made. */
export const close = command(async (id: string): Promise<void> => {
  const request = findGroupRequest(id);
  if (request.by !== game.user.id) requireGM();
  if (!isClosed(partyLedger(), request))
    await write(await findParty(), { ...draftClose(request), ...byGM() }, { chat: false });
});
