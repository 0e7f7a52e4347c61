import { uuidsIn } from "../../data/folders.ts";
import { afterDice, diceAreRolling } from "../../platform/dice-animation.ts";
import { withoutEntries } from "../../platform/generation.ts";
import { templatePath } from "../../platform/system.ts";
import { currentGame } from "../../registry.ts";
import { withBringIn } from "../adventure.ts";
import { runButton, tryOrNotify } from "../buttons.ts";
import { addAfterAsking } from "../dialogs/fresh-start.ts";
import { setLook } from "../look.ts";
import { morphParts, type Parts } from "../morph.ts";
import { loadPartials } from "../partials.ts";
import { watchUntilClosed } from "../refresh.ts";
import { COMBATANT_ACTIONS } from "./combatants.ts";
import { shownCombat } from "./shown-combat.ts";

const { CombatTracker } = foundry.applications.sidebar.tabs;

type MenuEntries = foundry.applications.ux.ContextMenu.Entry<HTMLElement>[];

/** Foundry's entries for initiative, movement histories and a combatant's own fields. A fight reads none of those. */
const UNUSED_ENTRIES = /Initiative|Roll|Reroll|Clear|Update/;

/** The combat tracker. Foundry's header picks the encounter, and everything below it is drawn from the ledgers. */
export class Tracker extends CombatTracker {
  static override DEFAULT_OPTIONS = { classes: ["fail-forward", "ff-tracker"] };

  static override PARTS = {
    header: { template: "templates/sidebar/tabs/combat/header.hbs" },
    tracker: { template: templatePath("core/sidebar/tracker") },
    footer: { template: templatePath("core/sidebar/footer") },
  };

  /** Redraws only while visible, to keep clicks fast. It catches up when it is shown again. */
  refresh(): void {
    if (game.combats.size && (this.active || this.isPopout)) void this.render();
  }

  /** Skips the hover when we show another encounter than `viewed`, which is where Foundry would look the row up. */
  protected override _onCombatantHoverIn(event: PointerEvent): void {
    if (shownCombat(this.viewed) === this.viewed) super._onCombatantHoverIn(event);
  }

  protected override _getEntryContextOptions(): MenuEntries {
    return withoutEntries(super._getEntryContextOptions(), UNUSED_ENTRIES);
  }

  protected override _getCombatContextOptions(): MenuEntries {
    return withoutEntries(super._getCombatContextOptions(), UNUSED_ENTRIES);
  }

  protected override _canRender(options: object): false | undefined {
    return (this.rendered && diceAreRolling()) || super._canRender(options) === false ? false : undefined;
  }

  protected override async _prepareTrackerContext(context: object): Promise<void> {
    const combat = shownCombat(this.viewed);
    if (!combat) return;
    await loadPartials();
    await afterDice();
    Object.assign(context, { fight: withBringIn(combat, currentGame().encounters.tracker(combat)) });
  }

  protected override async _preparePartContext(
    ...[id, context, options]: Parameters<InstanceType<typeof CombatTracker>["_preparePartContext"]>
  ): Promise<typeof context> {
    if (id === "footer" && !("fight" in context)) await this._prepareTrackerContext(context);
    return super._preparePartContext(id, context, options);
  }

  protected override _replaceHTML({ header, ...ours }: Parts, content: HTMLElement, options: object): void {
    setLook(this.element);
    super._replaceHTML({ ...(header && { header }), ...morphParts(this.parts, ours) }, content, options);
  }

  /** Foundry reads `renderData` only to scroll to a new turn, and throws if it is about an encounter that is not in view. */
  protected override _onRender(context: object, options: object): Promise<void> {
    const without: object = { ...options, renderData: undefined };
    return super._onRender(context, without);
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    watchUntilClosed(this);

    if (!this.isPopout) {
      Hooks.on("changeSidebarTab", (app) => void (app.tabName === this.tabName && game.combats.size && this.render()));
      Hooks.on("collapseSidebar", () => this.refresh());
    }
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", async (event) => {
      // The drag's data is gone after the first await.
      const { type, uuid } = Object(foundry.applications.ux.TextEditor.implementation.getDragEventData(event));
      const folder: Folder.Implementation = Object(type === "Folder" && (await fromUuid(uuid)));
      for (const each of folder.type === "Actor" ? uuidsIn(folder) : type === "Actor" ? [String(uuid)] : [])
        await tryOrNotify(() => addAfterAsking(each, this.viewed ?? undefined));
    });
  }

  protected override async _onClickAction(
    event: PointerEvent,
    target: foundry.applications.api.ApplicationV2.ActionTarget,
  ): Promise<void> {
    const combat = shownCombat(this.viewed);
    if (!combat || !target.closest(".ff-surface")) return super._onClickAction(event, target);
    const data = { ...target.dataset };
    const handler = currentGame().encounters.actions[data.action ?? ""] ?? COMBATANT_ACTIONS[data.action ?? ""];
    await runButton(target, event, () => handler?.(combat, data, event));
  }
}
