import * as v from "valibot";
import { LIMITS, quote } from "../../rules/input.ts";
import { findNamed } from "../../rules/names.ts";
import { parseOptions, textOption, type Given } from "../../rules/options.ts";
import { refuse } from "../../rules/refusal.ts";
import { charactersOf, readyMade } from "../data/characters.ts";
import { inWorldNames } from "../data/ready-made.ts";
import type { AnyActor } from "../data/types.ts";
import { defaultPicture, allGames, itemTypeOf } from "../registry.ts";
import { command } from "./support/command.ts";
import { createCharacter, DESTINATION_OPTIONS, findBlank } from "./support/creation.ts";

const OPTIONS = v.object({ name: textOption("name", LIMITS.name), ...DESTINATION_OPTIONS.entries });

async function findReadyMade(wanted: string): Promise<AnyActor> {
  const all = (await Promise.all(allGames().map(({ characters }) => readyMade(characters)))).flat();
  return (
    all.find(({ uuid }) => uuid === wanted) ?? findNamed(all, wanted) ?? refuse("noActor", { value: quote(wanted) })
  );
}

function holdsAnything(value: unknown): boolean {
  return !!value && (typeof value !== "object" || Object.values(value).some((part) => part !== null));
}

async function fillBlank(actor: AnyActor, source: AnyActor, name: string): Promise<void> {
  const { system, items } = inWorldNames(source);
  const creation = charactersOf(actor)?.creation;
  const skills = actor.items.filter((item) => !!itemTypeOf(item)?.isSkill).map(({ id }) => id ?? "");
  const replaced = [...skills, ...(creation?.replacedItems?.(actor) ?? [])];
  const kept = Object.entries(actor._source.system).filter(
    ([key, value]) => creation?.keptFields.includes(key) && holdsAnything(value),
  );
  // The whole of `system` is starting values here, and the ledger in it keeps `update` from reading them as edits.
  const starting: object = { ...system, ...Object.fromEntries(kept), ledger: {} };
  await actor.update({
    name,
    img: [CONST.DEFAULT_TOKEN, defaultPicture(actor.type)].includes(actor.img ?? "") ? source.img : actor.img,
    system: starting,
    prototypeToken: { name },
  });
  await actor.deleteEmbeddedDocuments("Item", replaced);
  await actor.createEmbeddedDocuments("Item", items);
}

/** Takes a ready-made character, by UUID or name. Resolves to the actor's UUID. */
export const takeReadyMade = command(async (wanted: string, given?: Given<typeof OPTIONS>): Promise<string> => {
  const options = parseOptions(OPTIONS, given);
  const source = await findReadyMade(wanted);
  const { name = source.name } = options;
  if (options.actor) {
    const actor = findBlank(options.actor, source.type);
    await fillBlank(actor, source, name);
    return actor.uuid;
  }
  const { type, img, prototypeToken } = source.toObject();
  const data = { name, type, img, ...inWorldNames(source), prototypeToken: { ...prototypeToken, name } };
  return (await createCharacter(data, options)).uuid;
});
