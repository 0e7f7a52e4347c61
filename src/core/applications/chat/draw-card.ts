import { tookEffect } from "../../../rules/ledger/history.ts";
import { Reveal, Undo } from "../../../rules/ledger/kinds.ts";
import { refuse } from "../../../rules/refusal.ts";
import { idOn, isVisible, locate } from "../../data/actors.ts";
import { describeEntry } from "../../data/descriptions.ts";
import { messagesAbout } from "../../data/messages.ts";
import { t } from "../../platform/language.ts";
import { textOf } from "../../platform/markup.ts";
import { templatePath } from "../../platform/system.ts";
import { runButton } from "../buttons.ts";
import { loadPartials } from "../partials.ts";
import type { CardElement } from "./card-element.ts";
import { cardTypeOf } from "./card-types.ts";
import type { CardSubject } from "./card.ts";

let morph: typeof import("../morph.ts").morph | undefined;

type View = { template: string; context: object } | undefined;

/** A reveal's message shows the roll itself, at the foot of the log where it will be seen. */
function subjectOf(card: CardElement): CardSubject | undefined {
  const found = locate(card.dataset.entry);
  if (!found) return undefined;
  const { ledger } = found;
  const entry =
    Reveal.is(found.entry) && ledger.standing(found.entry) === "live" ? ledger.root(found.entry) : found.entry;
  return { ...found, entry, id: idOn(ledger, entry), expanded: card.expanded, inChat: !!card.message };
}

function lineView(text: string, extra?: { undone?: boolean; remark?: string }): View {
  return { template: "core/chat/line", context: { text, ...extra } };
}

/** Undefined when the message should not show at all. */
async function viewOf(card: CardElement): Promise<View> {
  const [first] = messagesAbout(card.dataset.entry ?? "");
  if (first && card.message && first.id !== card.message) return undefined;
  const shown = subjectOf(card);
  if (!shown) return lineView(textOf(card.fallback ?? ""), { remark: t("Card.gone") });
  const { ledger, entry } = shown;
  if (ledger.standing(entry) === "rival" || (Undo.is(entry) && !tookEffect(ledger, entry))) return undefined;
  if (!isVisible(ledger, entry)) return lineView(t("Entry.hidden"));
  const movedDown =
    card.fallback !== undefined && card.dataset.entry === shown.id && !entry.of && ledger.revealOf(entry);
  const type = movedDown ? undefined : await cardTypeOf(entry);
  const context = type?.view(subjectOf(card) ?? shown);
  if (type) return context && { template: type.template, context };
  const undone = ledger.standing(entry) === "undone";
  return lineView(describeEntry(ledger, entry), { undone });
}

export async function drawCard(card: CardElement): Promise<void> {
  const [view] = await Promise.all([viewOf(card), loadPartials()]);
  const shown = JSON.stringify(view ?? null);
  if (shown === card.shown) return;
  card.classList.add("fail-forward");
  // The stylesheet hides the whole message by this.
  card.toggleAttribute("data-void", !view);
  if (!view) {
    card.shown = shown;
    return card.replaceChildren();
  }
  const holder = document.createElement("div");
  holder.innerHTML = await foundry.applications.handlebars.renderTemplate(templatePath(view.template), {
    ...view.context,
  });
  const [old, fresh] = [card.firstElementChild, holder.firstElementChild] as (HTMLElement | null)[];
  // A card that is never redrawn, as most at start-up are not, needs no morphing.
  if (old) morph ??= (await import("../morph.ts")).morph;
  if (old && fresh && morph) morph(old, fresh);
  else card.replaceChildren(...holder.children);
  card.shown = shown;
}

export function clickCard(card: CardElement, button: HTMLElement, event: MouseEvent): Promise<void> {
  const data = { ...button.dataset };
  const expand = button.ariaExpanded !== "true";
  const work = async (): Promise<void> => {
    const shown = subjectOf(card) ?? refuse("unknownAction", { value: card.dataset.entry ?? "" });
    if (data.action === "toggle") card.expanded = expand;
    else await (await cardTypeOf(shown.entry))?.actions[data.action ?? ""]?.(shown, data, event);
    await card.refresh();
  };
  return runButton(button, event, work, [...card.querySelectorAll("button")]);
}
