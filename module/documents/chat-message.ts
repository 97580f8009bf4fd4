import { drawCard, plainLine } from "../apps/cards/render.ts";
import { sightOf, type Sight } from "../apps/cards/sight.ts";
import { afterClickIn } from "../apps/presses.ts";
import { cardOf } from "../data/cards/card.ts";

function sightOn(message: ChatMessage.Implementation): Sight | null {
  const card = cardOf(message);
  return card && sightOf(card);
}

/** Foundry goes by a message's author, which for a card is whoever wrote it last. */
export class EscalaMessage<out Type extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<Type> {
  override get visible(): boolean {
    return sightOn(this)?.shown ?? super.visible;
  }

  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    await drawCard(this);
    const element = await super.renderHTML(options);
    await afterClickIn(`[data-message-id="${this.id}"]`);
    return element;
  }

  protected override async _preCreate(...parameters: Parameters<ChatMessage["_preCreate"]>): Promise<boolean | void> {
    if ((await super._preCreate(...parameters)) === false) return false;
    const card = cardOf(this);
    if (card && !this.content) this.updateSource({ content: plainLine(card) });
  }
}
