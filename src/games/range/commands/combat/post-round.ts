import * as v from "valibot";
import { post } from "../../../../core/commands/support/chat.ts";
import { command } from "../../../../core/commands/support/command.ts";
import { byGM } from "../../../../core/commands/support/party.ts";
import { Transaction } from "../../../../core/commands/support/transaction.ts";
import type { CombatLike } from "../../../../core/data/types.ts";
import { optionalText } from "../../../../rules/input.ts";
import { idOf } from "../../../../rules/ledger/keys.ts";
import { listOption, option, parseOptions, type Given } from "../../../../rules/options.ts";
import { RoundPost } from "../../../../rules/range/combat/kinds.ts";
import type { ThreatFields } from "../../../../rules/range/combat/threats.ts";
import { refuse } from "../../../../rules/refusal.ts";
import { readFight, type Fight } from "../../data/fights.ts";
import { latestWording, postOf, postTopic, threatened } from "../../data/round-posts.ts";
import { isKnownTo, knownRound, publicRound, readRound } from "../../data/rounds.ts";
import { fightToRun } from "../support/fights.ts";
import { readThreat, removal, threatDraft, type ThreatOptions } from "../support/threats.ts";

const OPTIONS = v.object({
  /** The narration. A blank one clears what was posted. */
  text: option((given: string) => optionalText(given, "text") ?? ""),
  /** All the round's threats. Without it, they stay as they are. */
  threats: listOption<ThreatOptions>("threats"),
});

function contentOf({ text, foes, victims, harm, tick }: ThreatFields): string {
  const uuids = [foes, victims].map((actors) => actors.map(({ uuid }) => uuid).sort());
  return JSON.stringify([text, uuids, harm?.fatigue, harm?.wounds, harm?.wounds && harm.group, tick?.id, tick?.steps]);
}

/** The threats that the round will have, and the versions to write for that. One that is already there is left alone. */
function rewrite(fight: Fight, now: ThreatFields[], given: readonly ThreatOptions[]): [ThreatFields[], ThreatFields[]] {
  const left = new Set(now);
  const threats = given.map((each) => {
    const threat = readThreat(fight, each, foundry.utils.randomID(8));
    const old = [...left].find((other) => (each.id ? other.id === each.id : contentOf(other) === contentOf(threat)));
    if (old) left.delete(old);
    return old && contentOf(old) === contentOf(threat) ? old : threat;
  });
  return [threats, [...Array.from(left, removal), ...threats.filter((threat) => !now.includes(threat))]];
}

/** Posts the round, starting the fight if need be, and resolves to its card's id. A second call rewords that card. */
export const postRound = command(async (where: CombatLike, given?: Given<typeof OPTIONS>): Promise<string> => {
  const { fight, party } = await fightToRun(where);
  const options = parseOptions(OPTIONS, given);
  if (fight.ended) refuse("fightOver");
  const round = knownRound(readRound(fight, fight.acting));
  const [threats, changes] = options.threats ? rewrite(fight, round.threats, options.threats) : [round.threats, []];
  const known = publicRound(round);
  const told = threats.filter((threat) => isKnownTo(known, threat)).map((threat) => threatened(threat, known));
  const posted = postOf(fight);
  const before = posted && latestWording(posted).text;
  const text = (options.text ?? before) || undefined;

  if (!posted || changes.length || text !== before) {
    const transaction = new Transaction();
    const place = posted ? { of: posted.key } : { topic: postTopic(fight) };
    const draft = RoundPost.draft({ ...place, ...byGM(), about: fight.id, number: fight.acting, text, threats: told });
    const { key } = transaction.add(party, draft, { chat: !posted });
    // As follow-ups they are undone with the post, and lose with it to another tab's.
    for (const threat of changes) transaction.add(party, { ...threatDraft(fight, threat), of: key }, { chat: false });
    await transaction.commit();
  }
  const standing = postOf({ ...readFight(fight.combat), round: fight.round }) ?? refuse("undone");
  // An earlier call may have been cut off before its card, or the chat cleared.
  await post(party, standing);
  if (!readFight(fight.combat).started) await fight.combat.startCombat();
  return idOf(standing);
});
