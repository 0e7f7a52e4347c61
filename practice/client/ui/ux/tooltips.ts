import { closest, element } from "../dom.ts";
import { localize } from "../text.ts";
import { cleanHTML } from "./clean-html.ts";

const SOURCES = "[data-tooltip], [data-tooltip-text], [data-tooltip-html]";
const DELAY_MS = 500;

function show(tooltip: HTMLElement, source: HTMLElement): void {
  if (!source.isConnected) return;
  const { tooltip: key, tooltipText, tooltipHtml } = source.dataset;
  // As in Foundry, `data-tooltip` is markup: users' text belongs in `data-tooltip-text`.
  if (tooltipHtml || (key && !tooltipText)) tooltip.innerHTML = cleanHTML(tooltipHtml || localize(key ?? ""));
  else tooltip.textContent = tooltipText || source.ariaLabel;
  if (!tooltip.hasChildNodes()) return;
  tooltip.showPopover();
  const box = source.getBoundingClientRect();
  const left = box.left + (box.width - tooltip.offsetWidth) / 2;
  const above = box.top - tooltip.offsetHeight - 6;
  tooltip.style.left = `${Math.max(4, Math.min(left, innerWidth - tooltip.offsetWidth - 4))}px`;
  tooltip.style.top = `${above < 0 ? box.bottom + 6 : above}px`;
}

export function activateTooltips(parent: HTMLElement): void {
  const tooltip = element("div", { id: "tooltip", role: "tooltip", popover: "manual" });
  parent.append(tooltip);
  let timer: number | undefined;
  let current: HTMLElement | null = null;
  const hide = (): void => {
    clearTimeout(timer);
    tooltip.togglePopover(false);
  };
  document.addEventListener("pointerover", (event) => {
    const source = closest(event, SOURCES);
    if (source === current) return;
    hide();
    current = source;
    if (source) timer = window.setTimeout(() => show(tooltip, source), DELAY_MS);
  });
  for (const type of ["pointerdown", "keydown", "wheel"]) document.addEventListener(type, hide, { capture: true });
}
