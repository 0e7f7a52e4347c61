import * as v from "valibot";
import { LIMITS, requiredText } from "../../rules/input.ts";
import { idOf } from "../../rules/ledger/keys.ts";
import { changeOption, deferredOption, parseOptions, textOption, type Given } from "../../rules/options.ts";
import { RollRequest } from "../../rules/table/kinds.ts";
import { DIFFICULTY_OPTIONS, optionalDifficulty } from "../../rules/worldlines/difficulty.ts";
import type { ActorLike } from "../data/actors.ts";
import { command } from "./support/command.ts";
import { findParty } from "./support/party.ts";
import { requireGM } from "./support/permissions.ts";
import { requestMembers } from "./support/requests.ts";
import { write } from "./support/transaction.ts";

const OPTIONS = v.object({
  ...DIFFICULTY_OPTIONS.entries,
  members: deferredOption<readonly ActorLike[]>(),
  skill: textOption("skill", LIMITS.name),
  modifier: changeOption("modifier"),
});

/** Posts the failure that will happen unless each member prevents it. Resolves to the request's id. */
export const request = command(async (failure: string, given?: Given<typeof OPTIONS>): Promise<string> => {
  requireGM();
  const options = parseOptions(OPTIONS, given);
  const draft = RollRequest.draft({
    text: requiredText(failure, "failureText"),
    members: requestMembers(options.members),
    skill: options.skill,
    modifier: options.modifier || undefined,
    difficulty: optionalDifficulty(options),
    gm: true,
  });
  return idOf(await write(await findParty(), draft));
});
