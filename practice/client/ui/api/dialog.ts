import { element, icon, parseHTML, type Data } from "../dom.ts";
import { localize } from "../text.ts";
import { cleanHTML } from "../ux/clean-html.ts";
import { FormDataExtended } from "../ux/form-data.ts";
import { ApplicationV2 } from "./application.ts";
import { mergeOptions } from "./options.ts";
import type { Configuration, Options, RenderOptions } from "./types.ts";

export interface DialogButton {
  action: string;
  label: string;
  icon?: string;
  class?: string;
  type?: string;
  default?: boolean;
  disabled?: boolean;
  callback?: (event: Event, button: HTMLButtonElement, dialog: DialogV2) => unknown;
}

interface DialogFields {
  buttons?: DialogButton[];
  content?: string | HTMLElement;
  modal?: boolean;
  submit?: (result: unknown, dialog: DialogV2) => unknown;
}

export interface DialogOptions extends Options, DialogFields {
  rejectClose?: boolean;
  render?: (event: Event, dialog: DialogV2) => unknown;
  close?: (event: Event, dialog: DialogV2) => unknown;
  ok?: Partial<DialogButton>;
  yes?: Partial<DialogButton>;
  no?: Partial<DialogButton>;
}

function contentMarkup(content: DialogFields["content"] = ""): string {
  if (typeof content === "string") return cleanHTML(content);
  if (content.tagName !== "DIV" || content.attributes.length) {
    throw new Error("A dialog's content element must be a div with no attributes");
  }
  // Foundry keeps only the markup, so listeners on the element are lost.
  return content.innerHTML;
}

export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Options = {
    id: "dialog-{id}",
    classes: ["dialog"],
    tag: "dialog",
    form: { closeOnSubmit: true },
    window: { minimizable: false },
  };

  declare options: Readonly<Configuration & DialogFields>;

  protected override _initializeApplicationOptions(options: DialogOptions): Configuration {
    const merged: Configuration & DialogFields = super._initializeApplicationOptions(options);
    if (!merged.buttons?.length) throw new Error("You must define at least one entry in config.buttons");
    merged.content = contentMarkup(merged.content);
    return merged;
  }

  protected override async _renderHTML(): Promise<HTMLFormElement> {
    const { buttons = [], content } = this.options;
    const chosen = buttons.find((button) => button.default) ?? buttons[0];
    const controls = buttons.map((button) => {
      const { action, type = "submit", disabled } = button;
      const attributes = { type, disabled, class: button.class, "data-action": action, autofocus: button === chosen };
      return element(
        "button",
        attributes,
        button.icon && icon(button.icon),
        element("span", {}, localize(button.label)),
      );
    });
    const form = element(
      "form",
      { class: "dialog-form standard-form", autocomplete: "off" },
      content && element("div", { class: "dialog-content standard-form" }, parseHTML(String(content)).content),
      element("footer", { class: "form-footer", role: "none" }, ...controls),
    );
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      if (event.submitter instanceof HTMLButtonElement) void this._onSubmit(event.submitter, event);
    });
    return form;
  }

  protected override _replaceHTML(form: HTMLElement, content: HTMLElement): void {
    content.replaceChildren(form);
  }

  protected override async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {
    if (!(this.element instanceof HTMLDialogElement)) return;
    if (this.options.modal) this.element.showModal();
    else this.element.show();
  }

  /** As in Foundry, a click submits at once, before the browser has checked `required`, `min` or `max`. */
  protected override _onClickAction(event: MouseEvent, target: HTMLElement): void {
    const isOurs = this.options.buttons?.some(({ action }) => action === target.dataset.action);
    if (isOurs && event.button === 0 && target instanceof HTMLButtonElement) void this._onSubmit(target, event);
  }

  protected async _onSubmit(target: HTMLButtonElement, event: Event): Promise<this> {
    event.preventDefault();
    const button = this.options.buttons?.find(({ action }) => action === target.dataset.action);
    const enabled = this.element.querySelectorAll<HTMLButtonElement>(".form-footer button:enabled");
    // Disabling a focused button drops the focus, which closing should hand back to the opener.
    if (document.activeElement === target) this.element.focus();
    for (const control of enabled) control.disabled = true;
    try {
      const result = (await button?.callback?.(event, target, this)) ?? button?.action;
      await this.options.submit?.(result, this);
    } finally {
      for (const control of enabled) control.disabled = false;
    }
    return this.options.form.closeOnSubmit ? this.close({ submitted: true }) : this;
  }

  static wait({ rejectClose = false, close, render, ...config }: DialogOptions = {}): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const submit = async (result: unknown, dialog: DialogV2): Promise<void> => {
        await config.submit?.(result, dialog);
        resolve(result);
      };
      const dialog = new this({ ...config, submit });
      dialog.addEventListener("render", (event) => render?.(event, dialog));
      dialog.addEventListener("close", (event) => {
        const result = close?.(event, dialog);
        if (rejectClose) reject(new Error("Dialog was dismissed without pressing a button."));
        else resolve(result ?? null);
      });
      dialog.render({ force: true }).catch(reject);
    });
  }

  static confirm({ yes, no, buttons = [], ...config }: DialogOptions = {}): Promise<unknown> {
    const choices = [
      { action: "yes", label: "Yes", icon: "fa-solid fa-check", callback: () => true, ...yes },
      { action: "no", label: "No", icon: "fa-solid fa-xmark", default: true, callback: () => false, ...no },
    ];
    return this.wait(mergeOptions({ position: { width: 400 } }, { ...config, buttons: [...choices, ...buttons] }));
  }

  static prompt({ ok, buttons = [], ...config }: DialogOptions = {}): Promise<unknown> {
    const choice = { action: "ok", label: "Confirm", icon: "fa-solid fa-check", default: true, ...ok };
    return this.wait(mergeOptions({ position: { width: 400 } }, { ...config, buttons: [choice, ...buttons] }));
  }

  static input({ ok, ...config }: DialogOptions = {}): Promise<unknown> {
    const callback = (_event: Event, { form }: HTMLButtonElement): unknown => form && new FormDataExtended(form).object;
    return this.prompt({ ...config, ok: { callback, ...ok } });
  }
}
