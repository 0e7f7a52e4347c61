import * as v from "valibot";
import { buttonActions, undoButton } from "../../../src/core/applications/buttons.ts";
import { CARD_ACTIONS } from "../../../src/core/applications/chat/card-buttons.ts";
import { LedgerSheet, sheetTabs, type SheetOptions } from "../../../src/core/applications/sheets/ledger-sheet.ts";
import { command } from "../../../src/core/commands/support/command.ts";
import { DICE_OPTIONS, MODE_OPTIONS, rollOrReadDice } from "../../../src/core/commands/support/dice.ts";
import { owned } from "../../../src/core/commands/support/permissions.ts";
import { write } from "../../../src/core/commands/support/transaction.ts";
import { findActor, ledgerOf } from "../../../src/core/data/actors.ts";
import { LedgerModel, ledgerSchema, type LedgerSchema } from "../../../src/core/data/models/ledger-model.ts";
import { hideFor } from "../../../src/core/data/secrets.ts";
import type { ActorLike, AnyActor } from "../../../src/core/data/types.ts";
import { entryType } from "../../../src/core/entry-type.ts";
import type { Game } from "../../../src/core/game.ts";
import { t } from "../../../src/core/platform/language.ts";
import { templatePath } from "../../../src/core/platform/system.ts";
import type { CardType, ListCard } from "../../../src/core/views/cards.ts";
import { compact } from "../../../src/core/views/widgets.ts";
import { kind } from "../../../src/rules/ledger/entry.ts";
import { idOf } from "../../../src/rules/ledger/keys.ts";
import { parseOptions, type Given } from "../../../src/rules/options.ts";

// A whole game, as small as one can be: toss a coin, and heads wins one. It uses core, and changes nothing in it.
const Toss = kind("toss", { heads: v.boolean() });

const coinsOf = (actor: AnyActor) =>
  ledgerOf(actor)
    .all(Toss)
    .filter(({ heads }) => heads).length;
const sideOf = (heads: boolean) => t(heads ? "Coins.heads" : "Coins.tails");

const OPTIONS = v.object({ ...DICE_OPTIONS.entries, ...MODE_OPTIONS.entries });

const toss = command(async (wanted: ActorLike, given?: Given<typeof OPTIONS>) => {
  const actor = owned(findActor(wanted));
  const options = parseOptions(OPTIONS, given);
  const hide = hideFor(actor, options);
  const { faces, rolls } = await rollOrReadDice([2], options, hide);
  return idOf(await write(actor, Toss.draft({ heads: faces[0] === 2, hide }), { rolls }));
});

class GamblerModel extends LedgerModel<LedgerSchema> {
  static override defineSchema() {
    return ledgerSchema();
  }
}

class GamblerSheet extends LedgerSheet {
  static override DEFAULT_OPTIONS = { actions: buttonActions<GamblerSheet>({ toss: ({ actor }) => toss(actor) }) };
  static override TABS = sheetTabs("skills", "history");
  static override PARTS = {
    tabs: { template: templatePath("core/sheets/tabs") },
    skills: { template: templatePath("games/coins/gambler") },
    history: { template: templatePath("core/sheets/history") },
  };

  protected override async _prepareContext(options: SheetOptions) {
    return Object.assign(await super._prepareContext(options), { coins: coinsOf(this.actor) });
  }
}

const tossCard: CardType<ListCard> = {
  template: "core/chat/list",
  view: ({ actor, ledger, entry }) =>
    Toss.is(entry) && ledger.standing(entry) === "live"
      ? { kind: "toss", title: sideOf(entry.heads), tools: compact(undoButton(actor, entry, t("Card.undoRoll"))) }
      : undefined,
  actions: CARD_ACTIONS,
};

const noEncounters = async () => undefined;

export const coins: Game = {
  id: "coins",
  models: { Actor: { gambler: GamblerModel } },
  actors: { gambler: { sheet: GamblerSheet, state: (actor) => ({ coins: coinsOf(actor) }) } },
  items: {},
  entries: [entryType(Toss, { describe: ({ heads }) => sideOf(heads), card: tossCard, dice: () => ({}) })],
  api: { toss },
  characters: {
    type: "gambler" as Actor.SubType,
    skillNames: () => [],
    roll: (actor) => toss(actor),
    answer: (actor) => toss(actor),
    condition: (actor) => ({ chips: [{ label: t("Coins.count", { count: coinsOf(actor) }) }] }),
    post: ({ name }) => ({ title: name, lines: [] }),
  },
  encounters: {
    tracker: () => ({ title: t("Tracker.none"), sections: [], controls: [] }),
    actions: {},
    endFight: noEncounters,
    endCombat: noEncounters,
    nextRound: noEncounters,
    previousRound: noEncounters,
    nextTurn: noEncounters,
    previousTurn: noEncounters,
  },
};
