import type { Combat, Combatant } from "../../documents/index.ts";
import { CONFIG, CONST, game, getDocumentClass, ui } from "../../globals.ts";
import type { Part } from "../api/handlebars-application.ts";
import type { Options, RenderOptions } from "../api/types.ts";
import { closest, type Data } from "../dom.ts";
import { report } from "../notifications.ts";
import { openSheet } from "../sheets/registry.ts";
import { attachContextMenu, contextEntry, type ContextEntry } from "../ux/context-menu.ts";
import { HandlebarsSidebarTab } from "./sidebar-tab.ts";

/** The sidebar and its popout show the same encounter. */
let viewedId: string | undefined;

export class CombatTracker extends HandlebarsSidebarTab {
  static override tabName = "combat";
  static override DEFAULT_OPTIONS: Options = {
    actions: {
      createCombat: this.#onCreate,
      cycleCombat: this.#onCycle,
      activateCombatant: this.#onActivateCombatant,
      toggleHidden: this.#onToggleHidden,
      toggleDefeated: this.#onToggleDefeated,
    },
  };

  static override PARTS: Record<string, Part> = {
    header: { template: "templates/sidebar/tabs/combat/header.hbs" },
    tracker: { template: "templates/sidebar/tabs/combat/tracker.hbs", scrollable: [""] },
    footer: { template: "templates/sidebar/tabs/combat/footer.hbs" },
  };

  get combats(): Combat[] {
    return game.combats.combats;
  }

  get viewed(): Combat | null {
    return game.combats.get(viewedId) ?? this.combats.findLast(({ active }) => active) ?? this.combats[0] ?? null;
  }

  set viewed(combat: Combat | null) {
    viewedId = combat?.id;
  }

  protected override _configureRenderOptions(options: RenderOptions): void {
    if ("combat" in options) this.viewed = options.combat as Combat | null;
    super._configureRenderOptions(options);
  }

  protected override async _preparePartContext(partId: string, context: Data, options: RenderOptions): Promise<Data> {
    await super._preparePartContext(partId, context, options);
    if (partId === "header" || partId === "footer") await this._prepareCombatContext(context, options);
    if (partId === "tracker") await this._prepareTrackerContext(context, options);
    return context;
  }

  protected async _prepareCombatContext(context: Data, _options: RenderOptions): Promise<void> {
    const combat = this.viewed;
    const combats = this.combats.map(({ id }, index) => ({ id, label: index + 1, active: id === combat?.id }));
    Object.assign(context, {
      combat,
      combats,
      hasCombat: combat !== null,
      currentIndex: combats.findIndex(({ active }) => active) + 1,
      control: game.user.isGM || Boolean(combat?.combatant?.isOwner),
    });
  }

  protected async _prepareTrackerContext(context: Data, _options: RenderOptions): Promise<void> {
    const combat = this.viewed;
    if (!combat) return;
    const rows = combat.turns.flatMap((turn, index) =>
      turn.visible ? [this._prepareTurnContext(combat, turn, index)] : [],
    );
    context.turns = await Promise.all(rows);
  }

  protected async _prepareTurnContext(combat: Combat, combatant: Combatant, index: number): Promise<Data> {
    const { id, name, hidden, isDefeated, isOwner, initiative } = combatant;
    const active = index === combat.turn;
    const css = [active && "active", hidden && "hide", isDefeated && "defeated"].filter(Boolean).join(" ");
    const icons = CONFIG.statusEffects.filter((status) => combatant.actor?.statuses.has(status.id));
    const img = await this._getCombatantThumbnail(combatant);
    const effects = { icons, tooltip: "" };
    return {
      id,
      name,
      img,
      css,
      active,
      hidden,
      isDefeated,
      isOwner,
      initiative,
      effects,
      canPing: false,
      resource: null,
    };
  }

  protected async _getCombatantThumbnail(combatant: Combatant): Promise<string> {
    return combatant.img ?? CONST.DEFAULT_TOKEN;
  }

  protected _getEntryContextOptions(): ContextEntry[] {
    const remove = (row: HTMLElement): unknown => this.#combatant(row)?.delete().catch(report);
    return [contextEntry("COMBAT.CombatantRemove", "fa-trash", () => game.user.isGM, remove)];
  }

  protected _getCombatContextOptions(): ContextEntry[] {
    const remove = (): unknown => this.viewed?.endCombat().catch(report);
    return [contextEntry("COMBAT.Delete", "fa-trash", () => game.user.isGM && this.viewed !== null, remove)];
  }

  protected override async _onFirstRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    attachContextMenu(this.element, ".combatant", this._getEntryContextOptions());
    attachContextMenu(this.element, ".encounter-context-menu", this._getCombatContextOptions());
  }

  /** Foundry looks here for the viewed encounter's new turn, and throws when the update was of another. */
  protected override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    const { renderContext, renderData } = options;
    if (
      renderContext === "updateCombat" &&
      Array.isArray(renderData) &&
      !renderData.some(({ _id }) => _id === this.viewed?.id)
    )
      throw new TypeError("The updated encounter is not the viewed one.");
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("pointerover", (event) => this._onCombatantHoverIn(event));
  }

  /** Foundry highlights the row's token here. There is no canvas, so this only insists on finding the combatant. */
  protected _onCombatantHoverIn(event: PointerEvent): void {
    const row = closest(event, ".combatant[data-combatant-id]");
    const id = row?.dataset.combatantId;
    // A row that is about to be redrawn may name a combatant that has just been deleted.
    if (row && !this.#combatant(row) && game.combats.some(({ combatants }) => combatants.has(id ?? "")))
      throw new Error("The hovered combatant is not in the viewed encounter.");
  }

  /** An action with no handler, on a `.combat-control`, is the name of one of the encounter's methods. */
  protected override async _onClickAction(event: MouseEvent, target: HTMLElement): Promise<void> {
    const combat = this.viewed;
    const method: unknown = combat && Reflect.get(combat, target.dataset.action ?? "");
    if (event.button !== 0 || typeof method !== "function" || !closest(event, ".combat-control")) return;
    target.toggleAttribute("disabled", true);
    try {
      await method.call(combat);
    } finally {
      target.toggleAttribute("disabled", false);
    }
  }

  protected async _onCombatCreate(_event: Event, _target: HTMLElement): Promise<void> {
    await this.#show(await getDocumentClass("Combat").create({}));
  }

  protected async _onCombatCycle(_event: Event, target: HTMLElement): Promise<void> {
    await this.#show(game.combats.get(target.dataset.combatId));
  }

  protected async _onToggleHidden(combatant: Combatant): Promise<void> {
    await combatant.update({ hidden: !combatant.hidden });
  }

  protected async _onToggleDefeatedStatus(combatant: Combatant): Promise<void> {
    const active = !combatant.isDefeated;
    await combatant.update({ defeated: active });
    await combatant.actor?.toggleStatusEffect(CONFIG.specialStatusEffects.DEFEATED ?? "dead", {
      active,
      overlay: true,
    });
  }

  async #show(combat: Combat | undefined): Promise<void> {
    if (!combat) return;
    await combat.activate();
    viewedId = undefined;
    await ui.combat?.render();
  }

  #combatant(target: HTMLElement): Combatant | undefined {
    return this.viewed?.combatants.get(target.closest<HTMLElement>("[data-combatant-id]")?.dataset.combatantId);
  }

  static #onCreate(this: CombatTracker, event: Event, target: HTMLElement): void {
    this._onCombatCreate(event, target).catch(report);
  }

  static #onCycle(this: CombatTracker, event: Event, target: HTMLElement): void {
    this._onCombatCycle(event, target).catch(report);
  }

  static #onActivateCombatant(this: CombatTracker, _event: Event, target: HTMLElement): void {
    const actor = this.#combatant(target)?.actor;
    if (actor?.testUserPermission(game.user, "OBSERVER")) void openSheet(actor);
  }

  static #onToggleHidden(this: CombatTracker, _event: Event, target: HTMLElement): void {
    const combatant = this.#combatant(target);
    if (combatant) this._onToggleHidden(combatant).catch(report);
  }

  static #onToggleDefeated(this: CombatTracker, _event: Event, target: HTMLElement): void {
    const combatant = this.#combatant(target);
    if (combatant) this._onToggleDefeatedStatus(combatant).catch(report);
  }
}
