import { onlyKnown } from "../../rules/input.ts";
import { ledgerEnds } from "../data/news.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import { command } from "./support/command.ts";

/** Starts "Since you were last here" afresh. It is kept on the user, so it holds on all their devices. */
export const markRead = command(async (given?: never): Promise<void> => {
  onlyKnown(given, []);
  await game.user.setFlag(SYSTEM_ID, "read", ledgerEnds());
});
