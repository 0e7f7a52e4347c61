import { Transaction } from "../../../../core/commands/support/transaction.ts";
import { isActor } from "../../../../core/data/actors.ts";
import { allClocks } from "../../../../core/data/clocks.ts";
import type { AnyActor, AnyCombat } from "../../../../core/data/types.ts";
import { isKnownThreat } from "../../../../rules/range/combat/threats.ts";
import { stockOf } from "../../data/stock.ts";
import { fightToRun } from "./fights.ts";
import { readThreat, threatDraft } from "./threats.ts";

/** Aims a stock threat of each foe at the next character. Followers vary theirs, and the leader's ticks the adventure's clock. */
export async function writeOpeningThreats(
  combat: AnyCombat,
  foes: readonly AnyActor[],
  victims: readonly AnyActor[],
): Promise<void> {
  const { fight, party } = await fightToRun(combat);
  const transaction = new Transaction();
  for (const [index, foe] of foes.entries()) {
    const id = foe.id ?? "";
    const known = isActor(foe, "foe") ? stockOf(foe) : [];
    const stock = known[Math.max(0, index - 1) % known.length];
    if (!stock || isKnownThreat(fight.party, fight.id, id)) continue;
    const at = index % victims.length;
    const clock = index ? undefined : allClocks().find((each) => each.id === fight.id)?.id;
    const threat = readThreat(
      fight,
      { text: stock.text, ...stock.harm, foes: [foe], victims: victims.slice(at, at + 1), clock },
      id,
    );
    transaction.add(party, { ...threatDraft(fight, threat), topic: `threat-${id}` }, { chat: false });
  }
  await transaction.commit();
}
