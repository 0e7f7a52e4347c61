import { game } from "../globals.ts";
import { instances } from "./api/application.ts";
import { closest, isTyping } from "./dom.ts";

interface KeyContext {
  event: KeyboardEvent;
  key: string;
  isShift: boolean;
  isControl: boolean;
  isAlt: boolean;
  up: boolean;
  repeat: boolean;
}

interface Binding {
  key: string;
  modifiers?: string[];
}

interface KeyAction {
  name: string;
  editable?: Binding[];
  uneditable?: Binding[];
  onDown?: (context: KeyContext) => unknown;
  onUp?: (context: KeyContext) => unknown;
  repeat?: boolean;
  restricted?: boolean;
}

const actions = new Map<string, KeyAction>();
let listening = false;

const bindingsOf = (action?: KeyAction): Binding[] => [...(action?.uneditable ?? []), ...(action?.editable ?? [])];

export const keybindings = {
  actions,

  register(namespace: string, name: string, action: KeyAction): void {
    if (listening) throw new Error("You cannot register a Keybinding after the init hook");
    if (!namespace || !name) throw new Error("A Keybinding needs both a namespace and an action");
    actions.set(`${namespace}.${name}`, action);
  },

  get(namespace: string, name: string): Binding[] {
    return bindingsOf(actions.get(`${namespace}.${name}`));
  },
};

/** Foundry's `KeyboardManager#hasFocus`: whether this element keeps keys from the keybindings. */
function keepsKeys(target: EventTarget | null): boolean {
  const asked = target instanceof HTMLElement ? target.dataset.keyboardFocus : undefined;
  if (asked !== undefined) return asked !== "false";
  return isTyping(target) || (target instanceof HTMLButtonElement && target.form !== null);
}

function onKey(event: KeyboardEvent): void {
  if (!game.ready || keepsKeys(event.target)) return;
  // Foundry takes these for the canvas. Here they are taken only from the system, so that the table itself stays usable.
  if (["Tab", "Space"].includes(event.code) && closest(event, `.${game.system.id}`)) return event.preventDefault();
  const [isShift, isControl, isAlt] = [event.shiftKey, event.ctrlKey || event.metaKey, event.altKey];
  const held = Object.entries({ Shift: isShift, Control: isControl, Alt: isAlt });
  const matches = ({ key, modifiers = [] }: Binding): boolean =>
    key === event.code && held.every(([name, down]) => down === modifiers.includes(name));
  const context = {
    event,
    key: event.code,
    isShift,
    isControl,
    isAlt,
    up: event.type === "keyup",
    repeat: event.repeat,
  };
  for (const action of actions.values()) {
    if ((action.restricted && !game.user.isGM) || (event.repeat && !action.repeat)) continue;
    if (bindingsOf(action).some(matches) && (context.up ? action.onUp : action.onDown)?.(context)) {
      return event.preventDefault();
    }
  }
}

/** Closes the front window. In a field of a sheet or the interface it only leaves the field, so that the edit is saved. */
function onEscape(event: KeyboardEvent): void {
  if (event.key !== "Escape" || event.defaultPrevented) return;
  event.preventDefault();
  if (isTyping(event.target) && event.target.closest(".sheet, .sidebar-tab, #interface")) return event.target.blur();
  const windows = [...instances.values()].filter((app) => app.hasFrame);
  windows.sort((a, b) => (a.position.zIndex ?? 0) - (b.position.zIndex ?? 0));
  void windows.at(-1)?.close({ closeKey: true });
}

export function listenForKeys(): void {
  listening = true;
  document.addEventListener("keydown", onEscape);
  document.addEventListener("keydown", onKey);
  document.addEventListener("keyup", onKey);
}
