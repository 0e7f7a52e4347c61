import { isActor, type AnyActor } from "../../../../core/data/actors.ts";

// Copies of what the ledgers say, kept for Foundry and for modules. They are written last, and nothing reads them back.

const MARKS = { out: "unconscious", dead: "dead" } as const;

export function isMark(statuses: Iterable<string>): boolean {
  const marks: string[] = Object.values(MARKS);
  return [...statuses].some((status) => marks.includes(status));
}

/** Shows on a foe's tokens that it is out or dead. */
export async function markFoe(actor: AnyActor): Promise<void> {
  if (!isActor(actor, "foe") || !actor.isOwner) return;
  for (const [status, mark] of Object.entries(MARKS)) {
    const active = actor.system.now.status === status;
    if (actor.statuses.has(mark) === active || !CONFIG.statusEffects.some(({ id }) => id === mark)) continue;
    try {
      const made = await actor.toggleStatusEffect(mark, { active, overlay: true });
      // Of two tabs that mark it at once, the second sees both marks and takes its own away.
      if (made instanceof ActiveEffect && actor.effects.find((effect) => effect.statuses.has(mark))?.id !== made.id)
        await made.delete();
    } catch (error) {
      if (actor.statuses.has(mark) !== active) throw error;
    }
  }
}
