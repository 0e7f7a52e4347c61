import { findActor, findEntry, ledgerOf, type ActorLike } from "../../../../core/data/actors.ts";
import { endingTopic, readFight, type CombatLike } from "../../../../core/data/combats.ts";
import { isWaiting, offerOfFate } from "../../data/offers.ts";
import { readRound } from "../../data/rounds.ts";
import { oneOf, optionsOf, quote, wholeNumber } from "../../../../rules/input.ts";
import { idOf, nonceOf } from "../../../../rules/ledger/keys.ts";
import { Aftermath, Fate, FATES } from "../../../../rules/range/combat/kinds.ts";
import { actionsInRound } from "../../../../rules/range/combat/rounds.ts";
import { refuse } from "../../../../rules/refusal.ts";
import { post } from "../../../../core/commands/support/chat.ts";
import { Transaction, write } from "../../../../core/commands/support/transaction.ts";
import { byGM } from "../../../../core/commands/support/party.ts";
import { markFoe } from "../support/token-status.ts";
import { resolve, type ResolveRequest } from "./resolve-round.ts";
import { fightToRun } from "../support/fights.ts";

/** Resolves the round if anyone has acted in it, posts the aftermath and deletes the encounter. Resolves to the card's id. */
export async function endFight(wanted: CombatLike, options?: ResolveRequest): Promise<string | undefined> {
  const { fight, party } = await fightToRun(wanted);
  const { combat } = fight;
  if (fight.started && !fight.ended) {
    const { round: named = fight.current, ...decisions } = optionsOf(options);
    const meant = wholeNumber(named, "round", 1, Number.MAX_SAFE_INTEGER);
    // A round that nobody has acted in never happened, so its threats do not come true.
    for (let now = fight; ; now = readFight(combat)) {
      const round = readRound(now);
      const begun =
        now.acting > now.current || round.fighters.some(({ ledger }) => actionsInRound(ledger, round.id).length);
      if (!begun) break;
      await resolve(now, party, now.current === meant ? decisions : {});
      if (readFight(combat).current === now.current) refuse("beingRewound");
    }
    const { enemies } = readRound(readFight(combat));
    for (const { actor } of enemies) await markFoe(actor);
    const survivors = enemies
      .filter(({ foe, hidden }) => !hidden && (foe.status === "out" || (foe.status === "fighting" && !foe.fleeing)))
      .map(({ uuid, foe }) => ({ uuid, name: foe.name }));
    await write(party, Aftermath.draft({ topic: endingTopic(fight.id), about: fight.id, survivors, ...byGM() }));
  }
  const ending = ledgerOf(party).holder(endingTopic(fight.id), Aftermath);
  // An earlier call may have been cut off before its card.
  if (ending) await post(party, ending);
  // Players cannot delete an encounter. For them the aftermath entry is what ends it.
  if (game.user.isGM && game.combats.has(fight.id)) await combat.delete();
  return ending && idOf(ending);
}

/** Any player decides for the party; the first decision about a survivor stands. */
export async function decideFate(id: string, survivor: ActorLike, wanted: (typeof FATES)[number]): Promise<void> {
  const { actor: party, ledger, entry } = findEntry(id);
  if (!Aftermath.is(entry)) refuse("unknownAction", { value: quote(id) });
  if (ledger.standing(entry) !== "live") refuse("undone");
  const fate = oneOf(wanted, "fate", FATES);
  const listed = entry.survivors.find(({ uuid }) => uuid === survivor);
  const foe =
    listed ??
    entry.survivors.find(({ uuid }) => uuid === findActor(survivor).uuid) ??
    refuse("notSurvivor", { name: findActor(survivor).name });
  const topic = `fate-${nonceOf(entry)}-${entry.survivors.indexOf(foe)}`;
  const decided = ledger.holder(topic, Fate);
  if (decided?.fate === fate) return;
  if (decided) refuse("fateDecided", foe);

  const transaction = new Transaction();
  const made = transaction.add(party, Fate.draft({ topic, of: entry.key, foe, fate }));
  const offer = Fate.is(made) ? offerOfFate(made, party.name, transaction.ledgers) : undefined;
  if (isWaiting(offer) && offer.recipient.isOwner) transaction.add(offer.recipient, offer.draft, { chat: false });
  await transaction.commit();
}
