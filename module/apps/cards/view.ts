import type { CardModel } from "../../data/cards/card.ts";
import type { RulePage } from "../../rules/pages.ts";
import type { Sight } from "./sight.ts";

/** Declared as a method, so that the views of all types of card fit in one table. */
export type CardAction<Card> = { act(card: Card, button: HTMLElement, event: MouseEvent): unknown }["act"];

export interface CardHeading {
  title: string;
  /** In place of the title, for a viewer who may not know what was used or tried. */
  plainTitle?: string;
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
  heading(card: Card, sight: Sight): CardHeading;
  /** Names, portraits, notes and changes come from the sight, and a number from the card only where the sight allows. */
  context(card: Card, sight: Sight): object | Promise<object>;
  /** By the `data-escala` of a button. */
  actions?: Record<string, CardAction<Card>>;
  /** Called as a control with a `data-field` is typed in or chosen from. */
  typed?(card: Card, field: HTMLElement): void;
}
