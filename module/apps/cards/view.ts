import type { CardModel } from "../../data/cards/card.ts";
import type { RulePage } from "../../rules/pages.ts";

/** Declared as a method, so that the views of all types of card fit in one table. */
export type CardAction<Card> = { act(card: Card, button: HTMLElement, event: MouseEvent): unknown }["act"];

export interface CardHeading {
  title: string;
  /** Under the title. Without one, the name of whoever the card is about. */
  subject?: string;
  /** Without one, the portrait of whoever the card is about. */
  img?: string;
  rule?: RulePage | "";
  tags?: string[];
  /** It is about several creatures alike, so none is named under the title. */
  shared?: boolean;
}

/** How one type of card is drawn, afresh for each viewer. */
export interface CardView<Card extends CardModel> {
  /** Under templates/cards. */
  template: string;
  heading(card: Card): CardHeading;
  /** `readable` is false on a blind or private card that the viewer must still answer: give buttons, and no numbers. */
  context(card: Card, readable: boolean): object;
  /** By the `data-escala` of a button. */
  actions?: Record<string, CardAction<Card>>;
}
