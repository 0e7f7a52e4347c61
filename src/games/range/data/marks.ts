import { findActor, isActor } from "../../../core/data/actors.ts";
import type { ActorLike } from "../../../core/data/types.ts";
import type { AdventurerState } from "../../../rules/range/state.ts";
import { refuse } from "../../../rules/refusal.ts";

interface Named {
  id: string;
  name: string;
}

export interface Marks {
  wounds: (Named & AdventurerState["wounds"][number])[];
  scars: (Named & { group: string })[];
  experience: Named[];
}

/** The wounds, scars and unspent experiences with their ids, for the API calls that take one. */
export function marks(wanted: ActorLike): Marks {
  const actor = findActor(wanted);
  const { name } = actor;
  if (!isActor(actor, "adventurer")) refuse("notAdventurer", { name });
  const { wounds, scars, experience } = actor.system.now;
  return {
    wounds: wounds.map(({ id, name, group, stabilised }) => ({ id, name, group, stabilised: !!stabilised })),
    scars: scars.map(({ id, name, group }) => ({ id, name, group })),
    experience: experience.map(({ id, name }) => ({ id, name })),
  };
}
