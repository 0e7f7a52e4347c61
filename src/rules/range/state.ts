import type { Adventurer } from "./adventurer.ts";

/** An adventurer as macros and bots read it. This shape can only grow. */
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
