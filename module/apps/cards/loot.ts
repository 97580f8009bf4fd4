import type { CardModel } from "../../data/cards/card.ts";
import { t } from "../../foundry/i18n.ts";
import { onDemand } from "../../foundry/on-demand.ts";
import type { CardView } from "./view.ts";

export async function search(): Promise<void> {
  await (await onDemand(import("../goods/loot-window.ts"))).openLoot();
}

/** It names no one: the window shows each viewer whom they may search at that time. */
export const lootView: CardView<CardModel> = {
  template: "loot",
  heading: () => ({ title: t("Goods.loot"), img: "systems/escala/icons/swap-bag.svg", rule: "goods" }),
  context: () => ({}),
  actions: { search },
};
