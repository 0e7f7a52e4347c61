import * as v from "valibot";
import type { Draft, Entry } from "../rules/ledger/entry.ts";
import type { Ledger } from "../rules/ledger/ledger.ts";
import type { AnyEffect } from "../rules/ledger/replay.ts";
import type { CheckText } from "../rules/table/check-text.ts";
import type { RollRequest } from "../rules/table/kinds.ts";
import type { Post } from "../rules/table/post-text.ts";
import type { Field } from "./applications/dialogs/fields.ts";
import type { Values } from "./applications/dialogs/values.ts";
import type { WantedChanges } from "./commands/support/item-changes.ts";
import type { ReadyMadeData } from "./data/ready-made.ts";
import type { AnyActor, AnyCombat, CombatLike, Ledgers } from "./data/types.ts";
import type { EntryType } from "./entry-type.ts";
import type { BoardSection, MemberCondition, Wait } from "./views/board.ts";
import type { TrackerView } from "./views/tracker.ts";
import type { Button, Chip, Handlers, Row } from "./views/widgets.ts";

// All that core knows of a game. Each folder in games/ exports one `Game`, and config.ts lists them.
// Members are written as methods, so that a game may narrow their arguments to its own types.

export interface Game {
  /** The value of the world setting "game". Its name is `FF.Game.<id>`. */
  id: string;
  models: Models;
  /** How core treats each of its actor types, by subtype as in `models`. `items` does the same for items. */
  actors: Record<string, ActorType>;
  items: Record<string, ItemType>;
  /** Its kinds of entry, each with how it is described, drawn and undone. */
  entries: readonly EntryType[];
  /** What it adds to `CONFIG.statusEffects`. Each is named by `FF.Icon.<id>`. */
  statuses?: { id: string; img: string; actorTypes: Actor.SubType[] }[];
  /** What it adds to `game.system.api`. */
  api: Record<string, (...args: never[]) => unknown>;
  characters: Characters;
  encounters: Encounters;
  board?: Board;
  requests?: RequestTerms;
  /** Templates that others include as `{{> ff-<file name>}}`. */
  partials?: readonly string[];
  /** Each of its types has a starting picture, listed in `tools/packs/pictures.ts`. */
  hasPictures?: boolean;
  /** The id of its rules in the system's journal compendium. */
  rulesJournal?: string;
  /** The id of its adventure in the system's compendium. The imported journal, clock and encounter have it too. */
  adventure?: string;
  /** For the self-check: plays until each of its cards and dialogs can be reached, and leaves the fight running. */
  playSample?(sample: Sample): Promise<unknown>;
  /** The ids of its tours. Each has a file in `tours/`, and is named by `FF.Tour.<id>.title`. */
  tours?: readonly string[];
  /** Registers its own settings and hooks. */
  init?(): void;
}

/** The self-check's temporary documents. Each character has an item of every type, named after the type. */
export interface Sample {
  /** Calls the API. */
  call(name: string, ...args: unknown[]): Promise<string>;
  /** Three characters, and then one actor of each of the game's other types. */
  actors: AnyActor[];
  /** An empty encounter. */
  combat: AnyCombat;
}

/** Data model classes, by document and subtype. */
export type Models = Partial<Record<"Actor" | "Item" | "ChatMessage", Record<string, { defineSchema(): unknown }>>>;

/** How core treats one type of actor. */
export interface ActorType<Own extends AnyActor = AnyActor> {
  sheet: foundry.applications.api.DocumentSheetV2.AnyConstructor;
  /** The token's two bars. Their values are replayed from the ledger. */
  bars?: [string, string];
  /** The types of item that can be dropped on it. */
  items?: readonly string[];
  /** It fights against the party. A player learns that its entries exist, and nothing more. */
  isOpponent?: boolean;
  /** It is out of the fight, so anyone may take what it carries. */
  isDefeated?(actor: Own): boolean;
  /** The types of effect that bring that about. While its loot is out, they cannot be undone. */
  defeatedBy?: readonly string[];
  /** What the API's `state` gives. */
  state(actor: Own): unknown;
  /** What one of its numbers is called, such as "Fatigue". Without it, an undo says nothing of its numbers. */
  numberName?(number: AnyEffect): string;
  /** The keys of finished entries that its items still depend on, which closing an episode leaves in the ledger. */
  keysInUse?(actor: Own): string[];
  /** Fills in an actor that is about to be created from `data`. */
  prepareNew?(actor: Own, data: object): void;
  /** Places the copy that Add another has made, before it joins the encounter. */
  placeCopy?(original: Own, copy: Own, combat: AnyCombat): Promise<void>;
  /** Refuses an update that this user may not make. */
  checkUpdate?(actor: Own, changes: object): void;
  /** The value that a bar is set to when an update changes only its maximum. */
  resizedValue?(actor: Own, bar: string, max: number): number | undefined;
  /** The seals to add to a write to this actor: entries that copy other actors' help into its own ledger. */
  seals?(actor: Own, ledgers: Ledgers, written: readonly Entry[]): Draft[];
  /** If an earlier fight left it fallen, fleeing or worn: that state in words, and the entry that would make it fresh. */
  freshStart?(actor: Own): { state: string; draft: Draft } | undefined;
  /** Entries on the party that are about it, which its History lists too. */
  partyEntries?(actor: Own, party: Ledger): Entry[];
  /** The status icons that its tokens should show. */
  icons?(actor: Own): StatusIcon[];
  /** Makes the entry for an icon that a user has switched on or off, if there is one. */
  toggleIcon?(actor: Own, icon: StatusIcon, active: boolean): Promise<unknown> | undefined;
  /** After a write, updates the other documents that copy its state. */
  sync?(actor: Own): Promise<void>;
}

/** One of a game's `statuses` on a token. With a `name` of its own, an actor may have several. */
export interface StatusIcon {
  id: string;
  name?: string;
  overlay?: boolean;
}

/** How core treats one type of item. */
export interface ItemType<Own extends Item.Implementation = Item.Implementation> {
  /** The template of its sheet's fields, and what that needs besides the item. */
  template: string;
  context?(item: Own): Record<string, unknown>;
  /** A character has only one of each name, and can roll it from the hotbar. */
  isSkill?: boolean;
  /** The item's numbers that its owner's ledger replays. Each has its `path`, its option in `set` (`value`), and the path of its `limit`. */
  replayed?: readonly { path: string; value: string; limit?: string }[];
  /** It has a `system.quantity`, and can change hands. */
  counted?: {
    /** What its row says of it. */
    chips(item: Own): Chip[];
    wear?(item: Own): { value: number; max: number } | undefined;
    /** The key of the entry that made it. Undoing that takes it away. */
    madeBy?(item: Own): string;
  };
  /** What dropping it on a character changes, instead of adding a copy. */
  give?(actor: AnyActor, item: Own): Promise<WantedChanges>;
}

/** The actors that players play. */
export interface Characters<Own extends AnyActor = AnyActor> {
  type: Actor.SubType;
  isNpc?(actor: Own): boolean;
  /** The names that a request can suggest to these characters. */
  skillNames(party: readonly Own[]): string[];
  /** The skill groups or Traits that an Active Effect can add to. Without an actor, those of a new character. */
  bonusTargets?(actor?: Own): { id: string; name: string }[];
  /** Starts a roll from a link, the chat box or the hotbar. `atOnce` skips the dialog. */
  roll(actor: Own, asked: Partial<CheckText> & { skill: string }, atOnce: boolean): Promise<unknown>;
  /** Starts the roll that answers a request. */
  answer(actor: Own, request: RollRequest, atOnce: boolean): Promise<unknown>;
  /** Its row on the board. */
  condition(actor: Own): MemberCondition;
  /** What the table waits for it to do, apart from what an entry on the party asks. */
  waits?(actor: Own): Wait[];
  /** The item that a person becomes as its contact. The data model needs a text field `person`. */
  contact?: { type: Item.SubType; system: object };
  /** Its sheet as text. */
  post(actor: Own): Post;
  /** The commands `set` and `nudge`, for a game whose numbers can be edited by hand. */
  set?(actor: Own, values: unknown): Promise<void>;
  nudge?(actor: Own, bar: string, by: number): Promise<void>;
  creation?: Creation<Own>;
}

/** How a game makes new characters. */
export interface Creation<Own extends AnyActor = AnyActor> {
  /** The name of the system's compendium of ready-made characters. */
  pack: string;
  /** Nothing on it has been filled in. */
  isBlank(actor: Own): boolean;
  /** Starts making a character: this blank one, or else a new actor. */
  open(blank?: Own): Promise<unknown>;
  /** Gives a ready-made character the skill names and starting numbers that it has in this world. */
  rename?(data: ReadyMadeData): ReadyMadeData;
  /** What a ready-made character is, in a few words. */
  summary?(actor: Own): string;
  /** The ids of the items, besides skills, that a ready-made character replaces on a blank one. */
  replacedItems?(actor: Own): string[];
  /** The fields of `system` that a ready-made character does not overwrite, if they hold anything. */
  keptFields: readonly string[];
}

/** A game's combat. Foundry's `Combat#nextRound` and the others named here call these while the world plays this game. */
export interface Encounters extends Record<
  "nextRound" | "previousRound" | "nextTurn" | "previousTurn" | "endCombat",
  (combat: AnyCombat) => Promise<unknown>
> {
  /** The round that a new action joins, as the ledgers have it, or 0 before the start. */
  round?(combat: AnyCombat): number;
  tracker(combat: Combat.Stored): TrackerView;
  /** The handlers of the tracker's buttons. */
  actions: Handlers<Combat.Stored>;
  /** What opens the dialog that a person should see in place of `nextRound`, if there is one now. */
  nextDialog?(combat: Combat.Stored): (() => Promise<unknown>) | undefined;
  /** Writes what an adventure's fight opens with, once the party is in it. The leader is the first of `foes`. */
  prepare?(combat: AnyCombat, foes: readonly AnyActor[], party: readonly AnyActor[]): Promise<void>;
  /** The command `endFight`. */
  endFight(combat: CombatLike, options?: object): Promise<string | undefined>;
}

/** What a game adds to the board. */
export interface Board {
  // While the world plays this game:
  tools?(): Button[];
  chips?(): Chip[];
  sections?(party: readonly AnyActor[]): BoardSection[];
  /** What the table waits for that is no one character's to do. */
  awaited?(): Row[];
  // Whichever game the world plays:
  /** What waits for this user, besides their characters' `waits`. For a GM, `mine` is the party. */
  waiting?(mine: readonly AnyActor[]): { cards?: string[]; rows?: Row[] };
  /** The ids of the rolls that one of these characters could help. */
  helpable?(mine: readonly AnyActor[]): string[];
  actions?: Handlers<unknown>;
}

/** What a game adds to a roll request. */
export interface RequestTerms {
  /** More options for the command `request`, and what they add to its entry. */
  options: v.ObjectEntries;
  fields(options: object): Partial<RollRequest>;
  describe(request: RollRequest): string | undefined;
  /** The dialog, while the world plays this game. */
  form: {
    modifierLabel: string;
    values(asked?: CheckText): Record<string, string | boolean>;
    rows(values: Values): Field[][];
    options(values: Values): Record<string, unknown>;
  };
}
