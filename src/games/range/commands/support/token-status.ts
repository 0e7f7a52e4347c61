import { isActor } from "../../../../core/data/actors.ts";
import type { AnyActor } from "../../../../core/data/types.ts";

// A foe's status icon is a copy of what its ledger says. It is written last, and nothing reads it back.

const ICONS = { out: "unconscious", dead: "dead" } as const;

export function hasFoeStatus(statuses: Iterable<string>): boolean {
  const icons: string[] = Object.values(ICONS);
  return [...statuses].some((status) => icons.includes(status));
}

/** Shows on a foe's tokens that it is out or dead. */
export async function syncFoeStatus(actor: AnyActor): Promise<void> {
  if (!isActor(actor, "foe") || !actor.isOwner) return;
  for (const [status, icon] of Object.entries(ICONS)) {
    const active = actor.system.now.status === status;
    if (actor.statuses.has(icon) === active || !CONFIG.statusEffects.some(({ id }) => id === icon)) continue;
    try {
      const made = await actor.toggleStatusEffect(icon, { active, overlay: true });
      // Of two tabs that set it at once, the second sees both icons and takes its own away.
      if (made instanceof ActiveEffect && actor.effects.find((effect) => effect.statuses.has(icon))?.id !== made.id)
        await made.delete();
    } catch (error) {
      // Another tab may have set the icon first, even if this one has not heard. Only a lost connection is the caller's concern.
      if (!game.socket.connected) throw error;
    }
  }
}
