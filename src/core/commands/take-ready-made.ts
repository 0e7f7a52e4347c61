import * as v from "valibot";
import { giftIds } from "../../games/range/commands/support/origins.ts";
import { LIMITS, quote } from "../../rules/input.ts";
import { parseOptions, textOption, type Given } from "../../rules/options.ts";
import { refuse } from "../../rules/refusal.ts";
import { readyMade } from "../data/characters.ts";
import { command } from "./support/command.ts";
import { createCharacter, DESTINATION_OPTIONS, findBlank } from "./support/creation.ts";

const OPTIONS = v.object({ name: textOption("name", LIMITS.name), ...DESTINATION_OPTIONS.entries });

/** Takes a ready-made character, by UUID or name. Resolves to the actor's UUID. */
export const takeReadyMade = command(async (wanted: string, given?: Given<typeof OPTIONS>): Promise<string> => {
  const options = parseOptions(OPTIONS, given);
  const source =
    [...(await readyMade("adventurer")), ...(await readyMade("worldliner"))].find(
      ({ uuid, name }) => uuid === wanted || name === wanted,
    ) ?? refuse("noActor", { value: quote(wanted) });
  const { type, img, system, items, prototypeToken } = source.toObject();
  const name = options.name ?? source.name;
  if (!options.actor)
    return (
      await createCharacter({ name, type, img, system, items, prototypeToken: { ...prototypeToken, name } }, options)
    ).uuid;

  const actor = findBlank(options.actor, type);
  const replaced = actor.items
    .filter((item) => item.type === "skill" || item.type === "expertise")
    .map(({ id }) => id ?? "");
  // What the player has written or chosen, and the maxima that the GA has set, stay.
  const own = Object.entries(actor.system._source).filter(
    ([key, value]) => ["energy", "health", "story"].includes(key) && value,
  );
  // The whole of `system` is starting values here, and the ledger in it keeps `update` from reading them as edits.
  const starting: object = { ...system, ...Object.fromEntries(own), ledger: {} };
  await actor.update({
    name,
    img: actor.img === CONST.DEFAULT_TOKEN ? img : actor.img,
    system: starting,
    prototypeToken: { name },
  });
  await actor.deleteEmbeddedDocuments("Item", [...replaced, ...giftIds(actor)]);
  await actor.createEmbeddedDocuments("Item", items);
  return actor.uuid;
});
