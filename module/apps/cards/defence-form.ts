/** What this viewer has unticked and typed for defences that are not sent yet. It outlives the card's redrawing. */
import type { AttackCard } from "../../data/cards/attack.ts";
import { isOneOf } from "../../rules/arithmetic.ts";
import { TWICE } from "../../rules/modifiers.ts";
import { readNumber } from "../dialogs/answers.ts";

const unticked = new Map<string, string[]>();
const typed = new Map<string, Record<string, string>>();
const watchers: (() => void)[] = [];

const keyOf = (card: AttackCard, target: number) => `${card.parent.id} ${target}`;
/** A bonus to dodge is no bonus to resist. */
const stepOf = (card: AttackCard, target: number) => `${keyOf(card, target)} ${card.progress.stage}`;

export function defenceForm(card: AttackCard, target: number) {
  const { bonus: text = "", twice } = typed.get(stepOf(card, target)) ?? {};
  const bonus = text.trim() ? readNumber(text.trim(), { integer: true }) : 0;
  return {
    off: unticked.get(keyOf(card, target)) ?? [],
    text,
    bonus: typeof bonus === "number" ? bonus : 0,
    twice: isOneOf(TWICE, twice) ? twice : null,
    problem: typeof bonus === "string" ? bonus : null,
  };
}

export function toggleTick(card: AttackCard, target: number, id: string): void {
  const { off } = defenceForm(card, target);
  unticked.set(keyOf(card, target), off.includes(id) ? off.filter((other) => other !== id) : [...off, id]);
}

/** Keeps what a field of the `defence-form` partial holds, and marks a bonus that cannot be read. */
export function keepField(card: AttackCard, target: number, field: HTMLInputElement | HTMLSelectElement): void {
  const step = stepOf(card, target);
  typed.set(step, { ...typed.get(step), [field.dataset.field ?? ""]: field.value });
  if (field instanceof HTMLInputElement) field.ariaInvalid = String(defenceForm(card, target).problem !== null);
  for (const watcher of watchers) watcher();
}

/** The card and the tracker show the same form. */
export function watchTyped(watcher: () => void): void {
  watchers.push(watcher);
}
