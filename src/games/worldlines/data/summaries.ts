import { ledgerOf } from "../../../core/data/actors.ts";
import { latestShares } from "../../../core/data/archive.ts";
import { locate } from "../../../core/data/entries.ts";
import { landedEffects } from "../../../core/data/landed.ts";
import { isHiddenCombatant, isPrivateEdit, isPublic, nameOf } from "../../../core/data/secrets.ts";
import type { AnyCombat } from "../../../core/data/types.ts";
import { line, plural, t } from "../../../core/platform/language.ts";
import type { Draft, Entry } from "../../../rules/ledger/entry.ts";
import { endingTopic } from "../../../rules/table/encounters.ts";
import { FightSummary, type Change } from "../../../rules/worldlines/kinds.ts";
import type { WorldlinerActor } from "./actors.ts";
import { offerAt, pendingOffers, type DamageOffer } from "./damage-offers.ts";
import { offerText } from "./damage-text.ts";
import { momentumOf, teamsOf } from "./modes-of-play.ts";

// The summary that ends a fight. Everyone reads it, so it holds only what is public.

/** The Health that an actor has lost in the open since the momentum roll, even if an episode was closed since. */
async function damageSince(actor: WorldlinerActor, roll: Entry): Promise<number> {
  const own = ledgerOf(actor);
  const isEarlier = ({ at }: Entry): boolean => at < roll.at;
  const closedSince = own.checkpoint && !isEarlier(own.checkpoint);
  const shares = closedSince ? await latestShares(actor, ({ ledger }) => ledger.entries.some(isEarlier)) : [];
  return [own, ...shares.flatMap((share) => share?.ledger ?? [])]
    .flatMap((ledger) =>
      ledger.live
        .filter((entry) => !isEarlier(entry) && ledger.owns(entry))
        .filter((entry) => isPublic(ledger, entry) && !isPrivateEdit(actor, entry))
        .flatMap((entry) => landedEffects<Change>(ledger, entry)),
    )
    .reduce((sum, change) => sum + (change.type === "health" ? Math.max(0, -(change.by ?? 0)) : 0), 0);
}

/** Undefined for a fight that never began. */
export async function draftSummary(combat: AnyCombat): Promise<Draft | undefined> {
  const { fight, roll, round } = momentumOf(combat);
  if (!roll) return undefined;
  const shown = teamsOf(combat)
    .flat()
    .filter((actor) => !isHiddenCombatant(actor));
  const damages = await Promise.all(shown.map((actor) => damageSince(actor, roll)));
  return FightSummary.draft({
    topic: endingTopic(fight),
    about: fight,
    rounds: round,
    fighters: shown.map((actor, index) => ({
      name: nameOf(actor),
      uuid: actor.uuid,
      damage: damages[index] ?? 0,
      down: actor.system.now.down || undefined,
    })),
    pending: pendingOffers()
      .filter(({ result, target }) => shown.includes(target) && isPublic(result.ledger, result.check))
      .map(({ result, target, amount }) => ({ id: result.id, name: nameOf(target), count: amount })),
  });
}

export function summaryTitle({ rounds }: FightSummary): string {
  return plural("Ending.title", rounds);
}

export function fighterText({ name, damage, down }: FightSummary["fighters"][number]): string {
  return line(name, damage && t("Ending.took", { count: damage }), t(down ? "Damage.down" : "Ending.standing"));
}

/** What has become of the damage that was pending. An attack that was undone since is left out. */
export function pendingRows({ pending }: FightSummary): { text: string; offer?: DamageOffer }[] {
  return pending.flatMap(({ id, name, count }) => {
    const found = locate(id);
    const offer = found && offerAt(found);
    if (found && (!found.ledger.isLive(found.entry) || !isPublic(found.ledger, found.entry))) return [];
    if (!offer) return [{ text: t("Ending.wasPending", { name, count }) }];
    return [{ offer, text: offer.applied ? t("Ending.since", { what: offerText(offer) }) : offerText(offer) }];
  });
}

export function summaryLines(summary: FightSummary): string[] {
  return [...summary.fighters.map(fighterText), ...pendingRows(summary).map(({ text }) => text)];
}
