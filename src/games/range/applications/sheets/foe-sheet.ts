import { buttonActions } from "../../../../core/applications/buttons.ts";
import { fieldsContext } from "../../../../core/applications/sheets/editing.ts";
import {
  LedgerSheet,
  sheetTabs,
  type SheetContext,
  type SheetOptions,
} from "../../../../core/applications/sheets/ledger-sheet.ts";
import { proseOf } from "../../../../core/applications/sheets/prose.ts";
import { stackRows } from "../../../../core/applications/sheets/stack-rows.ts";
import { actorAt, isActor, ledgerOf, partyLedger } from "../../../../core/data/actors.ts";
import { loadArchive } from "../../../../core/data/archive.ts";
import { t } from "../../../../core/platform/language.ts";
import { templatePath } from "../../../../core/platform/system.ts";
import { merciesTo } from "../../../../rules/range/combat/aftermath.ts";
import type { Fate } from "../../../../rules/range/combat/kinds.ts";
import { STATUSES } from "../../../../rules/range/effects.ts";
import { setFoe } from "../../commands/combat/set-foe.ts";
import type { FoeActor } from "../../data/actors.ts";
import { fightOf } from "../../data/fights.ts";
import { readRound } from "../../data/rounds.ts";
import { pendingAttacks } from "../sidebar/foe-rows.ts";

/** How the players last let a foe live. The archive is large, so it is read only for a foe that was left out in a closed episode. */
async function lastMercy(foe: FoeActor): Promise<Fate | undefined> {
  const party = actorAt(partyLedger().uuid);
  const latest = merciesTo(partyLedger(), foe.uuid).at(-1);
  if (latest || !party || !ledgerOf(foe).checkpoint || foe.system.now.status !== "out") return latest;
  const { entries } = await loadArchive(party);
  const ledgers = new Set(entries.map(({ ledger }) => ledger));
  return [...ledgers].flatMap((ledger) => merciesTo(ledger, foe.uuid)).at(-1);
}

export class FoeSheet extends LedgerSheet {
  static override DEFAULT_OPTIONS: typeof LedgerSheet.DEFAULT_OPTIONS = {
    position: { width: 480, height: 660 },
    actions: buttonActions<FoeSheet>({
      status: ({ actor }, { value }) => setFoe(actor, { status: STATUSES.find((status) => status === value) }),
      attitude: ({ actor }, { value }) => setFoe(actor, { fleeing: value === "flight" }),
    }),
  };

  static override TABS = sheetTabs("foe", "history");

  static override PARTS = {
    header: { template: templatePath("games/range/sheets/foe-header") },
    waiting: { template: templatePath("core/sheets/waiting") },
    tabs: { template: templatePath("core/sheets/tabs") },
    foe: { template: templatePath("games/range/sheets/foe") },
    history: { template: templatePath("core/sheets/history") },
  };

  /** Players get the limited sheet even if they own the foe, as everyone does at a GM-less table. */
  protected override get isLimited(): boolean {
    return !game.user.isGM;
  }

  protected override async _prepareContext(options: SheetOptions): Promise<SheetContext> {
    const context = await super._prepareContext(options);
    const { actor } = this;
    if (!isActor(actor, "foe")) return context;
    const foe = actor.system.now;
    const fight = fightOf(actor);
    const mercy = !fight && foe.status !== "dead" && (await lastMercy(actor));
    return Object.assign(context, fieldsContext(actor), {
      prose: await proseOf(actor, "system.story"),
      foe,
      mercy: mercy && t(`Fate.chip.${mercy.fate}`),
      attacks: fight && pendingAttacks(readRound(fight), actor),
      gear: stackRows(actor, game.user.isGM),
    });
  }
}
