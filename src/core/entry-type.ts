import type { Entry, Kind } from "../rules/ledger/entry.ts";
import type { Ledger } from "../rules/ledger/ledger.ts";
import type { Post } from "../rules/table/post-text.ts";
import type { PendingWrites } from "./commands/support/pending-writes.ts";
import type { AnyActor, AnyCombat, Located } from "./data/types.ts";
import type { Wait } from "./views/board.ts";
import type { CardType } from "./views/cards.ts";

/** How the rest of the system treats one kind of entry. */
export interface EntryType<Own extends Entry = Entry> {
  kind: Kind;
  /** One line of plain text: what History lists, chat stores and a refusal names. */
  describe?(entry: Own, ledger: Ledger): string;
  /** Without a card, its message shows as that line. */
  card?: CardType;
  /**
   * If it offers another actor a change: who that is, once it is earned, and what their player gets instead of a hidden
   * entry's card. The actions of `card` handle its buttons.
   */
  offer?: { recipient(found: Located<Own>): AnyActor | undefined; card: Omit<CardType, "actions"> };
  /** The command `accept`. */
  accept?(id: string, options: unknown): Promise<void>;
  /** Its card as text. `usual` is its description, then its follow-ups'. */
  post?(found: Located<Own>, usual: Post): Post;
  /** What its card says that the entry itself stores. An archived card has only this, since its answers may be anywhere. */
  storedLines?(entry: Own): string[];
  /**
   * How it reads in a recap. Without this, or if it gives undefined, it is left out. It is asked only about a live, public
   * entry, whose `ledger` may be an archived one, and everyone reads the answer. For one line, use `recapLine(tally)`.
   * `isEcho` says that its text is that of the last request told, so a roll need not quote it again.
   */
  recap?(found: Located<Own>, isEcho?: boolean): RecapPart | undefined;
  /** Whether its dice were rolled or typed in, if it has any. */
  dice?(entry: Own): { typed?: boolean } | undefined;
  roll?: RollType<Own>;
  /** For an entry on the party: whom it is waiting for. */
  waits?(entry: Own): Wait[];
  /** The round that it finishes resolving, if it does. */
  completesRound?(entry: Own): ResolvedRound | undefined;
  open?: OpenRules<Own>;
  /** It is an effect that another actor's entry caused. Without `holds`, the cause is whatever it is `about` or `needs`. */
  cause?: { holds?(found: Located<Own>): boolean | undefined };
  /** A player learns that it exists, and nothing more. */
  isSecret?: boolean;
  /** A blank character that has one can still be filled in by creation. */
  keepsBlank?: boolean;
  undo?: UndoRules<Own>;
}

/** What one entry adds to a recap. */
export interface RecapPart {
  /** What the board counts it as: a counted phrase under `FF.Recap.count`, such as "roll". */
  tally: string;
  /** What happened, in one line. The recap puts the actor's name before it, unless that is the party. */
  text?: string;
  /** Prose, which keeps its paragraphs. */
  story?: string;
  /** Further facts, a line each. */
  lines?: string[];
}

/** For a kind of entry of which more can come, such as a roll that nobody has settled. */
export interface OpenRules<Own extends Entry = Entry> {
  /** False once it is finished. It is asked again only when its action, one that it answers, or an answer to it changes. */
  maybe(found: Located<Own>): boolean;
  /** What closing an episode does with it: it `stays`, or it stays unless the GM lets it lapse. Undefined if it is finished after all. */
  atClose(found: Located<Own>): "stays" | "mayLapse" | undefined;
}

export interface ResolvedRound {
  combat: AnyCombat;
  round: number;
  /** The same for every entry that takes part in one resolving of the round. */
  slot: string;
}

/** For the entry of a character's roll. */
export interface RollType<Own extends Entry = Entry> {
  /** What the API's `action` gives. */
  result(found: Located<Own>): unknown;
  /** Its skill and its outcome now, for the request that it answers. */
  summary(found: Located<Own>): string;
  /** Whether it averts the stakes of the request that it answers. Undefined while that can still change. */
  succeeds?(found: Located<Own>): boolean | undefined;
  /** The commands `help` and `amend`. */
  help?(helper: AnyActor, id: string, options: unknown): Promise<void>;
  amend?(id: string, options: unknown): Promise<void>;
  /** Adds what follows from revealing it. */
  onReveal?(writes: PendingWrites, found: Located<Own>, reveal: Entry): void;
}

/** Where undoing a kind of entry differs from the usual. */
export interface UndoRules<Own extends Entry = Entry> {
  /** It changes a roll's result, so under strict dice only a GM undoes it. */
  isCorrection?: boolean;
  /** It accepts what another actor offered. Whoever owns both undoes it along with its cause. */
  isAcceptance?: boolean;
  /** Whatever needs it has to be undone first, even an acceptance. */
  undoesAlone?: boolean;
  /** It keeps another actor's help, which can then no longer be withdrawn. */
  isSeal?: boolean;
  /** It only sets numbers. On the GM's own character, players are not told of it. */
  isHandEdit?: boolean;
  /** It ends the encounter that it is `about`, and stays once that is deleted. */
  endsEncounter?: boolean;
  /** It is one user's words on the party, so only they or a GM undo it. */
  isAuthored?: boolean;
  /** Undoing it posts nothing to chat. */
  isQuiet?: boolean;
  /** It was one click with the entry that it follows up, so undoing it undoes that. */
  withRoot?: boolean;
  /** It is part of resolving a round, which only a rewind undoes. */
  isResolution?(entry: Own): boolean;
  /** Undoes it in a way of its own. Its id then works with any actor. */
  instead?(found: Located<Own>): Promise<void>;
  /** Puts back the documents that it changed. It runs before the undo is written, so a cut-off one can be pressed again. */
  revert?(found: Located<Own>): Promise<void>;
  /** Adds what follows from undoing it. */
  onUndo?(writes: PendingWrites, found: Located<Own>): void;
}

/** Pairs a kind of entry with how it is described, drawn and undone. */
export function entryType<Fields>(
  kind: Kind<Fields>,
  type: NoInfer<Omit<EntryType<Entry & Fields>, "kind">> = {},
): EntryType {
  return { kind, ...type };
}
