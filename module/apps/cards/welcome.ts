import type { CardModel } from "../../data/cards/card.ts";
import { t } from "../../foundry/i18n.ts";
import { openRulePage, packId } from "../../foundry/rule-pages.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { RULE_PAGES } from "../../rules/pages.ts";
import type { CardView } from "./view.ts";

async function openAdventure(): Promise<void> {
  const pack = game.packs.get(packId("adventure"));
  const [adventure] = (await pack?.getDocuments()) ?? [];
  const sheet: unknown = adventure?.sheet;
  if (sheet instanceof foundry.applications.api.ApplicationV2) await sheet.render({ force: true });
  else pack?.render(true);
}

export const welcomeView: CardView<CardModel> = {
  template: "welcome",
  heading: () => ({ title: t("Welcome.title"), img: "icons/svg/book.svg" }),
  context: () => ({ gm: game.user.isGM }),
  actions: { adventure: openAdventure, rules: () => openRulePage(RULE_PAGES[0]) },
};

/** Posts the welcome card, once in a world's life. */
export async function welcome(): Promise<void> {
  if (!game.user.isActiveGM || game.settings.get(SYSTEM_ID, "welcomed")) return;
  const card: object = { type: "welcome", speaker: { alias: game.system.title } };
  await ChatMessage.create(card);
  await game.settings.set(SYSTEM_ID, "welcomed", true);
}
