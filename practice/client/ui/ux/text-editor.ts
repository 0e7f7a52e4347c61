import type { Document } from "../../documents/document.ts";
import { CONFIG, fromUuid } from "../../globals.ts";
import { closest, element, icon, parseHTML, type Data } from "../dom.ts";
import { report } from "../notifications.ts";
import { openSheet } from "../sheets/registry.ts";
import { localize } from "../text.ts";
import { getDragEventData, setDragEventData } from "./drag-drop.ts";

interface EnrichOptions extends Data {
  secrets?: boolean;
  documents?: boolean;
  custom?: boolean;
  relativeTo?: Document;
}

interface Enricher {
  id?: string;
  pattern: RegExp;
  enricher: (match: RegExpExecArray, options: EnrichOptions) => Promise<HTMLElement | null> | HTMLElement | null;
  onRender?: (element: HTMLElement) => void;
}

export const textEditorConfig: { enrichers: Enricher[] } = { enrichers: [] };

const LINK_ICONS: Record<string, string> = { Actor: "fa-user", Item: "fa-suitcase", RollTable: "fa-table-list" };

const CONTENT_LINK: Enricher = {
  pattern: /@UUID\[([^\]]+)\](?:\{([^}]+)\})?/g,
  async enricher([, uuid, label], { relativeTo }) {
    const target = await fromUuid(uuid, { relative: relativeTo }).catch(() => null);
    const name = label ?? String(target?.name ?? localize("Unknown"));
    if (!target) return element("a", { class: "content-link broken" }, icon("fa-solid fa-link-slash"), name);
    const data = { "data-link": true, "data-uuid": target.uuid, "data-type": target.documentName };
    const glyph = icon(`fa-solid ${LINK_ICONS[target.documentName] ?? "fa-book-open"}`);
    return element("a", { class: "content-link", draggable: "true", role: "link", tabindex: 0, ...data }, glyph, name);
  },
};

function textNodes(root: Node): Text[] {
  return [...root.childNodes].flatMap((node) => (node instanceof Text ? [node] : textNodes(node)));
}

async function apply({ id, pattern, enricher, onRender }: Enricher, root: Node, options: EnrichOptions): Promise<void> {
  for (const node of textNodes(root)) {
    // Last first, so that earlier matches keep their offsets.
    for (const match of [...node.data.matchAll(pattern)].reverse()) {
      const result = await enricher(match, options);
      if (!result) continue;
      const wrapper = id && onRender ? document.createElement("enriched-content") : null;
      wrapper?.setAttribute("enricher", id ?? "");
      wrapper?.append(result);
      const matched = node.splitText(match.index);
      matched.splitText(match[0].length);
      matched.replaceWith(wrapper ?? result);
    }
  }
}

export const TextEditor = {
  get implementation(): unknown {
    return TextEditor;
  },

  getDragEventData,

  async enrichHTML(html: string | null | undefined, options: EnrichOptions = {}): Promise<string> {
    const template = parseHTML(html ?? "");
    const { secrets = false, documents = true, custom = true } = options;
    if (!secrets)
      for (const secret of template.content.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
    const enrichers = [...(documents ? [CONTENT_LINK] : []), ...(custom ? textEditorConfig.enrichers : [])];
    for (const enricher of enrichers) await apply(enricher, template.content, options);
    return template.innerHTML;
  },
};

/** Enriched text travels as a string, so an enricher's `onRender` waits until this element is in the page. */
class HTMLEnrichedContentElement extends HTMLElement {
  connectedCallback(): void {
    textEditorConfig.enrichers.find(({ id }) => id === this.getAttribute("enricher"))?.onRender?.(this);
  }
}

export function installTextEditor(): void {
  CONFIG.TextEditor = textEditorConfig;
  customElements.define("enriched-content", HTMLEnrichedContentElement);
  const linked = (event: Event): DOMStringMap | undefined => closest(event, "a[data-link]")?.dataset;
  const follow = (event: Event): void => {
    const target = linked(event);
    if (target) fromUuid(target.uuid).then(openSheet).catch(report);
  };
  document.addEventListener("click", follow);
  document.addEventListener("keydown", (event) => event.key === "Enter" && follow(event));
  document.addEventListener("dragstart", (event) => {
    const target = linked(event);
    if (target) setDragEventData(event, { type: target.type, uuid: target.uuid });
  });
}
