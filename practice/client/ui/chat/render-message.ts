import type { Roll } from "../../dice/roll.ts";
import type { ChatMessage } from "../../documents/index.ts";
import { game } from "../../globals.ts";
import { Hooks } from "../../hooks.ts";
import { element, parseHTML, type Data } from "../dom.ts";
import { renderTemplate } from "../templates.ts";
import { localize } from "../text.ts";
import { TextEditor } from "../ux/text-editor.ts";

function rollMarkup(roll: Roll, hidden: boolean): string {
  const faces = hidden ? [] : roll.dice.flatMap((die) => die.results);
  return element(
    "div",
    { class: "dice-roll" },
    element("div", { class: "dice-formula" }, hidden ? "???" : roll.formula),
    ...faces.map(({ result, active }) => element("span", { class: active ? "die" : "die discarded" }, String(result))),
    element("strong", { class: "dice-total" }, hidden ? "?" : String(roll.total)),
  ).outerHTML;
}

async function contentOf(message: ChatMessage): Promise<string> {
  const hidden = !message.isContentVisible;
  const hasOwnMarkup = parseHTML(message.content).content.childElementCount > 0;
  if (hidden || (message.rolls.length && !hasOwnMarkup))
    return message.rolls.map((roll) => rollMarkup(roll, hidden)).join("");
  return TextEditor.enrichHTML(message.content, { secrets: game.user.isGM });
}

async function contextOf(message: ChatMessage, options: Data): Promise<Data> {
  const shown = message.isContentVisible;
  const author = message.author?.name ?? "";
  const recipients = shown ? message.whisper.flatMap((id) => game.users.get(id)?.name ?? []) : [];
  return {
    message: { _id: message.id, content: await contentOf(message), flavor: shown ? message.flavor : "" },
    stub: shown ? "" : localize("CHAT.PrivateRollContent", { user: author }),
    alias: shown ? message.alias : author,
    author: message.author,
    cssClass: [message.whisper.length > 0 && "whisper", message.blind && "blind"].filter(Boolean).join(" "),
    whisperTo: recipients.join(", "),
    time: new Date(message.timestamp).toLocaleTimeString(game.i18n.lang, { timeStyle: "short" }),
    canDelete: options.canDelete ?? (game.user.isGM || message.isAuthor),
    canClose: options.canClose ?? false,
    canPopOut: options.canPopOut ?? true,
  };
}

/** The default `ChatMessage#renderHTML`. A model's own `renderHTML` replaces the whole card, header and all. */
export async function renderChatMessage(message: ChatMessage, options: Data = {}): Promise<HTMLElement> {
  const model = message.system as { renderHTML?: (options: Data) => Promise<HTMLElement> };
  if (model.renderHTML) {
    const card = await model.renderHTML(options);
    Hooks.callAll("renderChatMessageHTML", message, card);
    return card;
  }
  const context = await contextOf(message, options);
  const { content } = parseHTML(await renderTemplate("templates/sidebar/chat-message.hbs", context));
  const card = document.adoptNode(content.firstElementChild as HTMLElement);
  Hooks.callAll("renderChatMessageHTML", message, card, context);
  return card;
}
