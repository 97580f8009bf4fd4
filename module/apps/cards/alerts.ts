import { cardOf } from "../../data/cards/card.ts";
import { isChatShowing, raiseMessage, showChat } from "../../foundry/chat.ts";
import { formatList, t } from "../../foundry/i18n.ts";
import { sightOf } from "./sight.ts";
import { isForMe, waitsOn } from "./waits.ts";

type Message = ChatMessage.Implementation;

/** The names of those whom this user must answer for, by question. */
function waitsFor(message: Message): Map<string, string> {
  const card = cardOf(message);
  if (!card || card.awaited.length === 0) return new Map();
  const sight = sightOf(card);
  const mine = waitsOn(card, sight).filter((wait) => wait.kind !== "stalled" && isForMe(card, wait));
  return new Map(
    mine.map(({ place, kind, other, target }) => [
      [place, kind, other, target?.on.attack.progress.stage].join(),
      sight.cast[place]?.name ?? "",
    ]),
  );
}

const asked = new WeakMap<Message, Map<string, string>>();
/** The cards that began to wait while the chat was out of sight, oldest first. */
const unseen = new Set<Message>();
let alert: foundry.applications.ui.Notifications.Notification | undefined;
const MOST_NAMES = 4;

/** One notification for all of them, since Foundry shows only a few at a time and this one stays. */
function drawAlert(): void {
  if (alert) ui.notifications?.remove(alert);
  alert = undefined;
  const names = [...new Set([...unseen].flatMap((message) => [...(asked.get(message)?.values() ?? [])]))];
  if (names.length === 0) return;
  const listed = names.length > MOST_NAMES ? t("Alert.many", { count: names.length }) : formatList(names);
  const text = foundry.utils.escapeHTML(t(unseen.size > 1 ? "Alert.cards" : "Alert.card", { names: listed }));
  const link = `<a class="content-link escala-to-chat">${t("Alert.show")}</a>`;
  alert = ui.notifications?.info(`${text} ${link}`, { permanent: true, console: false });
}

/** True if the card asks this user something new, out of their sight. */
function review(message: Message): boolean {
  const [before, now] = [asked.get(message), waitsFor(message)];
  asked.set(message, now);
  const news = !isChatShowing() && [...now.keys()].some((question) => !before?.has(question));
  if (news) unseen.add(message);
  if (unseen.has(message) && (news || now.size !== before?.size)) {
    if (now.size === 0) unseen.delete(message);
    drawAlert();
  }
  return news;
}

function onSidebar(): void {
  if (!isChatShowing()) return;
  unseen.clear();
  drawAlert();
}

/** Tells a user whose chat is out of sight that a card waits for them, until they look or someone answers it. */
export function watchWaits(): void {
  Hooks.on("createChatMessage", (message) => void review(message));
  Hooks.on("updateChatMessage", (message) => review(message) && raiseMessage(message));
  Hooks.on("deleteChatMessage", (message) => unseen.delete(message) && drawAlert());
  for (const hook of ["updateCombat", "deleteCombat"] as const) Hooks.on(hook, () => unseen.forEach(review));
  for (const hook of ["changeSidebarTab", "collapseSidebar", "renderChatLog"] as const) Hooks.on(hook, onSidebar);
  document.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest(".escala-to-chat")) showChat([...unseen][0]);
  });
}
