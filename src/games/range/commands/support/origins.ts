import type { WantedChanges } from "../../../../core/commands/support/item-changes.ts";
import { kitIds } from "../../../../core/commands/support/kits.ts";
import { itemsOf } from "../../../../core/data/items.ts";
import type { AnyActor } from "../../../../core/data/types.ts";
import { escapeText } from "../../../../core/platform/markup.ts";
import { sameName } from "../../../../rules/names.ts";
import { findAdventurer } from "../../data/actors.ts";
import { origins } from "../../data/origins.ts";

type Origin = Item.OfType<"origin">;

const GIFT_KINDS = { race: "trait", training: "ability" } as const;

/** Names the character's race or training, and gives its trait or ability. It changes no level. */
export function originChanges(actor: AnyActor, { name, system }: Origin): WantedChanges {
  const { kind, gift, giftText } = system;
  const given = { kind: GIFT_KINDS[kind], description: giftText && `<p>${escapeText(giftText)}</p>`, givenBy: name };
  return {
    fields: [{ path: `system.${kind}`, to: name, label: `Field.${kind}` }],
    add:
      gift && !actor.items.some((item) => sameName(item.name, gift))
        ? [{ name: gift, type: "trait", system: given }]
        : [],
  };
}

/** As `originChanges`, and it takes away what the race or training that it replaces gave. */
export async function replaceOrigin(actor: AnyActor, origin: Origin): Promise<WantedChanges> {
  const { kind, gift } = origin.system;
  const { system: character } = findAdventurer(actor);
  const other = character[kind === "race" ? "training" : "race"];
  // A ready-made character's traits do not say where they came from.
  const earlier = (await origins()).find(({ name, system }) => system.kind === kind && name === character[kind]);
  const outdated = itemsOf(actor, "trait").filter(({ name, system }) => {
    if (name === gift) return false;
    if (!system.givenBy) return name === earlier?.system.gift;
    return system.givenBy === character[kind] || (system.givenBy !== other && system.kind === GIFT_KINDS[kind]);
  });
  const isSame = origin.name === character[kind];
  return { ...originChanges(actor, origin), remove: isSame ? [] : outdated.map(({ id }) => id ?? "") };
}

/** What an earlier race and training gave. Undoing a creation leaves these, so the next one replaces them. */
export function giftIds(actor: AnyActor, keep: readonly string[] = []): string[] {
  const gifts = itemsOf(actor, "trait").flatMap(({ id, system }) =>
    id && system.givenBy && !keep.includes(system.givenBy) ? [id] : [],
  );
  return [...gifts, ...kitIds(actor)];
}
