import { close } from "../../commands/close.ts";
import { keep } from "../../commands/keep.ts";
import { setAway } from "../../commands/set-away.ts";
import { actorAt } from "../../data/actors.ts";
import { t } from "../../platform/language.ts";
import { templatePath } from "../../platform/system.ts";
import { allGames, currentGame } from "../../registry.ts";
import { ADVENTURE_ACTIONS } from "../adventure.ts";
import { buttonActions, runButton } from "../buttons.ts";
import { openCloseEpisode } from "../dialogs/episode-form.ts";
import { openNarrate } from "../dialogs/narrate-form.ts";
import { STARTING_ACTIONS } from "../dialogs/new-character.ts";
import { openRecap, readNews } from "../dialogs/recap-form.ts";
import { openRequest } from "../dialogs/request-form.ts";
import { SEAT_ACTIONS } from "../seating.ts";
import { boardView } from "./board.ts";
import { CLOCK_ACTIONS } from "./clock-rows.ts";
import { LedgerSheet, sheetTabs, type SheetContext, type SheetOptions } from "./ledger-sheet.ts";
import { openSheet } from "./open.ts";

/** The party actor's sheet is the board: where a table that plays by post sees who is waiting for what. */
export class PartySheet extends LedgerSheet {
  static override DEFAULT_OPTIONS: typeof LedgerSheet.DEFAULT_OPTIONS = {
    position: { width: 600, height: 780 },
    actions: buttonActions<PartySheet>({
      ...STARTING_ACTIONS,
      ...ADVENTURE_ACTIONS,
      ...SEAT_ACTIONS,
      ...CLOCK_ACTIONS,
      openActor: (_sheet, { value }) => openSheet(actorAt(value)),
      away: (_sheet, { value = "" }) => setAway(value, true),
      back: (_sheet, { value = "" }) => setAway(value, false),
      keep: (_sheet, { value = "" }) => keep(value),
      narrate: () => openNarrate(),
      recap: () => openRecap(),
      readNews,
      request: () => openRequest(),
      closeEpisode: openCloseEpisode,
      closeRequest: (_sheet, { value = "" }) => close(value),
    }),
  };

  static override TABS = sheetTabs("board", "history");

  static override PARTS = {
    header: { template: templatePath("core/sheets/board-header") },
    tabs: { template: templatePath("core/sheets/tabs") },
    board: { template: templatePath("core/sheets/board") },
    history: { template: templatePath("core/sheets/history") },
  };

  override get title(): string {
    return t("Board.title");
  }

  protected override get isLimited(): boolean {
    return false;
  }

  protected override async _prepareContext(options: SheetOptions): Promise<SheetContext> {
    return Object.assign(await super._prepareContext(options), boardView());
  }

  /** A button that a game put on the board. */
  protected override _onClickAction(event: PointerEvent, button: HTMLElement): void {
    const { dataset } = button;
    const [handler] = [currentGame(), ...allGames()].flatMap(
      ({ board }) => board?.actions?.[dataset.action ?? ""] ?? [],
    );
    void runButton(button, event, () => handler?.(this, dataset, event));
  }
}
