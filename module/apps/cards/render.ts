import { mayUndo, undo } from "../../actions/undo.ts";
import { waitingRequests } from "../../commit/inbox.ts";
import { cardOf, type CardModel } from "../../data/cards/card.ts";
import { redrawMessage } from "../../foundry/chat.ts";
import { actorOf } from "../../foundry/lookup.ts";
import { renderTemplate } from "../../foundry/system.ts";
import { mayRead } from "../../foundry/visibility.ts";
import { announce } from "../announcer.ts";
import { openRule } from "../base.ts";
import { carryFocus } from "../redraw.ts";
import { faceOf, isMasked } from "../secrets.ts";
import { attackView } from "./attack-view.ts";
import { DEFEAT_ACTIONS, defeatsView } from "./defeats.ts";
import { moveView } from "./move-view.ts";
import { requestView } from "./request-view.ts";
import { checkView, opposedView, reportView } from "./simple-views.ts";
import type { CardAction, CardView } from "./view.ts";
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
};

const COMMON_ACTIONS: Record<string, CardAction<CardModel>> = { ...DEFEAT_ACTIONS, undo: (card) => undo({ card }) };

/** Whether a card waits for something from this user, who must then see it even if it is whispered. */
export function awaitsUser(card: CardModel): boolean {
  return card.awaited.some((uuid) => actorOf(uuid)?.isOwner);
}

function waitsForGM({ parent: { uuid } }: CardModel): boolean {
  return (
    !game.users.activeGM &&
    game.users.some((user) => waitingRequests(user).some(([, request]) => String(request?.input).includes(uuid)))
  );
}

async function cardHtml(card: CardModel, view: CardView<CardModel>): Promise<string> {
  const readable = mayRead(card.parent);
  const subject = faceOf(card.cast[0]);
  const heading = view.heading(card);
  const masked = card.cast[0] !== undefined && isMasked(card.cast[0]);
  const changed = card.record.some(({ parts }) => parts.some(({ changes }) => changes.length > 0));
  return renderTemplate("cards/card", {
    subject: card.cast[0] && !heading.shared && subject.name,
    ...heading,
    type: card.parent.type,
    img: (!masked && heading.img) || subject.img,
    body: await renderTemplate(`cards/${view.template}`, view.context(card, readable)),
    defeats: defeatsView(card),
    undone: card.undone,
    waitsForGM: waitsForGM(card),
    mayUndo: readable && !card.undone && changed && mayUndo(card, game.user),
  });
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

/** Draws a card into the element that Foundry made for its message, for this viewer. */
export async function renderCard(message: ChatMessage.Implementation, element: HTMLElement): Promise<void> {
  const card = cardOf(message);
  const view = VIEWS[message.type];
  const content = element.querySelector(".message-content");
  if (!card || !view || !content || !(mayRead(message) || awaitsUser(card))) return;
  // A card that its author edited into nonsense must not take the chat log down with it.
  content.innerHTML = await cardHtml(card, view).catch((error: unknown) => {
    console.warn(error);
    return renderTemplate("cards/unreadable", {});
  });
  announce(message, element);
  const old = document.querySelector(`[data-message-id="${message.id}"] .message-content:focus-within`);
  if (old) carryFocus(old, content, ".escala-card");
  for (const button of content.querySelectorAll<HTMLElement>("[data-escala], [data-rule]")) {
    button.addEventListener("click", (event) => {
      if (button.dataset.rule) void openRule(event, button);
      else void onClick(event, button, message);
    });
  }
}

/** How far back cards are drawn again when something that they show has changed. */
const RECENT_MESSAGES = 30;

export function refreshCards(stale: (card: CardModel) => boolean): void {
  for (const message of game.messages.contents.slice(-RECENT_MESSAGES)) {
    const card = cardOf(message);
    if (card && message.visible && stale(card)) void redrawMessage(message);
  }
}

/** Cards that wait show live odds, and whether a GM is there to answer. */
export function watchCards(): void {
  const waiting = (card: CardModel) => card.awaited.length > 0 || waitsForGM(card);
  Hooks.on("escala.rulesChanged", () => refreshCards(() => true));
  // A card is written before the creatures that it changes, so its buttons catch up with them afterwards.
  const changed = new Set<string>();
  const catchUp = foundry.utils.debounce(() => {
    const concerned = (uuid: string) => changed.has(uuid);
    refreshCards((card) => card.awaited.some(concerned) || card.defeats.some(({ fallen }) => concerned(fallen)));
    changed.clear();
  }, 20);
  const onChange = (actor: { uuid: string } | null) => actor && changed.add(actor.uuid) && catchUp();
  for (const hook of ["updateActor", "deleteActor"] as const)
    Hooks.on(hook, (actor: Actor.Implementation) => void onChange(actor));
  for (const hook of ["createActiveEffect", "deleteActiveEffect"] as const)
    Hooks.on(hook, ({ parent }: ActiveEffect.Implementation) => void onChange(parent));
  Hooks.on("deleteToken", ({ actor }) => void onChange(actor));
  Hooks.on("userConnected", () => refreshCards(() => true));
  Hooks.on("updateUser", () => game.users.activeGM || refreshCards(waiting));
}
