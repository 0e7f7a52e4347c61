import { clamp, LIMITS, readNumber } from "../../rules/input.ts";
import type { Addition } from "../../rules/table/effect-bonuses.ts";
import { effectTerms, signOf, type EffectChange } from "../platform/generation.ts";
import { line, signed, t } from "../platform/language.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import { currentGame, gameOf, gameOfItem, itemTypeOf } from "../registry.ts";
import { isInCombat, isOver } from "./combats.ts";
import { pair } from "./posts.ts";
import { stacksOf } from "./stacks.ts";
import type { AnyActor, AnyCombat } from "./types.ts";

// Active Effects are read when a roll is set up. Foundry applies none of them to `system`, and replay never sees one.

export type AnyActiveEffect = ActiveEffect.Implementation;
export type EffectHolder = AnyActor | Item.Implementation;

export const BONUS_PATH = "system.bonus.";
/** Where an effect's rounds began: an encounter's id, a space and a round. It is blank until there is a fight. */
export const START_FLAG = `flags.${SYSTEM_ID}.start`;

export function actorOf(holder: EffectHolder | null): AnyActor | null {
  return holder instanceof Item ? holder.actor : holder;
}

/** What an effect on this actor or item can add to, with each one's name. */
export function bonusTargets(holder: EffectHolder): { id: string; name: string }[] {
  const { characters } = (holder instanceof Item ? gameOfItem(holder) : gameOf(holder)) ?? currentGame();
  const actor = actorOf(holder);
  const own = characters.bonusTargets?.(actor?.type === characters.type ? actor : undefined) ?? [];
  return [{ id: "all", name: t("ActiveEffect.all") }, ...own];
}

/** What a change adds to rolls, if it adds a whole number to a bonus. */
export function additionOf(change: EffectChange): Addition | undefined {
  const value = signOf(change) * (readNumber(String(change.value))?.value ?? 0);
  return change.key.startsWith(BONUS_PATH) && value && Number.isInteger(value) && Math.abs(value) <= LIMITS.modifier
    ? { to: change.key.slice(BONUS_PATH.length), value }
    : undefined;
}

/** "Physical +1", for each change. One that Foundry applies itself, such as to a module's flag, is left out. */
export function changesText(effect: AnyActiveEffect, holder: EffectHolder): string {
  const texts = effectTerms(effect).changes.map((change) => {
    const { to, value = 0 } = additionOf(change) ?? {};
    const source = bonusTargets(holder).find(({ id }) => id === to)?.name;
    if (source) return pair(source, signed(value));
    return change.key.startsWith("system.") && t("ActiveEffect.inert", { key: change.key });
  });
  return line(...texts);
}

/** An encounter's round as the ledgers have it. It is 0 before the start and after the end. */
function roundOf(combat: AnyCombat | undefined): number {
  return combat && !isOver(combat) ? (currentGame().encounters.round?.(combat) ?? 0) : 0;
}

/** The value of `START_FLAG` for an effect that begins now, or else in this round of the actor's fight. */
export function startOf(actor: AnyActor | null, round?: number): string {
  const combat = actor && game.combats.find((each) => isInCombat(each, actor) && !!roundOf(each));
  return combat ? `${combat.id} ${round ?? roundOf(combat)}` : "";
}

/** How many rounds an effect has left, this one included. One that was made outside a fight begins with the next. */
export function roundsLeft(effect: AnyActiveEffect, actor: AnyActor | null): number | undefined {
  const { rounds } = effectTerms(effect);
  if (!rounds) return undefined;
  const [id, first] = String(foundry.utils.getProperty(effect, START_FLAG) || startOf(actor, 1)).split(" ");
  if (!id) return rounds;
  const round = roundOf(game.combats.get(id));
  return round && clamp(rounds + Number(first) - round, 0, rounds);
}

/** An actor's own effects, and those that its items transfer. Gear that is used up, given away or broken gives none. */
export function effectsOn(actor: AnyActor): AnyActiveEffect[] {
  const carried = stacksOf(actor).flatMap(({ item, free, offers }) => {
    const wear = itemTypeOf(item)?.counted?.wear?.(item);
    return (free > 0 || offers.length) && !(wear && wear.value >= wear.max) ? item : [];
  });
  const items = [...actor.items.filter((item) => !itemTypeOf(item)?.counted), ...carried];
  return [...actor.effects, ...items.flatMap(({ effects }) => effects.filter(({ transfer }) => transfer))];
}

/** The effects that add to an actor's rolls now. Foundry's own expiry is ignored for rounds, since no rewind takes it back. */
export function appliedEffects(actor: AnyActor): { name: string; additions: Addition[] }[] {
  return effectsOn(actor)
    .filter((effect) => !effect.disabled && (roundsLeft(effect, actor) ?? effect.active))
    .map((effect) => ({
      name: effect.name.slice(0, LIMITS.name),
      additions: effectTerms(effect).changes.flatMap((change) => additionOf(change) ?? []),
    }));
}

export function bonusSums(actor: AnyActor): Record<string, number> {
  const additions = appliedEffects(actor).flatMap((effect) => effect.additions);
  const sumOf = (id: string): number => additions.reduce((sum, { to, value }) => sum + (to === id ? value : 0), 0);
  return Object.fromEntries(bonusTargets(actor).map(({ id }) => [id, sumOf(id)]));
}
