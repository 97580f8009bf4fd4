/** The parts of a card that say what happened, as against how it was worked out. */
const RESULTS = ".who, .result, .side, .verdict, .notice, [data-line]";
const WORKINGS = "button, .detail, .side .ledger";
/** Screen readers need an addition to stay a while; then it only clutters the page. */
const KEPT_MS = 10_000;

/** Messages that have just been posted or changed. Old ones are drawn too, on load and on scrolling back. */
const fresh = new WeakSet<object>();
const told = new WeakMap<object, string[]>();
let region: HTMLElement | undefined;

function wordsOf(card: Element, selector: string): string[] {
  return [...card.querySelectorAll(selector)]
    .map((part) => part.textContent.replace(/\s+/g, " ").trim())
    .filter(Boolean);
}

/** Tells screen readers what is new on a card, from what this viewer was shown of it. */
export function announce(message: ChatMessage.Implementation, element: HTMLElement): void {
  const card = element.querySelector(".escala-card")?.cloneNode(true) as Element | undefined;
  if (!card) return;
  for (const part of card.querySelectorAll(WORKINGS)) part.remove();
  for (const part of card.querySelectorAll("span, strong")) part.append(" ");
  const before = told.get(message);
  // Each result goes with the name above it, since two targets can have the same one.
  const sections = [card, ...card.querySelectorAll(".card-section")];
  for (const section of sections.slice(1)) section.remove();
  const results = sections.map((section) => wordsOf(section, RESULTS).join(". ")).filter(Boolean);
  told.set(message, results);
  const news = results.filter((result) => !before?.includes(result));
  if (!fresh.delete(message) || (before && news.length === 0)) return;
  const line = document.createElement("p");
  line.textContent = [...wordsOf(card, ".card-subtitle"), ...wordsOf(card, ".card-title"), ...news].join(". ");
  region?.append(line);
  setTimeout(() => line.remove(), KEPT_MS);
}

export function startAnnouncer(): void {
  region = document.body.appendChild(document.createElement("div"));
  Object.assign(region, { id: "escala-announcer", role: "log", ariaLive: "polite" });
  Hooks.on("createChatMessage", (message) => void fresh.add(message));
  Hooks.on("updateChatMessage", (message) => void fresh.add(message));
}
