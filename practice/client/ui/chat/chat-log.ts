import type { ChatMessage } from "../../documents/index.ts";
import { MODE_KEY, MODES } from "../../documents/message-modes.ts";
import { game, getDocumentClass } from "../../globals.ts";
import { Hooks } from "../../hooks.ts";
import type { Options, RenderOptions } from "../api/types.ts";
import { confirmDialog } from "../dialogs/form.ts";
import { required, type Data } from "../dom.ts";
import { saveDataToFile } from "../files.ts";
import { report } from "../notifications.ts";
import { HandlebarsSidebarTab } from "../sidebar/sidebar-tab.ts";
import { localize } from "../text.ts";
import { attachContextMenu, contextEntry, type ContextEntry } from "../ux/context-menu.ts";
import { CHAT_COMMANDS, fromChatBox, processMessage } from "./commands.ts";
import { MessageList } from "./message-list.ts";
import { notices } from "./notices.ts";
import { ChatPopout } from "./popout.ts";

function messageAt(target: HTMLElement): ChatMessage | undefined {
  return game.messages.get(target.closest<HTMLElement>("[data-message-id]")?.dataset.messageId);
}

function popOut(target: HTMLElement): void {
  const message = messageAt(target);
  if (message) void (ChatPopout.of(message.id) ?? new ChatPopout({ message })).render({ force: true });
}

function exportChatLog(): void {
  const log = game.messages.map((message) => message.export()).join("\n---------------------------\n");
  saveDataToFile(log, "text/plain", `chat-log-${new Date().toISOString().slice(0, 10)}.txt`);
}

async function flush(): Promise<void> {
  if (!(await confirmDialog(localize("CHAT.Clear"), localize("CHAT.ClearWarning")))) return;
  await getDocumentClass("ChatMessage").deleteDocuments([...game.messages.keys()]);
}

export class ChatLog extends HandlebarsSidebarTab {
  static override tabName = "chat";
  static CHAT_COMMANDS = game.release.generation < 14 ? undefined : CHAT_COMMANDS;
  static override DEFAULT_OPTIONS: Options = {
    actions: {
      deleteMessage: (_event: Event, target: HTMLElement) => messageAt(target)?.delete().catch(report),
      popOutMessage: (_event: Event, target: HTMLElement) => popOut(target),
      export: exportChatLog,
      flush: () => flush().catch(report),
      [MODE_KEY]: (_event: Event, target: HTMLElement) => game.settings.set("core", MODE_KEY, target.dataset.mode),
    },
  };

  static override PARTS = {
    log: { template: "templates/sidebar/tabs/chat/log.hbs" },
    input: { template: "templates/sidebar/tabs/chat/input.hbs" },
  };

  #list?: MessageList;
  #modeHook = 0;

  get isAtBottom(): boolean {
    return this.#list?.isAtBottom ?? true;
  }

  protected override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    // As in Foundry, rendering the log again does not redraw its cards.
    if (!options.isFirstRender) options.parts = [];
  }

  protected override async _prepareContext(options: RenderOptions): Promise<Data> {
    return { ...(await super._prepareContext(options)), modes: MODES, modeAction: MODE_KEY, isPopout: this.isPopout };
  }

  protected _getEntryContextOptions(): ContextEntry[] {
    const mayReveal = (card: HTMLElement): boolean => game.user.isGM && Boolean(messageAt(card)?.whisper.length);
    const reveal = (card: HTMLElement): unknown => messageAt(card)?.update({ whisper: [], blind: false }).catch(report);
    const mayConceal = (card: HTMLElement): boolean => game.user.isGM && !messageAt(card)?.whisper.length;
    const whisper = game.users.filter(({ isGM }) => isGM).map(({ id }) => id);
    const conceal = (card: HTMLElement): unknown => messageAt(card)?.update({ whisper, blind: false }).catch(report);
    return [
      contextEntry("CHAT.PopOut", "fa-up-right-from-square", true, popOut),
      contextEntry("CHAT.RevealMessage", "fa-eye", mayReveal, reveal),
      contextEntry("CHAT.ConcealMessage", "fa-eye-slash", mayConceal, conceal),
    ];
  }

  protected override async _onFirstRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    const entries = this._getEntryContextOptions();
    Hooks.callAll("getChatMessageContextOptions", this, entries);
    attachContextMenu(this.element, ".chat-message", entries);
    required(".chat-input", this.element).addEventListener("keydown", (event) => void this.#onKeyDown(event));
    this.#modeHook = Hooks.on("clientSettingChanged", () => this.#showMode());
    this.#showMode();
    this.#list = new MessageList(required(".chat-scroll", this.element), required(".chat-log", this.element));
    await this.#list.drawOlder();
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    Hooks.off("clientSettingChanged", this.#modeHook);
    this.#list = undefined;
  }

  async postOne(message: ChatMessage, { notify = true }: Data = {}): Promise<void> {
    if (!this.#list || !message.visible) return;
    const unseen = notify && !this.isPopout && !this.popout && !this.element.checkVisibility();
    await Promise.all([this.#list.append(message), this.popout?.postOne(message), unseen && notices.add(message)]);
  }

  async updateMessage(message: ChatMessage): Promise<void> {
    const copies = this.isPopout
      ? []
      : [this.popout?.updateMessage(message), notices.update(message), this.#updatePopout(message)];
    await Promise.all([this.#list?.update(message), ...copies]);
  }

  async deleteMessage(id: string): Promise<void> {
    notices.remove(id);
    await Promise.all([this.#list?.remove(id), this.popout?.deleteMessage(id), ChatPopout.of(id)?.close()]);
  }

  async renderBatch(size: number): Promise<void> {
    await this.#list?.drawOlder(size);
  }

  async scrollBottom(): Promise<void> {
    this.#list?.scrollBottom();
  }

  processMessage(message: string): Promise<unknown> {
    return processMessage(this, message);
  }

  async #updatePopout(message: ChatMessage): Promise<void> {
    const popout = ChatPopout.of(message.id);
    await (message.visible ? popout?.render() : popout?.close());
  }

  #showMode(): void {
    for (const button of this.element.querySelectorAll<HTMLElement>(".chat-controls [data-mode]")) {
      button.ariaPressed = String(button.dataset.mode === game.settings.get("core", MODE_KEY));
    }
  }

  async #onKeyDown(event: KeyboardEvent): Promise<void> {
    const box = event.target;
    if (event.key !== "Enter" || event.shiftKey || event.isComposing || !(box instanceof HTMLTextAreaElement)) return;
    event.preventDefault();
    const typed = box.value.trim();
    if (!typed) return;
    box.value = "";
    try {
      await this.processMessage(fromChatBox(typed));
    } catch (error) {
      box.value ||= typed;
      report(error, "warning");
    }
  }
}
