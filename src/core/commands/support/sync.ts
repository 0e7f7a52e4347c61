import { START_FLAG, effectsOn, startOf, actorOf } from "../../data/active-effects.ts";
import { iconOf, isIcon } from "../../data/status-icons.ts";
import type { AnyActor } from "../../data/types.ts";
import { effectTerms } from "../../platform/generation.ts";
import { actorTypeOf } from "../../registry.ts";

/** The option that marks this file's writes, which are not a user's toggles. */
export const SYNCING = "failForward";

async function syncIcons(actor: AnyActor): Promise<void> {
  const wanted = actorTypeOf(actor)?.icons?.(actor) ?? [];
  const options = (): Record<string, unknown> => ({ [SYNCING]: true });
  for (const effect of actor.effects.filter((each) => !!iconOf(each)))
    if (!wanted.some((icon) => isIcon(icon, iconOf(effect)))) await effect.delete(options());
  for (const icon of wanted) {
    const shown = (): unknown => actor.effects.find((effect) => isIcon(icon, iconOf(effect)));
    if (shown()) continue;
    const effect = await getDocumentClass("ActiveEffect").fromStatusEffect(icon.id);
    effect.updateSource({ name: icon.name ?? effect.name, flags: { core: { overlay: !!icon.overlay } } });
    const [made] = await actor.createEmbeddedDocuments("ActiveEffect", [effect.toObject()], options());
    // Of two tabs that set it at once, the second sees both icons and takes its own away.
    if (made && shown() !== made) await made.delete(options());
  }
}

/** Ties the effects that were waiting for a fight to the one that is running, so that they end with it. */
async function startEffects(actor: AnyActor): Promise<void> {
  for (const effect of effectsOn(actor)) {
    const waits = effectTerms(effect).rounds && !effect.disabled && !foundry.utils.getProperty(effect, START_FLAG);
    const start = waits && startOf(actorOf(effect.parent), 1);
    if (start) await effect.update({ [START_FLAG]: start } as object);
  }
}

/** Updates the documents that copy what an actor's ledger says. They are written last, and no number is read from them. */
export async function syncActor(actor: AnyActor): Promise<void> {
  if (!actor.isOwner) return;
  await actorTypeOf(actor)?.sync?.(actor);
  try {
    await syncIcons(actor);
    await startEffects(actor);
  } catch (error) {
    // Another tab may have been first, even if this one has not heard. Only a lost connection is the caller's concern.
    if (!game.socket.connected) throw error;
  }
}
