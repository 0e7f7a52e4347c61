import { addAfterAsking } from "../../core/applications/dialogs/fresh-start.ts";
import type { Sample } from "../../core/game.ts";
import { openJoin } from "./applications/dialogs/condition-forms.ts";
import { openLateExperience } from "./applications/dialogs/settle-forms.ts";
import { openPrompt } from "./applications/prompts.ts";
import { findAdventurer } from "./data/actors.ts";

/** The self-check's game. It opens those dialogs itself whose buttons need a house rule or a longer game. */
export async function playSample({ call, actors: [first, friend, third, foe], combat }: Sample): Promise<void> {
  const hero = findAdventurer(first ?? "");
  const fail = (actor: unknown): Promise<string> => call("roll", actor, "skill", { dice: [6, 5] });
  await call("adjust", [hero], { wounds: 3, group: hero.system.groups[0]?.id, experience: 1 });
  const id = await fail(hero);
  await openLateExperience(id);
  await openPrompt(id);
  await call("help", friend, await fail(third));
  await openJoin(hero, await call("partyRest", "long"));
  // As the token HUD does. A foe that is out is asked about when it joins.
  await foe?.toggleStatusEffect("unconscious");
  await addAfterAsking(foe?.uuid ?? "", combat);
  await call("addToFight", [hero, foe], combat, { fresh: true });
  await call("postRound", combat, { text: "1" });
  await call("resolveRound", combat);
}
