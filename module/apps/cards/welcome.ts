import type { CardModel } from "../../data/cards/card.ts";
import { showChat } from "../../foundry/chat.ts";
import { t } from "../../foundry/i18n.ts";
import { onDemand } from "../../foundry/on-demand.ts";
import { openSheet } from "../../foundry/open-sheet.ts";
import { openRulePage, packId } from "../../foundry/rule-pages.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { RULE_PAGES } from "../../rules/pages.ts";
import type { CardView } from "./view.ts";

/** The world's copy of an adventure's journal, if it has been imported. */
function importedJournal({ _source }: Adventure.Implementation): JournalEntry.Implementation | undefined {
  return game.journal.get(_source.journal[0]?._id ?? "");
}

async function openAdventure(): Promise<void> {
  const [adventure] = (await game.packs.get(packId("adventure"))?.getDocuments()) ?? [];
  if (adventure instanceof Adventure) await openSheet(importedJournal(adventure) ?? adventure);
}

/** Once the starter adventure is in, everyone is taken to its map and the GM to its first page. */
export function onImportAdventure(adventure: Adventure.Implementation): void {
  const journal = importedJournal(adventure);
  if (!journal || !adventure.pack?.startsWith(`${SYSTEM_ID}.`)) return;
  void game.scenes.get(adventure._source.scenes[0]?._id ?? "")?.activate();
  void openSheet(journal);
}

const players = () => onDemand(import("../builder/players.ts"));
const tours = () => onDemand(import("../tours.ts"));

/** Foundry lists tours under its settings, so ours load when that tab is first opened. */
export function listTours({ tabName }: { tabName: string }): void {
  if (tabName === "settings") void tours().then(({ registerTours }) => registerTours());
}

export const welcomeView: CardView<CardModel> = {
  template: "welcome",
  heading: () => ({ title: t("Welcome.title"), img: "systems/escala/icons/open-book.svg" }),
  context: () => ({ gm: game.user.isGM }),
  actions: {
    adventure: openAdventure,
    players: async () => (await players()).promptPlayers(),
    ownCharacter: async () => (await players()).makeOwnCharacter(),
    rules: () => openRulePage(RULE_PAGES[0]),
    firstAttack: async () => (await tours()).startTour("firstAttack"),
    firstFight: async () => (await tours()).startTour("firstFight"),
  },
};

/** A blank character that a player has been given opens once, and the builder with its sheet. */
function openNewCharacter(): void {
  const { character, id, isGM } = game.user;
  const unseen = character?.flags.escala?.builder?.offered?.includes(id) === false;
  if (!isGM && unseen && character.items.size === 0) void openSheet(character);
}

/** Greets a player with their new character, and posts the welcome card, once in a world's life. */
export async function welcome(): Promise<void> {
  openNewCharacter();
  Hooks.on("updateUser", ({ isSelf }, changed) => {
    if (isSelf && "character" in changed) openNewCharacter();
  });
  if (!game.user.isActiveGM || game.settings.get(SYSTEM_ID, "welcomed")) return;
  const card: object = { type: "welcome", speaker: { alias: game.system.title } };
  await ChatMessage.create(card);
  showChat();
  await game.settings.set(SYSTEM_ID, "welcomed", true);
}
