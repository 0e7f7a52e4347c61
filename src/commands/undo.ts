import { account } from "../data/accounts/index.ts";
import {
  actorAt,
  actorsOf,
  findActor,
  isVisible,
  ledgerOf,
  partyActor,
  type ActorLike,
  type AnyActor,
} from "../data/actors.ts";
import { t } from "../platform/language.ts";
import { quote } from "../rules/input.ts";
import type { Entry } from "../rules/ledger/entry.ts";
import { splitId } from "../rules/ledger/keys.ts";
import { Release, Undo } from "../rules/ledger/kinds.ts";
import { blockers, draftUndo, falling, history } from "../rules/ledger/undo.ts";
import { hiding } from "../rules/ledger/visibility.ts";
import { Amend, Treatment } from "../rules/range/kinds.ts";
import { refuse } from "../rules/refusal.ts";
import { Click } from "./click.ts";
import { owned, requireCorrections } from "./permissions.ts";

function checkRights(actor: AnyActor, entry: Entry): void {
  const ledger = ledgerOf(actor);
  if (!game.user.isGM && ledger.root(entry).hide?.mode === "blind") {
    // What a player does with a revealed roll is their own again.
    if (hiding(ledger, entry) || !entry.of) refuse("undoBlind");
  }
  if (!isVisible(ledger, entry)) refuse("hidden");
  if (Undo.is(entry) || entry.rider) refuse("undoBookkeeping");
  if (Release.is(entry) && entry.plan) refuse("undoRelease");
  const fallen = falling(ledger, entry);
  if (!game.user.isGM && fallen.some(({ gm }) => gm)) refuse("undoRuling");
  if (fallen.some((each) => "throw" in each || Amend.is(each))) requireCorrections();
}

/** Adds an entry's tombstone to a click, or refuses by naming what still needs the entry. */
export function addUndo(click: Click, actor: AnyActor, entry: Entry): void {
  const party = partyActor();
  const others = [...actorsOf("adventurer"), ...(party ? [party] : [])].map(click.ledgers);
  for (const blocker of blockers(click.ledgers(actor), entry, others)) {
    const holder = actorAt(blocker.ledger.uuid) ?? actor;
    // An offer that the clicker could accept in the same click, they can take back in the same click.
    if (Treatment.is(blocker.entry) && holder.isOwner) {
      addUndo(click, holder, blocker.entry);
      continue;
    }
    const what = isVisible(blocker.ledger, blocker.entry)
      ? account(blocker.ledger, blocker.entry)
      : t("Account.hidden");
    refuse("undoBlocked", { name: holder.name, what });
  }
  click.add(actor, draftUndo(click.ledgers(actor), entry));
}

export async function undo(wanted: ActorLike, key?: string): Promise<void> {
  const actor = owned(findActor(wanted));
  const ledger = ledgerOf(actor);
  const entry =
    key === undefined
      ? (history(ledger).at(-1) ?? refuse("nothingToUndo", { name: actor.name }))
      : (ledger.get(splitId(String(key)).key) ?? refuse("unknownEntry", { name: actor.name, value: quote(key) }));
  if (ledger.standing(entry) !== "live") return;
  checkRights(actor, entry);
  const click = new Click();
  addUndo(click, actor, entry);
  await click.commit();
}
