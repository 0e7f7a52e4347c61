import type { Tab, TabsConfiguration } from "./types.ts";

export function describeTabs(config: TabsConfiguration, group: string, current: string | null): Record<string, Tab> {
  const tabs = config.tabs.map((tab): [string, Tab] => {
    const active = tab.id === current;
    const cssClass = [tab.cssClass, active && "active"].filter(Boolean).join(" ");
    const label = tab.label ?? (config.labelPrefix ? `${config.labelPrefix}.${tab.id}` : undefined);
    return [tab.id, { ...tab, group, active, cssClass, label }];
  });
  return Object.fromEntries(tabs);
}

/** Like Foundry, finds the controls only under a `.tabs` element. */
export function showTab(content: HTMLElement, tab: string, group: string): void {
  const inGroup = `[data-group="${CSS.escape(group)}"]`;
  const controls = [...content.querySelectorAll<HTMLElement>(`.tabs ${inGroup}`)];
  if (!controls.some((control) => control.dataset.tab === tab)) {
    throw new Error(`No matching tab element found for group "${group}" and tab "${tab}"`);
  }
  for (const control of controls) {
    const active = control.classList.toggle("active", control.dataset.tab === tab);
    if (control instanceof HTMLButtonElement) control.ariaPressed = String(active);
  }
  for (const body of content.querySelectorAll<HTMLElement>(`.tab${inGroup}`)) {
    body.classList.toggle("active", body.dataset.tab === tab);
  }
}
