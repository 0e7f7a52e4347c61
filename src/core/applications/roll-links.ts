import { isItem } from "../data/items.ts";
import { textOf } from "../platform/markup.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import { tryOrNotify } from "./buttons.ts";

// Ways to roll that people bring from other systems: links, a chat command and the hotbar.

const rolling = (): Promise<typeof import("./start-roll.ts")> => import("./start-roll.ts");

/** `game.system.dialogs`: for macros that want the dialog, which the API never opens. */
export const dialogs = Object.freeze({
  roll: (skillUuid: string, options?: { atOnce?: boolean }) =>
    tryOrNotify(async () => (await rolling()).rollItem(skillUuid, !!options?.atOnce)),
});

function link([, text = "", label]: RegExpMatchArray): HTMLElement {
  // Not a button, because core disables those in a journal that the reader cannot edit.
  const anchor = Object.assign(document.createElement("a"), {
    className: "fail-forward ff-roll-link",
    tabIndex: 0,
  });
  anchor.setAttribute("role", "button");
  anchor.dataset.check = text;
  anchor.append(
    Object.assign(document.createElement("i"), { className: "fa-solid fa-dice", ariaHidden: "true" }),
    ` ${label ?? text.trim()}`,
  );
  return anchor;
}

function activate(element: HTMLElement): void {
  const anchor = element.querySelector<HTMLElement>("[data-check]");
  if (!anchor) return;
  const roll = (event: MouseEvent | KeyboardEvent): void => {
    event.preventDefault();
    if (event.detail < 2)
      void tryOrNotify(async () => (await rolling()).rollText(anchor.dataset.check ?? "", event.shiftKey));
  };
  anchor.onclick = roll;
  anchor.onkeydown = (event) => void (["Enter", " "].includes(event.key) && !event.repeat && roll(event));
}

export function registerHabits(): void {
  CONFIG.TextEditor.enrichers.push({
    // `onRender` needs an id, which the v13 types leave out.
    ...{ id: `${SYSTEM_ID}-check` },
    pattern: /\[\[\/check\s([^\]]{1,300})\]\](?:\{([^}]{1,300})\})?/gi,
    enricher: async (match) => link(match),
    onRender: activate,
  });

  Hooks.on("chatMessage", (_log, message) => {
    // v14's chat box sends HTML, and v13's plain text.
    const typed = /^\s*</.test(message) ? textOf(message) : message;
    const [, text] = /^\s*\/check(?:\s|$)([^]*)$/i.exec(typed) ?? [];
    if (text === undefined) return true;
    void tryOrNotify(async () => (await rolling()).rollText(text, true));
    return false;
  });

  Hooks.on("hotbarDrop", (_hotbar, data, slot) => {
    const { type, uuid } = Object(data);
    const item: unknown =
      type === "Item" && /^(Actor|Scene)\./.test(uuid) ? fromUuidSync(String(uuid), { strict: false }) : undefined;
    if (!(item instanceof Item) || !(isItem(item, "skill") || isItem(item, "expertise"))) return true;
    void tryOrNotify(async () => (await rolling()).assignMacro(item, Number(slot)));
    return false;
  });
}
