import { requiredText } from "../../rules/input.ts";
import { idOf } from "../../rules/ledger/keys.ts";
import { parseOptions, type Given } from "../../rules/options.ts";
import { Narration } from "../../rules/table/kinds.ts";
import { hideFor } from "../data/secrets.ts";
import { command } from "./support/command.ts";
import { MODE_OPTIONS } from "./support/dice.ts";
import { findParty } from "./support/party.ts";
import { write } from "./support/transaction.ts";

/** Adds story with no roll, under a player's character's name or else the user's. Resolves to its id. */
export const narrate = command(async (words: string, given?: Given<typeof MODE_OPTIONS>): Promise<string> => {
  const [text, options] = [requiredText(words, "text"), parseOptions(MODE_OPTIONS, given)];
  const party = await findParty();
  const { isGM, character, name } = game.user;
  const teller = (!isGM && character?.name) || name;
  const draft = Narration.draft({ text, teller, hide: hideFor(party, options) });
  return idOf(await write(party, draft, { alias: teller }));
});
