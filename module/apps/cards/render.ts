import { react } from "../../actions/reactions.ts";
import { reopen } from "../../actions/reopen.ts";
import { mayUndo } from "../../commit/history/undoing.ts";
import { waitingRequests } from "../../commit/inbox.ts";
import { cardOf, type CardModel } from "../../data/cards/card.ts";
import { isGeneral, ReportCard, watchedOn } from "../../data/cards/report.ts";
import { RequestCard } from "../../data/cards/request.ts";
import { redrawMessage } from "../../foundry/chat.ts";
import { t } from "../../foundry/i18n.ts";
import { onDemand } from "../../foundry/on-demand.ts";
import { renderTemplate } from "../../foundry/system.ts";
import { isAddressed } from "../../foundry/visibility.ts";
import { LIMITS } from "../../rules/limits.ts";
import { announce } from "../announcer.ts";
import { openRule } from "../base.ts";
import { promptUndo } from "../dialogs/open.ts";
import { carryFocus } from "../redraw.ts";
import { nobodyKnown } from "../secrets.ts";
import { watchWaits } from "./alerts.ts";
import { amendablesFor, amendmentLines } from "./amendments.ts";
import { attackView } from "./attack-view.ts";
import { DEFEAT_ACTIONS, defeatsView } from "./defeats.ts";
import { lootView } from "./loot.ts";
import { moveView } from "./move-view.ts";
import { requestView } from "./request-view.ts";
import { sightOf, type Sight } from "./sight.ts";
import { checkView, opposedView, reportView } from "./simple-views.ts";
import type { CardAction, CardHeading, CardView } from "./view.ts";
import { offerWaits } from "./waits.ts";
import { welcomeView } from "./welcome.ts";

/** By the message's type. */
const VIEWS: Record<string, CardView<CardModel>> = {
  check: checkView,
  opposed: opposedView,
  report: reportView,
  attack: attackView,
  move: moveView,
  request: requestView,
  welcome: welcomeView,
  loot: lootView,
};

function titleOf(heading: CardHeading, { titled }: Sight): string {
  return titled ? heading.title : (heading.plainTitle ?? t("Secret.title"));
}

/** What this viewer knows a card as; null for one that is not in their log. */
export function nameOf(card: CardModel): string | null {
  const sight = sightOf(card);
  const heading = sight.shown && VIEWS[card.parent.type]?.heading(card, sight);
  if (!heading) return null;
  const title = titleOf(heading, sight);
  return sight.subject && !heading.shared ? t("Undo.named", { title, name: sight.subject.name }) : title;
}

const COMMON_ACTIONS: Record<string, CardAction<CardModel>> = {
  ...DEFEAT_ACTIONS,
  amend: async (card) => (await onDemand(import("../dialogs/amend.ts"))).promptAmend(card, nameOf),
  react: (card, { dataset: { index, way } }) => react({ card, index: Number(index), way: way ? Number(way) : null }),
  reopen: (card) => reopen({ card }),
  undo: (card) => promptUndo({ card }, nameOf),
  undoChoice: (card, { dataset }) => promptUndo({ card, defeat: Number(dataset.index) }, nameOf),
};

function waitsForGM({ parent: { uuid } }: CardModel): boolean {
  return (
    !game.users.activeGM &&
    game.users.some((user) => waitingRequests(user).some(([, request]) => String(request?.input).includes(uuid)))
  );
}

/** What tells a viewer that they are shown less than the whole card. A request says so in its own words. */
function secrecyOf(card: CardModel, { readable }: Sight): string | null {
  return readable || card instanceof RequestCard ? null : card.parent.blind ? "blind" : "partial";
}

async function offersOf(card: CardModel, sight: Sight): Promise<object[]> {
  const waits = offerWaits(card, sight);
  if (waits.length === 0) return [];
  const { offerView } = await onDemand(import("./offers.ts"));
  return waits.flatMap((wait) => offerView(card, sight, wait) ?? []);
}

async function cardHtml(card: CardModel, view: CardView<CardModel>, sight: Sight): Promise<string> {
  const { subject, titled, readable } = sight;
  const heading = view.heading(card, sight);
  const changed = card.played.some(({ parts }) => parts.some(({ changes }) => changes.length > 0));
  const stays = sight.cast.some(({ notes }) => notes.some(({ key }) => key.startsWith("Undo.stays.")));
  return renderTemplate("cards/card", {
    subject: !heading.shared && subject?.name,
    ...heading,
    title: titleOf(heading, sight),
    type: card.parent.type,
    img: (titled && heading.img) || (subject ?? nobodyKnown()).img,
    body: await renderTemplate(`cards/${view.template}`, {
      ...(await view.context(card, sight)),
      offers: await offersOf(card, sight),
    }),
    defeats: defeatsView(card, sight),
    amendments: amendmentLines(card, sight),
    mayAmend: amendablesFor(card, sight).length > 0,
    secrecy: secrecyOf(card, sight),
    undone: card.undone && t(stays ? "Undo.inPart" : "Card.undone"),
    waitsForGM: waitsForGM(card),
    lapsed: card.lapsed,
    mayReopen: card.lapsed && game.user.isGM,
    mayUndo: (readable || game.user.isGM) && !card.undone && changed && mayUndo({ card }, game.user),
  });
}

/** What a card stores for an exported log, and for modules that read messages: no more than everyone was told. */
export function plainLine(card: CardModel): string {
  const heading = VIEWS[card.parent.type]?.heading(card, sightOf(card));
  const open = card.parent.whisper.length === 0 && !card.cast[0]?.hidden;
  const names = card.cast
    .flatMap(({ name, hidden, npc }) => (hidden || (npc && isGeneral(card)) ? [] : name))
    .join(", ");
  const parts = open ? [heading?.title, names] : [heading?.plainTitle ?? t("Secret.title")];
  const line = parts.filter(Boolean).join(": ").slice(0, LIMITS.text);
  // Foundry would make a roll or a link of what follows these marks; a word joiner stops it, unseen.
  return `<p>${foundry.utils.escapeHTML(line.replaceAll(/[[@]/g, "$&\u2060"))}</p>`;
}

async function onClick(event: MouseEvent, button: HTMLElement, message: ChatMessage.Implementation): Promise<void> {
  const name = button.dataset.escala ?? "";
  const action = VIEWS[message.type]?.actions?.[name] ?? COMMON_ACTIONS[name];
  // Looked up at the click, since an update gives the message a new model.
  const card = cardOf(message);
  if (!action || !card || button.ariaBusy === "true") return;
  button.ariaBusy = "true";
  try {
    await action(card, button, event);
  } finally {
    button.ariaBusy = null;
  }
}

/** Foundry names a message's stored speaker or its author, and tells one who is not whispered to for whom it was. */
function mendHeader(message: ChatMessage.Implementation, element: HTMLElement, { sender }: Sight): void {
  if (sender !== message.alias || !isAddressed(message))
    element.querySelector(".message-sender")?.replaceChildren(sender);
  if (isAddressed(message)) return;
  for (const line of [".flavor-text", ".whisper-to"]) element.querySelector(`.message-header ${line}`)?.remove();
}

/** What each card was last drawn as, until Foundry has made an element for it. */
const drawings = new WeakMap<ChatMessage.Implementation, { html: string; sight: Sight }>();

/** Draws a card for this viewer. It takes time, and the hook in which modules expect to find it does not wait. */
export async function drawCard(message: ChatMessage.Implementation): Promise<void> {
  const card = cardOf(message);
  const view = VIEWS[message.type];
  const sight = card && sightOf(card);
  if (!card || !view || !sight?.shown) return void drawings.delete(message);
  // A card that its author edited into nonsense must not take the chat log down with it.
  const html = await cardHtml(card, view, sight).catch((error: unknown) => {
    console.warn(error);
    return renderTemplate("cards/unreadable", {});
  });
  drawings.set(message, { html, sight });
}

/** Puts the drawing into the element that Foundry made for its message. */
export function placeCard(message: ChatMessage.Implementation, element: HTMLElement): void {
  const drawing = drawings.get(message);
  const content = element.querySelector(".message-content");
  if (!drawing || !content) return;
  mendHeader(message, element, drawing.sight);
  content.innerHTML = drawing.html;
  announce(message, element);
  const old = document.querySelector(`[data-message-id="${message.id}"] .message-content:focus-within`);
  if (old) carryFocus(old, content, ".escala-card");
  for (const button of content.querySelectorAll<HTMLElement>("[data-escala], [data-rule]")) {
    button.addEventListener("click", (event) => {
      if (button.dataset.rule) void openRule(event, button);
      else void onClick(event, button, message);
    });
  }
  content.addEventListener("input", ({ target }) => {
    const card = cardOf(message);
    if (card && target instanceof HTMLElement && target.dataset.field) VIEWS[message.type]?.typed?.(card, target);
  });
}

/** How far back cards are drawn again when something that they show has changed. */
const RECENT_MESSAGES = 30;

export function refreshCards(stale: (card: CardModel) => boolean): void {
  for (const message of game.messages.contents.slice(-RECENT_MESSAGES)) {
    const card = cardOf(message);
    if (card && stale(card)) void redrawMessage(message);
  }
}

/** A creature that was hidden or revealed is so on every card in the log, however old. */
function refreshCardsOf({ actor }: { actor: Actor.Implementation | null }): void {
  const recent = new Set(game.messages.contents.slice(-RECENT_MESSAGES));
  for (const message of game.messages) {
    if (!cardOf(message)?.cast.some(({ uuid }) => uuid === actor?.uuid)) continue;
    if (recent.has(message) || document.querySelector(`[data-message-id="${message.id}"]`)) void redrawMessage(message);
  }
}

/** Cards that wait show live odds, and whether a GM is there to answer. */
export function watchCards(): void {
  watchWaits();
  const waiting = (card: CardModel) => card.awaited.length > 0 || waitsForGM(card);
  Hooks.on("escala.rulesChanged", () => refreshCards(() => true));
  // A card is written before the creatures that it changes, so its buttons catch up with them afterwards.
  const changed = new Set<string>();
  const catchUp = foundry.utils.debounce(() => {
    const concerned = (uuid: string) => changed.has(uuid);
    refreshCards(
      (card) =>
        [...card.awaited, ...watchedOn(card)].some(concerned) || card.defeats.some(({ fallen }) => concerned(fallen)),
    );
    changed.clear();
  }, 20);
  const onChange = (actor: { uuid: string } | null) => actor && changed.add(actor.uuid) && catchUp();
  for (const hook of ["updateActor", "deleteActor"] as const)
    Hooks.on(hook, (actor: Actor.Implementation) => void onChange(actor));
  for (const hook of ["createActiveEffect", "updateActiveEffect", "deleteActiveEffect"] as const)
    Hooks.on(hook, ({ parent }: ActiveEffect.Implementation) => void onChange(parent));
  // A question about the bleeding passes to a later card, and comes back when that is undone.
  for (const hook of ["createChatMessage", "updateChatMessage", "deleteChatMessage"] as const)
    Hooks.on(hook, (message: ChatMessage.Implementation) => {
      const card = cardOf(message);
      if (card instanceof ReportCard && card.vigil) for (const member of card.cast) onChange(member);
    });
  Hooks.on("deleteToken", ({ actor }) => void onChange(actor));
  Hooks.on("updateToken", (token, update) => "hidden" in update && refreshCardsOf(token));
  Hooks.on("updateCombatant", (seat, update) => "hidden" in update && refreshCardsOf(seat));
  for (const hook of ["createCombatant", "deleteCombatant"] as const)
    Hooks.on(hook, (seat: Combatant.Implementation) => seat.hidden && refreshCardsOf(seat));
  // An offer lapses with the rounds, and goes once its power has been chosen on another card.
  const refreshOffers = () => refreshCards(({ offers }) => offers.some(({ reply }) => !reply));
  Hooks.on("updateCombat", (_combat, update) => "round" in update && refreshOffers());
  Hooks.on("createChatMessage", (message) => Boolean(cardOf(message)?.cause) && refreshOffers());
  Hooks.on("deleteCombat", ({ id }) => refreshCards(({ fight }) => fight === id));
  Hooks.on("userConnected", () => refreshCards(() => true));
  Hooks.on("updateUser", () => game.users.activeGM || refreshCards(waiting));
}
