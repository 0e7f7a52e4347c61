import { quote } from "../../rules/input.ts";
import type { Entry } from "../../rules/ledger/entry.ts";
import { history } from "../../rules/ledger/history.ts";
import { refuse } from "../../rules/refusal.ts";
import { fightEntries } from "../../rules/table/fight-entries.ts";
import { checkSavedActor } from "../../rules/table/saved-actor.ts";
import { ledgerOf } from "../data/actors.ts";
import { isOver } from "../data/combats.ts";
import { describeEntry } from "../data/descriptions.ts";
import { requireKnownFormat } from "../data/format.ts";
import { fieldExcesses, itemExcesses, type Sized } from "../data/limits.ts";
import { PARTY_ID } from "../data/models/party.ts";
import { isVisible } from "../data/secrets.ts";
import { SHARED_FLAG } from "../data/sharing.ts";
import { fits, storedValues } from "../data/stored-fields.ts";
import type { AnyActor } from "../data/types.ts";
import { listed, plural, t } from "../platform/language.ts";
import { SYSTEM_ID } from "../platform/system.ts";

// Foundry's Import Data replaces an actor with whatever the file holds, so the file is checked first.

/** What `checkSavedActor` has vouched for. */
interface SavedActor extends Sized {
  system: { ledger: Record<string, unknown> };
  items?: Sized[];
}

const MOST_NAMED = 5;

function requireFitting(actor: AnyActor, saved: SavedActor): void {
  const [over] = [...fieldExcesses("Actor", saved, actor._source), ...itemExcesses(saved, actor._source, true)];
  if (over) refuse("importPastLimit", { value: over.path, length: over.length, max: over.max });
  const values = [
    ...storedValues("Actor", saved.type, saved.system),
    ...(saved.items ?? []).flatMap(({ type, system }, index) =>
      storedValues("Item", type, system).map((each) => ({ ...each, path: `items.${index}.${each.path}` })),
    ),
  ];
  const wrong = values.find((each) => !fits(each));
  if (wrong) refuse("importNotActor", { value: quote(wrong.path) });
}

/** The entries of a running fight that the file lacks. Without them the actor and the table would be in different rounds. */
function missingFightEntries(actor: AnyActor, { system }: SavedActor): Entry[] {
  // An encounter that has ended may still exist, and only the party's ledger says that it is over.
  const fights = game.combats.filter((combat) => actor.id === PARTY_ID || !isOver(combat)).map(({ id }) => id);
  return fightEntries(ledgerOf(actor), fights).filter(({ key }) => !Object.hasOwn(system.ledger, key));
}

function fightNotice(actor: AnyActor, { system }: SavedActor): string {
  const ledger = ledgerOf(actor);
  const lost = history(ledger).filter((entry) => !Object.hasOwn(system.ledger, entry.key) && isVisible(ledger, entry));
  const what = listed(lost.slice(-MOST_NAMED).map((entry) => describeEntry(ledger, entry)));
  const kept = t("Import.fightKept", { name: actor.name });
  return lost.length ? `${kept} ${plural("Import.leftOut", lost.length, { what })}` : kept;
}

/** Checks a file, and gives the JSON that is to replace the actor, with what to tell the user afterwards. */
export function prepareImport(actor: AnyActor, file: string): { json: string; notice?: string } {
  const saved: SavedActor = JSON.parse(checkSavedActor(file, SYSTEM_ID, actor.type, Item.TYPES));
  requireKnownFormat(actor);
  requireFitting(actor, saved);
  // An import keeps the actor's ownership, so it has to keep the record of what that was before sharing.
  foundry.utils.setProperty(saved, SHARED_FLAG, foundry.utils.getProperty(actor, SHARED_FLAG) ?? "");
  const kept = missingFightEntries(actor, saved);
  for (const { key } of kept) saved.system.ledger[key] = ledgerOf(actor).stored[key];
  return { json: JSON.stringify(saved), notice: kept.length ? fightNotice(actor, saved) : undefined };
}
