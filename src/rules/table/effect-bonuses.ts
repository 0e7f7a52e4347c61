/** What one change of an Active Effect adds. `to` is "all", or the id of a skill group or a Trait. */
export interface Addition {
  to: string;
  value: number;
}

/** A character's Active Effects that apply. It is a function, because a round can end one without a change to the actor. */
export type ActiveEffects = () => readonly { name: string; additions: readonly Addition[] }[];

/** One modifier for each effect that adds to a roll in this group or Trait. */
export function effectModifiers(
  { activeEffects }: { activeEffects?: ActiveEffects },
  id: string | undefined,
): { source: "effect"; value: number; label: string }[] {
  return (activeEffects?.() ?? []).flatMap(({ name, additions }) => {
    const value = additions.reduce((sum, { to, value }) => sum + (to === "all" || to === id ? value : 0), 0);
    return value ? { source: "effect", value, label: name } : [];
  });
}

export function effectTotal(...args: Parameters<typeof effectModifiers>): number {
  return effectModifiers(...args).reduce((sum, { value }) => sum + value, 0);
}
