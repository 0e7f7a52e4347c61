export class FailForwardMessage<
  SubType extends ChatMessage.SubType = ChatMessage.SubType,
> extends ChatMessage<SubType> {
  /** Draws an entry's card into a message. The interface supplies it, because documents never import that. */
  static drawCard?: (message: ChatMessage.Implementation, html: HTMLElement) => Promise<void>;

  override async renderHTML(options?: Parameters<ChatMessage["renderHTML"]>[0]): Promise<HTMLElement> {
    const html = await super.renderHTML(options);
    if (this.type === "entry" && this.isContentVisible) await FailForwardMessage.drawCard?.(this, html);
    return html;
  }
}
