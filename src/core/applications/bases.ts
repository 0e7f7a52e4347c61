import { gameOf, gameOfItem } from "../registry.ts";
import { setLook } from "./look.ts";
import { morphParts, type Parts } from "./morph.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
const { ActorSheetV2, ItemSheetV2 } = foundry.applications.sheets;

// Foundry's classes, changed to wear a game's look, and to patch what is on screen instead of replacing it.

export class BaseWindow extends HandlebarsApplicationMixin(ApplicationV2)<object> {
  protected override _replaceHTML(result: Parts, content: HTMLElement, options: object): void {
    setLook(this.element);
    super._replaceHTML(morphParts(this.parts, result), content, options);
  }
}

// @ts-expect-error The types overflow (TS2321) on the first sheet that extends the mixin, and on no later one.
export class BaseActorSheet extends HandlebarsApplicationMixin(ActorSheetV2) {
  protected override _replaceHTML(result: Parts, content: HTMLElement, options: object): void {
    setLook(this.element, gameOf(this.actor));
    super._replaceHTML(morphParts(this.parts, result), content, options);
  }
}

export class BaseItemSheet extends HandlebarsApplicationMixin(ItemSheetV2) {
  protected override _replaceHTML(result: Parts, content: HTMLElement, options: object): void {
    setLook(this.element, gameOfItem(this.item));
    super._replaceHTML(morphParts(this.parts, result), content, options);
  }
}
