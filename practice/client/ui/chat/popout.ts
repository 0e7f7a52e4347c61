import type { ChatMessage } from "../../documents/index.ts";
import { ApplicationV2, instances } from "../api/application.ts";
import type { Configuration, Options } from "../api/types.ts";
import { element } from "../dom.ts";

/** One message in a window of its own. The log's actions do not reach it, as in Foundry. */
export class ChatPopout extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Options = { classes: ["chat-popout"], position: { width: 300 } };

  declare options: Readonly<Configuration & { message: ChatMessage }>;

  static of(messageId: string): ApplicationV2 | undefined {
    return instances.get(`chat-popout-${messageId}`);
  }

  get message(): ChatMessage {
    return this.options.message;
  }

  override get id(): string {
    return `chat-popout-${this.message.id}`;
  }

  override get title(): string {
    return this.message.isContentVisible ? this.message.alias : (this.message.author?.name ?? "");
  }

  protected override _renderHTML(): Promise<HTMLElement> {
    return this.message.renderHTML({ canDelete: false, canPopOut: false });
  }

  protected override _replaceHTML(card: HTMLElement, content: HTMLElement): void {
    content.replaceChildren(element("ol", { class: "chat-log plain" }, card));
  }
}
