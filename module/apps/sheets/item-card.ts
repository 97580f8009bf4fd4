import { castMemberOf } from "../../data/cards/card.ts";
import { needsVeil, speakerOf } from "../../data/cards/post.ts";
import { renderTemplate } from "../../foundry/system.ts";
import { audienceOf, chosenVisibility } from "../../foundry/visibility.ts";
import { enriched } from "./editing.ts";
import { itemSentence } from "./item-sentence.ts";
import { itemFacts } from "./item-summary.ts";

/** An item as it is read: on its sheet, in an open row and in the chat. */
export async function itemCard(item: Item.Implementation, secrets = item.isOwner) {
  return {
    name: item.name,
    img: item.img,
    facts: [game.i18n.localize(`TYPES.Item.${item.type}`), ...itemFacts(item)].join(" · "),
    sentence: itemSentence(item),
    html: await enriched(item, "description", secrets),
  };
}

/** Shows an item to those who see this user's rolls, without its secrets. That of a hidden NPC is whispered. */
export async function postItem(item: Item.Implementation): Promise<void> {
  const bearer = item.actor?.isOwner && !item.pack ? castMemberOf(item.actor) : undefined;
  const visibility = chosenVisibility();
  const message: object = {
    content: await renderTemplate("cards/item", await itemCard(item, false)),
    speaker: speakerOf(bearer),
    whisper: audienceOf(needsVeil(bearer, visibility) || visibility === "blind" ? "gm" : visibility).whisper,
  };
  await ChatMessage.create(message);
}
