import { partyActor } from "../data/actors.ts";
import { charactersOf, myCharacters } from "../data/characters.ts";
import { t } from "../platform/language.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import { allGames, currentGame } from "../registry.ts";
import type { Button } from "../views/widgets.ts";
import { tryOrNotify } from "./buttons.ts";
import { openForm } from "./dialogs/form-window.ts";
import { partialSection } from "./dialogs/form.ts";
import { openSheet } from "./sheets/open.ts";

/** What a step in `tours/` may have besides Foundry's fields. Each step opens all that it needs. */
interface Step extends foundry.nue.Tour.Step {
  /** A tab of the sidebar. */
  sidebar?: "chat" | "combat";
  /** A type of actor: the party, or one of the user's characters. */
  actor?: string;
  /** The tab of that actor's sheet. Without it, the step opens the dialog of the actor's first skill. */
  tab?: string;
  /** A partial with an example to point at, if the sidebar has nothing for the step's selector. */
  sample?: string;
}

function openSample(partial: string): Promise<void> {
  const view = { sections: [partialSection(partial, {})], submit: t("Recap.done") };
  return openForm({
    id: partial,
    title: t("Tour.sample"),
    width: 320,
    view: () => view,
    submit: async () => undefined,
  });
}

/** A tour that opens windows, and writes nothing. */
class SystemTour extends foundry.nue.Tour {
  /** The sheet that the step is about, since another actor's may be open too. */
  #sheet?: HTMLElement;

  async #open({ sidebar, actor: type, tab, sample, selector = "" }: Partial<Step>): Promise<void> {
    this.#sheet = undefined;
    if (sidebar) {
      ui.sidebar?.expand();
      ui[sidebar]?.activate();
    }
    if (sample && !document.querySelector(selector)) await openSample(sample);
    const actor = [partyActor(), game.user.character, ...myCharacters()].find(
      (each) => each?.isOwner && each.type === type && !charactersOf(each)?.isNpc?.(each),
    );
    if (!actor) return;
    const { sheet } = actor;
    const characters = charactersOf(actor);
    if (!tab) await characters?.roll(actor, { skill: characters.skillNames([actor])[0] ?? "" }, false);
    else if (sheet instanceof foundry.applications.api.ApplicationV2) {
      await openSheet(actor);
      sheet.changeTab(tab, "primary");
      this.#sheet = sheet.element;
    }
  }

  protected override _getTargetElement(selector: string): Element | null {
    const target = (this.#sheet ?? document).querySelector(selector);
    target?.scrollIntoView({ block: "nearest" });
    return target;
  }

  protected override async _preStep(): Promise<void> {
    await super._preStep();
    await tryOrNotify(() => this.#open(this.currentStep ?? {}));
  }

  /** The first step points at what the whole tour needs, and the description says what that is. */
  override async start(): Promise<void> {
    const [first = {}]: Partial<Step>[] = this.steps;
    await this.#open(first);
    const isOpen = (!first.actor || this.#sheet) && this._getTargetElement(first.selector ?? "");
    if (isOpen) return super.start();
    // Back to the welcome card.
    ui.chat?.activate();
    ui.notifications.warn(this.description ?? "");
  }
}

export function registerTours(): void {
  for (const id of ["board", ...allGames().flatMap(({ tours = [] }) => tours)])
    void SystemTour.fromJSON(`systems/${SYSTEM_ID}/tours/${id}.json`).then((tour) =>
      game.tours.register(SYSTEM_ID, id, tour),
    );
}

export function tourButtons(): Button[] {
  return [...(currentGame().tours ?? []), "board"].map((value) => ({
    action: "tour",
    value,
    label: t(`Tour.${value}.title`),
  }));
}

export async function startTour(id?: string): Promise<void> {
  const tour = game.tours.get(`${SYSTEM_ID}.${id}`);
  await tour?.reset();
  await tour?.start();
}
