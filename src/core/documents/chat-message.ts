import { refuse } from "../../rules/refusal.ts";
import { reveal } from "../commands/reveal.ts";
import { entryOf, placeOf } from "../data/messages.ts";
import { tryOrNotify } from "../platform/refusals.ts";
import { isTemporary, selfCheck } from "../platform/self-check.ts";

export class FailForwardMessage<
  SubType extends ChatMessage.SubType = ChatMessage.SubType,
> extends ChatMessage<SubType> {
  /** Draws an entry's card into a message. The interface supplies it, because documents never import that. */
  static drawCard?: (message: ChatMessage.Implementation, html: HTMLElement) => Promise<void>;

  override prepareBaseData(): void {
    super.prepareBaseData();
    placeOf(this.id);
  }

  override async renderHTML(options?: Parameters<ChatMessage["renderHTML"]>[0]): Promise<HTMLElement> {
    const html = await super.renderHTML(options);
    if (this.type === "entry" && this.isContentVisible) await FailForwardMessage.drawCard?.(this, html);
    return html;
  }

  /** Who sees a card is in the ledger. Foundry's Reveal to Everyone becomes our Reveal, and its Make Private is refused. */
  protected override async _preUpdate(...args: Parameters<ChatMessage["_preUpdate"]>): Promise<boolean | undefined> {
    const { whisper }: { whisper?: string[] } = Object(args[0]);
    if (this.type !== "entry" || !whisper || !whisper.length === !this.whisper.length)
      return (await super._preUpdate(...args)) === false ? false : undefined;
    await tryOrNotify(() => (whisper.length ? refuse("alreadySeen") : reveal(entryOf(this))));
    return false;
  }

  /** Keeps the self-check's messages out of chat, once Foundry has applied their mode. */
  protected override async _preCreate(...args: Parameters<ChatMessage["_preCreate"]>): Promise<boolean | undefined> {
    if ((await super._preCreate(...args)) === false) return false;
    if (!isTemporary(entryOf(this)) || isTemporary(args[0]._id)) return undefined;
    selfCheck.message = this;
    return false;
  }
}
