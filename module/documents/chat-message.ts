import { awaitsUser, renderCard } from "../apps/cards/render.ts";
import { cardOf } from "../data/cards/card.ts";

export class EscalaMessage<out Type extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<Type> {
  /** A blind or private card still reaches whoever has to answer it. */
  override get visible(): boolean {
    const card = cardOf(this);
    return super.visible || (card !== null && awaitsUser(card));
  }

  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const element = await super.renderHTML(options);
    await renderCard(this, element);
    return element;
  }
}
