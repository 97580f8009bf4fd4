/** What fills the sheets. Foundry needs their classes at start, and this only once one is drawn. */
import { offerToPlayer } from "../builder/offer.ts";
import { headerView, saveActorField } from "./actor-header.ts";
import { receiveItem } from "./drops.ts";
import { update } from "./editing.ts";
import { fieldView, readField, type Entry } from "./fields.ts";
import { itemBlocks } from "./item-blocks.ts";
import { itemCard, postItem } from "./item-card.ts";
import { itemDice } from "./item-summary.ts";
import { drawPanels, panelAction, panelChange } from "./panels/draw.ts";
import { effects } from "./panels/effects.ts";
import { PANELS } from "./panels/index.ts";
import { sortByKey } from "./panels/items.ts";
import { SLOTS } from "./panels/panel.ts";

export const actorContents = {
  async context(actor: Actor.Implementation, editable: boolean) {
    const slots: Record<string, string> = {};
    for (const slot of SLOTS) {
      const panels = PANELS.filter((panel) => panel.slot === slot);
      slots[slot] = await drawPanels(panels, actor, editable);
    }
    return { ...headerView(actor), slots };
  },
  save: (actor: Actor.Implementation, entry: Entry) =>
    panelChange(PANELS, actor, entry) ?? saveActorField(actor, entry),
  act: (actor: Actor.Implementation, event: PointerEvent, target: HTMLElement) =>
    panelAction(PANELS, actor, event, target),
  receiveItem,
  sortByKey,
  offerBuilder: offerToPlayer,
};

export const itemContents = {
  async context(item: Item.Implementation, editable: boolean, revealed: Set<string>) {
    return {
      card: await itemCard(item),
      dice: itemDice(item),
      ...itemBlocks(item, revealed),
      identifier: fieldView(item, "identifier"),
      effects: await drawPanels([effects], item, editable),
    };
  },
  save: (item: Item.Implementation, entry: Entry) =>
    panelChange([effects], item, entry) ?? update(item, { [entry.name]: readField(item, entry) }),
  act: (item: Item.Implementation, event: PointerEvent, target: HTMLElement) =>
    panelAction([effects], item, event, target),
  postItem,
};
