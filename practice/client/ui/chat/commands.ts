import { Roll } from "../../dice/roll.ts";
import { MODE_KEY } from "../../documents/message-modes.ts";
import { game, getDocumentClass } from "../../globals.ts";
import { Hooks } from "../../hooks.ts";
import { escapeHTML } from "../../utils/index.ts";
import { element, parseHTML, type Data } from "../dom.ts";
import { localize } from "../text.ts";

interface Command {
  rgx: RegExp;
  /** Fills in the message, or returns false to post nothing. */
  fn(command: string, match: RegExpMatchArray, chatData: Data, createOptions: Data): unknown;
}

const isPlainText = game.release.generation < 14;
const toMarkup = (text: string): string => escapeHTML(text).replaceAll("\n", "<br>");

export const CHAT_COMMANDS: Record<string, Command> = {
  roll: {
    rgx: /^\/r(?:oll)? +([^#]+)(?:#(.*))?$/is,
    async fn(_command, [, formula = "", flavor = ""], chatData, createOptions) {
      const roll = await new Roll(formula.trim()).evaluate();
      Object.assign(chatData, { rolls: [roll], content: String(roll.total), flavor: toMarkup(flavor.trim()) });
      createOptions[MODE_KEY] = game.settings.get("core", MODE_KEY);
    },
  },
  whisper: {
    rgx: /^\/w(?:hisper)? +(?:\[([^\]]+)\]|(\S+))\s+(.+)$/is,
    fn(_command, [, list, single, text = ""], chatData) {
      chatData.content = toMarkup(text);
      chatData.whisper = (list ?? single ?? "").split(",").flatMap((name) => {
        const users = getDocumentClass("ChatMessage").getWhisperRecipients(name.trim());
        if (!users.length) throw new Error(localize("CHAT.NoSuchUser", { name: name.trim() }));
        return users.map(({ id }) => id);
      });
    },
  },
};

/** What the chat box hands on: v13's is a text area, and v14's is a rich-text editor. */
export function fromChatBox(typed: string): string {
  return isPlainText ? typed : element("p", {}, typed).outerHTML.replaceAll("\n", "<br>");
}

export async function processMessage(log: object, message: string): Promise<unknown> {
  const ChatMessage = getDocumentClass("ChatMessage");
  const speaker = ChatMessage.getSpeaker();
  if (!Hooks.call("chatMessage", log, message, { user: game.user.id, speaker })) return undefined;

  const text = isPlainText ? message : (parseHTML(message.replaceAll("<br>", "\n")).content.textContent ?? "");
  const chatData: Data = { author: game.user.id, content: toMarkup(text) };
  if (!text.startsWith("/")) return ChatMessage.create(chatData);

  for (const [name, { rgx, fn }] of Object.entries(CHAT_COMMANDS)) {
    const match = text.match(rgx);
    if (!match) continue;
    const createOptions: Data = {};
    if (name !== "whisper") chatData.speaker = speaker;
    const posts = (await fn.call(log, name, match, chatData, createOptions)) !== false;
    return posts ? ChatMessage.create(chatData, createOptions) : undefined;
  }
  throw new Error(localize("CHAT.InvalidCommand", { command: text.split(/\s/)[0] ?? "" }));
}
