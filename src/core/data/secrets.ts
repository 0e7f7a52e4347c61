import { quote } from "../../rules/input.ts";
import type { Entry, Hide, Links, Reference } from "../../rules/ledger/entry.ts";
import { isVoid } from "../../rules/ledger/history.ts";
import { Undo } from "../../rules/ledger/kinds.ts";
import type { Ledger } from "../../rules/ledger/ledger.ts";
import { canSee, currentHide } from "../../rules/ledger/visibility.ts";
import { refuse } from "../../rules/refusal.ts";
import { currentMode, type Mode } from "../platform/generation.ts";
import { actorTypeOf, entryTypeOf } from "../registry.ts";
import { ledgerOf } from "./actors.ts";
import { archivedShare } from "./archived-shares.ts";
import { isHiddenIn } from "./combats.ts";
import { diceOf, isArchivedId, locate } from "./entries.ts";
import { isPlayedBy, isPlayerCharacter } from "./sharing.ts";
import type { AnyActor, Located } from "./types.ts";

// The one place that decides who may see an entry, and by what name they know an actor.

type AnyUser = Pick<User.Stored, "id" | "isGM"> & User.Implementation;

// Actors.

function combatantsOf(actor: AnyActor): Combatant.Implementation[] {
  return game.combats.contents.flatMap(({ combatants }) => combatants.filter((each) => each.actor === actor));
}

function linkedToken({ id }: AnyActor): TokenDocument.Implementation | undefined {
  const tokens = game.scenes.contents.flatMap((scene) =>
    scene.tokens.filter((each) => each.actorLink && each.actorId === id),
  );
  return tokens.find(({ parent }) => parent?.active) ?? tokens[0];
}

/**
 * The name that the table knows an actor by. For anyone but a player's character, that is its combatant's or its token's.
 * Once those are gone its latest entry remembers it, and `entry` does if they have gone back to the actor's own name.
 */
export function nameOf(actor: AnyActor, entry?: Entry): string {
  if (isPlayerCharacter(actor)) return actor.token?.name ?? actor.name;
  const [combatant] = combatantsOf(actor);
  const token = actor.token ?? combatant?.token ?? linkedToken(actor);
  // The very last may be a checkpoint.
  const latest = ledgerOf(actor)
    .entries.slice(-2)
    .findLast(({ alias }) => alias);
  const name = ((combatant ?? token) ? combatant?._source.name || token?.name : latest?.alias) || actor.name;
  return name === actor.name ? (entry?.alias ?? name) : name;
}

/** The `alias` of an actor's new entry. */
export function aliasOf(actor: AnyActor): string | undefined {
  const name = nameOf(actor);
  return name === actor.name || isPlayerCharacter(actor) ? undefined : name;
}

/** The picture that the table knows an actor by. As with its name, a token's comes first unless it is a player's character. */
export function faceOf(actor: AnyActor): string {
  const token = actor.token ?? combatantsOf(actor)[0]?.token ?? linkedToken(actor);
  const pictures = [!isPlayerCharacter(actor) && token?.texture.src, actor.img];
  // A token may be a video, which an <img> cannot show.
  return pictures.find((src): src is string => !!src && !/\.(webm|mp4|m4v|ogv)$/i.test(src)) ?? CONST.DEFAULT_TOKEN;
}

/** An actor as an entry stores it. */
export function referenceTo(actor: AnyActor): Reference {
  return { uuid: actor.uuid, name: nameOf(actor) };
}

/** A combatant that the GM has hidden, and that no player knows as their own. */
export function isHiddenCombatant(actor: AnyActor): boolean {
  return game.combats.some((combat) => isHiddenIn(combat, actor)) && !isPlayerCharacter(actor);
}

/** There are players, and none of them has this actor in their directory or their tracker. */
function isUnseen(actor: AnyActor): boolean {
  const players = game.users.filter(({ isGM }) => !isGM);
  if (!players.length || isPlayerCharacter(actor) || combatantsOf(actor).length) return false;
  return !players.some((player) => actor.testUserPermission(player, "LIMITED"));
}

/** Whether helping would name a hidden combatant on a public card. */
export function wouldExpose(helper: AnyActor, hide: Hide | undefined): boolean {
  return !hide && isHiddenCombatant(helper);
}

// How a new entry is hidden.

/** Who sees a roll unless its roller chooses. As with Foundry's initiative, a hidden combatant's stays with the GM. */
export function usualMode(actor: AnyActor): Mode {
  const mode = currentMode();
  return mode === "public" && isHiddenCombatant(actor) ? "gm" : mode;
}

/** A new roll's `hide` field, from the `mode` option. Undefined for a public roll. */
export function hideFor(actor: AnyActor, { mode = usualMode(actor) }: { mode?: Mode }): Hide | undefined {
  return mode === "public" ? undefined : { mode, user: game.user.id };
}

/**
 * The link that hides an entry without dice, such as a rest. Nobody is asked who should see it, so it is as hidden as
 * the actor's rolls, and stays with the GM if no player can see the actor. It is never blind, which would hold its effects.
 */
export function usuallyHidden(actor: AnyActor): Pick<Links, "hide"> {
  const mode = usualMode(actor);
  return { hide: hideFor(actor, { mode: mode === "blind" || (mode === "public" && isUnseen(actor)) ? "gm" : mode }) };
}

/** The links that hide a GM's entry from players, since it may name a hidden combatant. The tracker still shows what they may know. */
export function hiddenByGM(): Pick<Links, "gm" | "hide"> {
  return game.user.isGM ? { gm: true, hide: { mode: "gm", user: game.user.id } } : {};
}

/** How accepting a roll's offer is hidden: as the roll is, but never from whoever accepts it. */
export function acceptanceHide(ledger: Ledger, roll: Entry): Hide | undefined {
  return isVisible(ledger, roll) ? currentHide(ledger, roll) : { mode: "gm", user: game.user.id };
}

// Who sees a stored entry.

/** Whether an entry is shown, to one user or to everyone. */
export type Sees = (ledger: Ledger, entry: Entry) => boolean;

/** Whether everyone may see an entry. What leaves the table, as stored or copied text, lists only these. */
export function isPublic(ledger: Ledger, entry: Entry): boolean {
  if (!currentHide(ledger, entry) || archivedShare(ledger)?.revealed.includes(entry.key)) return true;
  // An answer to a hidden roll on another actor comes into the open with that roll.
  const answered = locate(ledger.root(entry).about);
  return !!answered?.ledger.revealOf(answered.entry);
}

/** What was for a deleted user alone passes to the GM. */
function passesToGM(hide: Hide | undefined): boolean {
  return !!hide && !game.users.has(hide.user);
}

export function isVisible(ledger: Ledger, entry: Entry, user: AnyUser = game.user): boolean {
  return (
    canSee(ledger, entry, user) || (user.isGM && passesToGM(currentHide(ledger, entry))) || isPublic(ledger, entry)
  );
}

/** Whether an entry offers something to an actor that this user plays. They get the offer even if the entry is hidden. */
export function isOfferedTo(found: Located, user: AnyUser = game.user): boolean {
  const recipient = entryTypeOf(found.entry).offer?.recipient(found);
  return !!recipient && isPlayedBy(recipient, user);
}

/** As `locate`, but it refuses an id that is unknown or hidden from this user. */
export function findEntry(id: unknown): Located {
  const found = locate(id) ?? refuse(isArchivedId(id) ? "archived" : "unknownAction", { value: quote(id) });
  return isVisible(found.ledger, found.entry) ? found : refuse("hidden");
}

/** As `findEntry`, but it also finds a hidden entry that offers this user something. */
export function findOffering(id: unknown): Located {
  const found = locate(id);
  return found && isOfferedTo(found) ? found : findEntry(id);
}

/** Whether History shows this user the entry. */
export function isListed(ledger: Ledger, entry: Entry): boolean {
  return !entry.rider && !isVoid(ledger, entry) && isVisible(ledger, entry);
}

/** The ids of the users that a hidden entry's message is whispered to. */
export function recipientsOf(hide: Hide | undefined): string[] {
  if (!hide) return [];
  const gms = game.users.filter((user) => user.isGM).map((user) => user.id);
  if (passesToGM(hide)) return gms;
  if (hide.mode === "self") return [hide.user];
  return hide.mode === "gm" && hide.user !== game.user.id ? [...new Set([...gms, hide.user])] : gms;
}

// What players are not told, though it is stored without `hide`.

/** Whether this is a hand edit of a GM's character, whose numbers players are not told. */
export function isPrivateEdit(actor: AnyActor, entry: Entry): boolean {
  return !!entryTypeOf(entry).undo?.isHandEdit && !isPlayerCharacter(actor);
}

/** Whether posting this entry would name a hidden combatant in public. A public roll is exempt, since the GM chose that. */
export function exposesCombatant(actor: AnyActor, entry: Entry): boolean {
  return !entry.hide && isHiddenCombatant(actor) && !diceOf(ledgerOf(actor).root(entry));
}

/** Whether a refusal may tell this user whose entry is in the way. */
export function mayName(actor: AnyActor, entry: Entry): boolean {
  return (
    game.user.isGM || !(isHiddenCombatant(actor) || (isUnseen(actor) && !!entry.hide) || isPrivateEdit(actor, entry))
  );
}

/** An opponent's entries and a round's plan hold the GM's secrets, so a player learns only that they exist. */
export function isSecret({ actor, entry }: Located): boolean {
  return !game.user.isGM && !!(actorTypeOf(actor)?.isOpponent || entryTypeOf(entry).isSecret);
}

/** Whether a hook tells this user of a new entry. */
export function isAnnounced(found: Located): boolean {
  const { actor, ledger, entry } = found;
  if (!isListed(ledger, entry)) return false;
  const subject = Undo.is(entry) ? (ledger.get(entry.target) ?? entry) : entry;
  const isPrivate =
    isPrivateEdit(actor, subject) && !isSecret(found) && !actor.testUserPermission(game.user, "OBSERVER");
  return game.user.isGM || !(isPrivate || exposesCombatant(actor, entry));
}
