import { selfCheck } from "./self-check.ts";

// The one file that knows Foundry v13 from v14.

export const MODES = ["public", "gm", "blind", "self"] as const;
export type Mode = (typeof MODES)[number];

const ROLL_MODES = { public: "publicroll", gm: "gmroll", blind: "blindroll", self: "selfroll" } as const;

function isV14(): boolean {
  return game.release.generation >= 14;
}

/** The visibility chosen in the chat box. A mode that we do not know, perhaps a module's, stays with the GM. */
export function currentMode(): Mode {
  const chosen = isV14() ? game.settings.get("core", "messageMode") : game.settings.get("core", "rollMode");
  if (chosen === "ic" || selfCheck.game) return "public";
  return MODES.find((mode) => chosen === mode || chosen === ROLL_MODES[mode]) ?? "gm";
}

/** The option of `ChatMessage.create` that keeps Foundry from applying the chat box's mode instead. */
export function modeOption(mode: Mode): { messageMode?: Mode; rollMode?: (typeof ROLL_MODES)[Mode] } {
  return isV14() ? { messageMode: mode } : { rollMode: ROLL_MODES[mode] };
}

/** A context menu entry. It is untyped, because its keys differ between v13 and v14. */
type MenuEntry = Record<string, unknown>;

/** Builds a context menu entry. v14 renamed its keys and swapped its callback's arguments. */
export function menuEntry(
  label: string,
  icon: string,
  visible: (row: HTMLElement) => boolean,
  run: (row: HTMLElement) => void,
): MenuEntry {
  const common = { icon: `<i class="fa-solid ${icon}"></i>` };
  return isV14()
    ? { ...common, label, visible, onClick: (_event: Event, row: HTMLElement) => run(row) }
    : { ...common, name: label, condition: visible, callback: run };
}

/** Shows one of Foundry's context menu entries only on the rows that pass a test of ours too. */
export function limitMenuEntry(entries: MenuEntry[], label: string, test: (row: HTMLElement) => boolean): void {
  const [name, visible] = isV14() ? ["label", "visible"] : ["name", "condition"];
  const entry = entries.find((each) => each[name] === label);
  const own = entry?.[visible] ?? true;
  if (entry) entry[visible] = (row: HTMLElement) => test(row) && (typeof own === "function" ? own(row) : own);
}

/** Foundry's context menu entries, without those whose label's key fits. */
export function withoutEntries<Entry extends object>(entries: Entry[], labels: RegExp): Entry[] {
  return entries.filter((entry) => !labels.test(Object(entry)[isV14() ? "label" : "name"]));
}

type PortableElement = new () => HTMLElement & { disconnectedCallback?(): void };

/** On v14, an element that keeps its class when it is moved to a detached window. */
export function portableElement(): PortableElement {
  return Reflect.get(foundry.applications.elements, "AdoptableHTMLElement") ?? HTMLElement;
}

/** The options that open a window where the user is working, which on v14 may be a detached browser window. */
export function renderOptions(): { force: true } {
  const manager: { focused?: unknown; windows?: Map<string, { window: unknown }> } = Object(
    Reflect.get(foundry.applications, "detached"),
  );
  const [windowId] = [...(manager.windows ?? [])].find(([, { window }]) => window === manager.focused) ?? [];
  return { force: true, ...(windowId && { window: { detached: true, windowId } }) };
}

/** The part of an update that deletes these keys from an object. */
export function deletions(keys: readonly string[]): Record<string, unknown> {
  const { ForcedDeletion }: { ForcedDeletion: new () => unknown } = Object(Reflect.get(foundry.data, "operators"));
  return Object.fromEntries(keys.map((key) => (isV14() ? [key, new ForcedDeletion()] : [`-=${key}`, null])));
}

/** One change of an Active Effect. v13 gives its kind as a `mode`, and v14 as a `type`. */
export interface EffectChange {
  key: string;
  value: unknown;
  mode?: number;
  type?: string;
}

const ADD_MODE = 2;

/** An Active Effect's changes, and its duration if that is in rounds. */
interface EffectTerms {
  changes: EffectChange[];
  rounds?: number | null;
}

export function effectTerms({ _source }: { _source: object }): EffectTerms {
  const { system, changes, duration } = Object(_source);
  return isV14()
    ? { changes: system.changes, rounds: duration.units === "rounds" ? duration.value : null }
    : { changes, rounds: duration.rounds };
}

/** The data that stores these terms. Without `rounds` it leaves the duration alone. */
export function effectData({ changes, rounds }: EffectTerms): Record<string, unknown> {
  const duration = isV14() ? { value: rounds, units: "rounds" } : { rounds };
  return { ...(isV14() ? { system: { changes } } : { changes }), ...(rounds !== undefined && { duration }) };
}

/** 1 for a change that adds, −1 for one that subtracts, and 0 for any other. */
export function signOf({ mode, type }: EffectChange): number {
  return isV14() ? Number(type === "add") - Number(type === "subtract") : Number(mode === ADD_MODE);
}

export function addingChange(key: string, value: number): EffectChange {
  return isV14() ? { key, value, type: "add" } : { key, value: String(value), mode: ADD_MODE };
}

/** Replaces the statuses on the token HUD. v14 keys them by id, and its list may not be replaced. */
export function setStatusEffects(statuses: typeof CONFIG.statusEffects): void {
  const all = CONFIG.statusEffects;
  if (!isV14()) return void all.splice(0, Infinity, ...statuses);
  for (const { id } of [...all]) Reflect.deleteProperty(all, id);
  for (const status of statuses) Reflect.set(all, status.id, status);
}
