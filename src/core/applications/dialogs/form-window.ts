import { Submission } from "../../commands/support/submission.ts";
import { renderOptions } from "../../platform/generation.ts";
import { t } from "../../platform/language.ts";
import { templatePath } from "../../platform/system.ts";
import { BaseWindow } from "../bases.ts";
import { errorMessage, tryOrNotify } from "../buttons.ts";
import { loadPartials } from "../partials.ts";
import { watchUntilClosed } from "../refresh.ts";
import { ignoreHeldEnter, ignoreSecondClicks } from "../repeats.ts";
import { cellView, type Cell, type CellView, type Field } from "./fields.ts";
import { Focus, STAY, type Form, type FormView } from "./form.ts";
import { Values } from "./values.ts";

type FormContext = Partial<FormView> & {
  isGM: boolean;
  /** Draws a row. */
  cells(row: Cell | Cell[]): CellView[];
  /** See `PartialForm`. Handlebars passes the named arguments last. */
  field(...given: unknown[]): CellView;
};

/** The window of every dialog. It redraws as the user types, and on a refusal stays open with the reason, so nothing typed is lost. */
class FormWindow extends BaseWindow {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["fail-forward", "ff-window", "ff-dialog"],
  };

  static override PARTS = { form: { template: templatePath("core/dialogs/form") } };

  readonly #form: Form;
  readonly #values: Values;
  readonly #submission = new Submission();
  #refusal?: string;
  #busy = false;

  constructor(id: string, form: Form) {
    super({ id, position: { width: form.width ?? 400 } });
    this.#form = form;
    this.#values = new Values(form.values);
  }

  override get title(): string {
    return this.#form.title;
  }

  refresh(): void {
    if (!this.#busy) void this.render();
  }

  #view(): Partial<FormView> & Pick<Form, "partial"> {
    try {
      return { partial: this.#form.partial, ...this.#form.view?.(this.#values) };
    } catch (error) {
      // What the form was about has gone, such as a deleted actor.
      return { submit: t("Common.save"), problem: errorMessage(error) };
    }
  }

  protected override async _prepareContext(): Promise<FormContext> {
    await loadPartials();
    const view = this.#view();
    const draw = (cell: Cell): CellView => {
      if (typeof cell === "string" || "action" in cell) return cellView(cell, this.id);
      // A select shows its first option until it is touched, so that is its value.
      const stale = cell.options && !cell.options.some(({ value }) => value === this.#values.get(cell.name));
      if (stale) this.#values.set(cell.name, cell.options?.[0]?.value ?? "");
      return cellView(cell, this.id, this.#values.get(cell.name));
    };
    const cells = (row: Cell | Cell[]): CellView[] => [row].flat().map(draw);
    const field = (...given: unknown[]): CellView =>
      draw({ ...(given.pop() as { hash: Field }).hash, name: given.join("") });
    return { ...view, isGM: game.user.isGM, cells, field, problem: this.#refusal ?? view.problem };
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    watchUntilClosed(this);
    ignoreSecondClicks(this.element);
    this.element.addEventListener("keydown", ignoreHeldEnter);
    // Unfolding a section makes the window taller without a render.
    this.element.addEventListener("toggle", () => this.setPosition(), true);
    this.element.addEventListener("input", ({ target }) => {
      const { name, type, checked, value } = target as HTMLInputElement;
      this.#values.set(name, type === "checkbox" ? checked : value);
      this.#values.touched.add(name);
      this.#refusal = undefined;
      this.refresh();
    });
  }

  protected override _onClickAction(event: PointerEvent, { dataset }: HTMLElement): void {
    if (event.button) return;
    this.#refusal = undefined;
    const action = this.#form.actions?.[dataset.action ?? ""];
    const act = async (): Promise<void> => {
      const focus = await action?.(this.#values, dataset.value ?? "");
      if (this.#busy || !this.rendered) return;
      await this.render();
      if (focus instanceof Focus)
        this.element.querySelector<HTMLElement>(`[name="${CSS.escape(focus.name)}"]`)?.focus();
    };
    void tryOrNotify(act).then((done) => done || this.refresh());
  }

  /** The values are ours already, so Foundry need not read the form, whose field names can shadow its members. */
  protected override async _onSubmitForm(_config: object, event: Event): Promise<void> {
    event.preventDefault();
    if (this.#busy) return;
    const button = this.element.querySelector('[type="submit"]');
    const setBusy = (busy: boolean): void => {
      this.#busy = busy;
      if (button) button.ariaBusy = button.ariaDisabled = busy ? "true" : null;
    };
    setBusy(true);
    try {
      if ((await this.#submission.run(() => this.#form.submit(this.#values))) !== STAY)
        return void (await this.close());
    } catch (error) {
      this.#refusal = errorMessage(error);
    }
    setBusy(false);
    this.refresh();
  }
}

const opened = new Map<string, FormWindow>();

export async function openForm(form: Form): Promise<void> {
  const id = `fail-forward-${form.id.replace(/[^\w-]/g, "-")}`;
  const opener = document.activeElement;
  let window = opened.get(id);
  if (!window) {
    opened.set(id, (window = new FormWindow(id, form)));
    window.addEventListener("close", () => {
      opened.delete(id);
      if (opener instanceof HTMLElement && opener.isConnected) opener.focus({ preventScroll: true });
    });
  }
  await window.render(renderOptions());
  window.element.querySelector<HTMLElement>(".ff-form :is(input, textarea, select, [type=submit])")?.focus();
}

/** Asks before something is deleted or replaced, or may not do what the user expects. */
export function openConfirmation(
  id: string,
  title: string,
  warning: string,
  submit: string,
  work: () => Promise<unknown>,
): Promise<void> {
  return openForm({ id, title, view: () => ({ rows: [warning], submit }), submit: work });
}
