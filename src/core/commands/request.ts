import * as v from "valibot";
import { LIMITS, optionalText } from "../../rules/input.ts";
import { idOf } from "../../rules/ledger/keys.ts";
import { changeOption, deferredOption, parseOptions, textOption, type Given } from "../../rules/options.ts";
import { refuse } from "../../rules/refusal.ts";
import { RollRequest } from "../../rules/table/kinds.ts";
import type { ActorLike } from "../data/types.ts";
import { allGames } from "../registry.ts";
import { command } from "./support/command.ts";
import { findParty } from "./support/party.ts";
import { requireGM } from "./support/permissions.ts";
import { requestMembers } from "./support/requests.ts";
import { write } from "./support/transaction.ts";

/** The options of every request. A game may add its own. */
const OPTIONS = v.object({
  members: deferredOption<readonly ActorLike[]>(),
  stakes: textOption("stakes"),
  skill: textOption("skill", LIMITS.name),
  modifier: changeOption("modifier"),
});

/** Asks characters for a roll, to prevent the failure that it describes. Resolves to the request's id. */
export const request = command(async (failure: string, given?: Given<typeof OPTIONS>): Promise<string> => {
  requireGM();
  const terms = allGames().flatMap(({ requests }) => requests ?? []);
  const entries: typeof OPTIONS.entries = Object.assign({}, ...terms.map((each) => each.options), OPTIONS.entries);
  const options = parseOptions(v.object(entries), given);
  const draft = RollRequest.draft({
    text: optionalText(failure, "failureText") ?? options.stakes ?? refuse("blank", { field: "failureText" }),
    stakes: options.stakes,
    members: requestMembers(options.members),
    skill: options.skill,
    modifier: options.modifier || undefined,
    ...Object.assign({}, ...terms.map((each) => each.fields(options))),
    gm: true,
  });
  return idOf(await write(await findParty(), draft));
});
