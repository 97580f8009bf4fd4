/** The foot of the tracker: who holds up which cards of this fight, with the answers that this user can give. */
import { defendAtBest } from "../../actions/attack.ts";
import { react } from "../../actions/reactions.ts";
import { AttackCard } from "../../data/cards/attack.ts";
import { cardOf, type CardModel } from "../../data/cards/card.ts";
import { isCreature } from "../../data/creature.ts";
import { vitalsOf } from "../../data/vitals.ts";
import { redrawMessage, showChat } from "../../foundry/chat.ts";
import { formatList, t } from "../../foundry/i18n.ts";
import { onDemand } from "../../foundry/on-demand.ts";
import { renderTemplate } from "../../foundry/system.ts";
import { isDown } from "../../rules/defeat.ts";
import { groupBy } from "../../rules/groups.ts";
import { questionsView } from "../cards/attack-questions.ts";
import { attackView } from "../cards/attack-view.ts";
import { keepField, watchTyped } from "../cards/defence-form.ts";
import { nameOf } from "../cards/render.ts";
import { sightOf, type Sight } from "../cards/sight.ts";
import { isForMe, waitsOn, type Wait } from "../cards/waits.ts";
import { Panel } from "./panel.ts";

type Message = ChatMessage.Implementation;

interface Waiting extends Wait {
  card: CardModel;
  sight: Sight;
}

const MOST_NAMES = 3;

/** The cards that may be waiting, so that a drawing costs the same in a log of any length. */
const candidates = new Set<Message>();
/** A new attack has no question until its first request is carried out, and has not stalled for that. */
const starting = new WeakSet<Message>();

export function watchWaiting(redraw: () => void): void {
  const review = (message: Message) => {
    const waits = game.messages.has(message.id ?? "") && Boolean(cardOf(message)?.awaited.length);
    if (waits ? candidates.add(message) : candidates.delete(message)) redraw();
  };
  game.messages.forEach(review);
  Hooks.on("createChatMessage", (message) => {
    starting.add(message);
    review(message);
  });
  for (const hook of ["updateChatMessage", "deleteChatMessage"] as const) Hooks.on(hook, review);
  Hooks.on("userConnected", redraw);
  watchTyped(redraw);
}

/** In the order of the log. What to do with the fallen holds nobody up, so only whoever chooses is reminded. */
function waitingIn(combat: Combat.Implementation): Waiting[] {
  const cards = [...candidates].toSorted((a, b) => a.timestamp - b.timestamp).flatMap((each) => cardOf(each) ?? []);
  return cards
    .filter(({ fight }) => fight === combat.id)
    .flatMap((card) => {
      const sight = sightOf(card);
      const waits = waitsOn(card, sight).filter((wait) => {
        if (wait.kind === "stalled") return !starting.has(card.parent);
        if (wait.kind !== "victor" && wait.kind !== "rise") return true;
        const fallen = card.actor(wait.other);
        return isForMe(card, wait) && isCreature(fallen) && isDown(vitalsOf(fallen));
      });
      if (waits.length > 0) starting.delete(card.parent);
      return waits.map((wait) => ({ ...wait, card, sight }));
    });
}

const isMyDefence = ({ kind, answers }: Wait) => kind === "defence" && answers;

const isMyHelp = ({ offer, answers }: Wait) => offer?.offer.occasion === "before" && answers;

async function waitView(wait: Waiting) {
  const { kind, other, answers, target, card, sight } = wait;
  const offer = wait.offer && (await onDemand(import("../cards/offers.ts"))).offerView(card, sight, wait);
  const seen = target && sight.cast[target.on.target.place];
  const asked =
    answers && seen && card instanceof AttackCard && questionsView(card, target.on, target.index, sight, seen);
  const options = asked && kind === "defence" ? asked.options : [];
  return {
    message: card.parent.id,
    target: target?.index,
    stage: card instanceof AttackCard && card.progress.stage,
    text: offer?.reason || t(`Waiting.asks.${kind}`, { card: nameOf(card) ?? "", name: sight.cast[other]?.name ?? "" }),
    options: options.map((option) => ({
      ...option,
      hint: [option.chance, option.average, option.unpaid].filter(Boolean).join(" · "),
    })),
    offer,
    form: asked && kind === "defence" && asked.form,
    critical: asked && kind === "critical" && asked.critical,
    applies: answers && kind === "apply",
    rolls: answers && kind === "stalled",
  };
}

/** The others that one creature's questions are about, or else what they are. */
function summaryOf(waits: Waiting[]): string {
  const told = waits.map(({ card, sight, place, other }) => (other === place ? nameOf(card) : sight.cast[other]?.name));
  const names = [...new Set(told.flatMap((name) => name ?? []))];
  if (names.length <= MOST_NAMES) return formatList(names);
  return `${names.slice(0, MOST_NAMES - 1).join(", ")} ${t("Act.others", { count: names.length - MOST_NAMES + 1 })}`;
}

function typeDefence({ target: field }: Event): void {
  if (!(field instanceof HTMLInputElement || field instanceof HTMLSelectElement)) return;
  const { message = "", target } = field.closest<HTMLElement>(".defence-form")?.dataset ?? {};
  const card = cardOf(game.messages.get(message));
  if (!(card instanceof AttackCard)) return;
  keepField(card, Number(target), field);
  void redrawMessage(card.parent);
}

export class WaitingList {
  readonly #panel = new Panel("escala-waiting", (button, event) => this.#onClick(button, event));
  /** The creatures whose questions this user has opened or closed. */
  readonly #opened = new Map<string, boolean>();
  #combat: Combat.Implementation | null = null;

  constructor() {
    this.#panel.element.addEventListener("input", typeDefence);
  }

  /** Above Foundry's own footer, so that no row moves when something begins to wait. */
  draw(tracker: HTMLElement, combat: Combat.Implementation | null): Promise<void> {
    this.#combat = combat;
    const { element } = this.#panel;
    if (!tracker.contains(element)) tracker.querySelector('[data-application-part="footer"]')?.before(element);
    return this.#redraw();
  }

  #redraw(): Promise<void> {
    const waits = this.#combat ? waitingIn(this.#combat) : [];
    if (waits.length === 0) this.#opened.clear();
    return this.#panel.draw(
      waits.length > 0
        ? this.#view(waits).then((view) => renderTemplate("tracker/waiting", view))
        : Promise.resolve(""),
    );
  }

  async #view(waits: Waiting[]) {
    const groups = [
      ...groupBy(waits, ({ card, sight, place }) => (sight.cast[place]?.masked ? "" : (card.cast[place]?.uuid ?? ""))),
    ];
    const next = groups.find(([, own]) => own.some((wait) => wait.kind !== "victor" && isForMe(wait.card, wait)));
    return {
      count: waits.length,
      mayDefend: waits.some((wait) => isMyDefence(wait) || isMyHelp(wait)),
      groups: await Promise.all(
        groups.map(async ([key, own]) => {
          const { name, img } = own.map(({ sight, place }) => sight.cast[place])[0] ?? {};
          const open = this.#opened.get(key) ?? key === next?.[0];
          return {
            key,
            name,
            img,
            open,
            count: own.length,
            summary: summaryOf(own),
            waits: open && (await Promise.all(own.map(waitView))),
          };
        }),
      ),
    };
  }

  /** One card at a time, since each blow changes what the defender has left for the next. */
  async #defendAll(): Promise<void> {
    const waits = () => (this.#combat ? waitingIn(this.#combat) : []);
    for (const { card, offer } of waits().filter(isMyHelp))
      if (offer) await react({ card, index: offer.index, way: null });
    const cards = new Set(
      waits()
        .filter(isMyDefence)
        .map(({ card }) => card.parent),
    );
    for (const message of cards) {
      const card = cardOf(message);
      if (card instanceof AttackCard && card.awaited.length > 0) await defendAtBest({ card });
    }
  }

  #onClick(button: HTMLButtonElement, event: MouseEvent): unknown {
    const { group, wait, answer = "", message: id = "" } = button.dataset;
    if (group !== undefined) {
      this.#opened.set(group, button.getAttribute("aria-expanded") !== "true");
      return this.#redraw();
    }
    if (wait === "all") return this.#defendAll();
    const message = game.messages.get(id);
    const card = cardOf(message);
    const { index, way } = button.dataset;
    if (card && answer === "react") return react({ card, index: Number(index), way: way ? Number(way) : null });
    return wait === "show"
      ? showChat(message)
      : card instanceof AttackCard && attackView.actions?.[answer]?.(card, button, event);
  }
}
