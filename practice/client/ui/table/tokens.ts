import { Actor, type TokenDocument } from "../../documents/index.ts";
import { CONFIG, fromUuid, game } from "../../globals.ts";
import { Hooks } from "../../hooks.ts";
import type { Options, RenderOptions } from "../api/types.ts";
import type { Data } from "../dom.ts";
import { report } from "../notifications.ts";
import { openSheet } from "../sheets/registry.ts";
import { DragDrop, getDragEventData } from "../ux/drag-drop.ts";
import { Panel } from "./panel.ts";
import { askToPlaceToken, chooseStatuses, editBar, isTargeted, placeToken, toggleTarget } from "./token-actions.ts";

function tokenAt(target: HTMLElement): TokenDocument | undefined {
  return game.scenes.current?.tokens.get(target.closest<HTMLElement>("[data-token-id]")?.dataset.tokenId);
}

function onToken(run: (token: TokenDocument) => unknown): (event: Event, target: HTMLElement) => void {
  return (_event, target) => {
    const token = tokenAt(target);
    if (token) Promise.resolve(run(token)).catch(report);
  };
}

function describeToken(token: TokenDocument): Data {
  const { id, name, actor, actorLink, isOwner, inCombat } = token;
  const bars = (isOwner ? (["bar1", "bar2"] as const) : []).flatMap((barName) => {
    const bar = token.getBarAttribute(barName);
    return bar ? [{ ...bar, barName }] : [];
  });
  const statuses = CONFIG.statusEffects.filter((status) => actor?.statuses.has(status.id));
  return {
    id,
    name,
    img: token.texture.src,
    actorLink,
    isOwner,
    inCombat,
    bars,
    statuses,
    targeted: isTargeted(token),
  };
}

async function onDrop(event: DragEvent): Promise<void> {
  const dropped = await fromUuid(String(getDragEventData(event).uuid ?? ""));
  if (dropped instanceof Actor) await placeToken(dropped);
}

/** What stands in for the canvas: the current scene's tokens, with the controls of Foundry's token HUD. */
export class TokenList extends Panel {
  static override SHOWS = ["Scene", "Token", "Actor", "ActorDelta", "Item", "ActiveEffect", "Combat", "Combatant"];
  static override PARTS = { tokens: { template: "templates/table/tokens.hbs" } };
  static override DEFAULT_OPTIONS: Options = {
    id: "tokens",
    window: { title: "TOKEN.Title" },
    actions: {
      place: () => askToPlaceToken().catch(report),
      open: onToken((token) => openSheet(token.actor)),
      statuses: onToken(chooseStatuses),
      target: onToken(toggleTarget),
      combat: onToken((token) => token.toggleCombatant()),
      delete: onToken((token) => token.delete()),
    },
  };

  protected describe(): Data {
    const tokens = game.scenes.current?.tokens.filter((token) => game.user.isGM || !token.hidden) ?? [];
    return {
      tokens: tokens.map(describeToken),
      canPlace: game.user.can("TOKEN_CREATE"),
      canDelete: game.user.can("TOKEN_DELETE"),
    };
  }

  protected override async _onFirstRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    Hooks.on("targetToken", () => this.refresh());
    Hooks.on("deleteToken", (token: TokenDocument) => isTargeted(token) && toggleTarget(token));
    const permissions = { drop: () => game.user.can("TOKEN_CREATE") };
    new DragDrop({ permissions, callbacks: { drop: (event) => onDrop(event).catch(report) } }).bind(this.element);
    this.element.addEventListener("change", ({ target }) => {
      const token = target instanceof HTMLInputElement && tokenAt(target);
      if (token)
        void editBar(token, target.name, target.value)
          .catch(report)
          .finally(() => this.render());
    });
  }
}
