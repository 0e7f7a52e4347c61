import { charactersOf } from "../data/characters.ts";
import { inWorldNames, isReadyMade } from "../data/ready-made.ts";
import { ownershipBefore } from "../data/sharing.ts";
import type { AnyActor } from "../data/types.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import { actorTypeOf } from "../registry.ts";

/** Makes a blank character playable at once. A copy or an import keeps what it came with. */
export function prepareNewActor(actor: AnyActor, data: object): void {
  const given = (path: string): boolean => foundry.utils.getProperty(data, path) !== undefined;
  const type = actorTypeOf(actor);
  const characters = charactersOf(actor);
  const isPlayed = characters && !characters.isNpc?.(actor);
  if (isPlayed && !given("prototypeToken.actorLink"))
    actor.updateSource({ prototypeToken: { actorLink: true, disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY } });
  const token = {
    "sight.enabled": isPlayed,
    displayBars: type?.bars && CONST.TOKEN_DISPLAY_MODES.OWNER,
    appendNumber: type && !actor.prototypeToken.actorLink,
  };
  for (const [field, value] of Object.entries(token))
    if (value && !given(`prototypeToken.${field}`))
      actor.updateSource({ [`prototypeToken.${field}`]: value } as object);
  // The manifest can name only one game's bars.
  if (type?.bars && !given("prototypeToken.bar1"))
    actor.updateSource({ prototypeToken: { bar1: { attribute: type.bars[0] }, bar2: { attribute: type.bars[1] } } });
  // A copy that did not keep the shared ownership has none to give back.
  if (ownershipBefore(actor) && actor.ownership.default !== CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER)
    actor.updateSource({ flags: { [SYSTEM_ID]: { ownershipBefore: "" } } });
  if (isReadyMade(actor)) actor.updateSource(inWorldNames(actor));
  type?.prepareNew?.(actor, data);
}

/** Gives an actor that is about to be created these items, unless it has one of their type. */
export function addStartingItems(actor: AnyActor, items: readonly Item.CreateData[]): void {
  const own = actor.items.map((item) => item.toObject());
  if (own.some(({ type }) => type === items[0]?.type)) return;
  actor.updateSource({ items: [...own, ...items.map((item) => ({ ...item, _id: foundry.utils.randomID() }))] });
}
