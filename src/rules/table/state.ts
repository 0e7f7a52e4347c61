import type { Adventurer } from "../range/adventurer.ts";
import type { Worldliner } from "../worldlines/worldliner.ts";

// A character as macros and bots read it. These shapes can only grow.

export interface AdventurerState {
  fatigue: number;
  corruption: number;
  experience: number;
  scars: number;
  skills: Record<string, number>;
  wounds: { group: string; stabilised: boolean }[];
}

export function adventurerState({
  fatigue,
  corruption,
  experience,
  scars,
  skills,
  wounds,
}: Adventurer): AdventurerState {
  return {
    fatigue,
    corruption,
    experience: experience.length,
    scars: scars.length,
    skills: Object.fromEntries(skills.map(({ name, level }) => [name, level])),
    wounds: wounds.map(({ group, stabilised }) => ({ group, stabilised: stabilised !== undefined })),
  };
}

export interface WorldlinerState extends Pick<Worldliner, "traits" | "energy" | "health"> {
  skills: Record<string, number>;
  statuses: string[];
  consequences: string[];
}

export function worldlinerState({
  traits,
  energy,
  health,
  skills,
  statuses,
  consequences,
}: Worldliner): WorldlinerState {
  return {
    traits: { ...traits },
    energy: energy && { ...energy },
    health: health && { ...health },
    skills: Object.fromEntries(skills.map(({ name, bonus }) => [name, bonus])),
    statuses: statuses.map(({ name }) => name),
    consequences: consequences.map(({ name }) => name),
  };
}
