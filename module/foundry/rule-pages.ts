import { rulePageId, RULES_JOURNAL_ID, type RulePage } from "../rules/pages.ts";
import { t } from "./i18n.ts";
import { openSheet } from "./open-sheet.ts";
import { SYSTEM_ID } from "./system.ts";

/** Foundry does not translate packs, so there is one of each a language, with the same ids. */
export function packId(name: "rules" | "creatures" | "items" | "tables" | "adventure"): string {
  return `${SYSTEM_ID}.${name}-${game.i18n.lang === "pt-BR" ? "pt-br" : "en"}`;
}

export function rulePageUuid(page: RulePage): string {
  return `Compendium.${packId("rules")}.JournalEntry.${RULES_JOURNAL_ID}.JournalEntryPage.${rulePageId(page)}`;
}

/** A notification that ends in a link to the rule behind it. */
export function notifyOfRule(level: "info" | "warn", text: string, page: RulePage): void {
  const link = `<a class="content-link" data-link data-uuid="${rulePageUuid(page)}">${t("Rule.read")}</a>`;
  ui.notifications?.[level](`${foundry.utils.escapeHTML(text)} ${link}`, { console: false });
}

export async function openRulePage(page: RulePage): Promise<void> {
  const journal = await game.packs.get(packId("rules"))?.getDocument(RULES_JOURNAL_ID);
  if (journal instanceof JournalEntry) await openSheet(journal, { pageId: rulePageId(page) });
}
