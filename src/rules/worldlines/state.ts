import type { Worldliner } from "./worldliner.ts";

/** A worldliner as macros and bots read it. This shape can only grow. */
export interface WorldlinerState extends Pick<Worldliner, "traits" | "energy" | "health" | "down"> {
  skills: Record<string, number>;
  statuses: string[];
  consequences: string[];
}

export function worldlinerState({
  traits,
  energy,
  health,
  down,
  skills,
  statuses,
  consequences,
}: Worldliner): WorldlinerState {
  return {
    traits: { ...traits },
    energy: energy && { ...energy },
    health: health && { ...health },
    down,
    skills: Object.fromEntries(skills.map(({ name, bonus }) => [name, bonus])),
    statuses: statuses.map(({ name }) => name),
    consequences: consequences.map(({ name }) => name),
  };
}
