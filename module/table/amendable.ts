/** The rolls on a card that can be put right, and who may. */
import { AttackCard } from "../data/cards/attack.ts";
import type { CardModel, Note } from "../data/cards/card.ts";
import { CheckCard, OpposedCard } from "../data/cards/check.ts";
import { RequestCard } from "../data/cards/request.ts";
import type { Side, ToldCheck } from "../fight/amendment.ts";
import { throwIn } from "../fight/attack/amend.ts";
import { attackModifiers, AttackOnTarget } from "../fight/attack/on-target.ts";
import { naturalOf } from "../fight/dice.ts";
import { defenceKey } from "../fight/notes.ts";
import { owns } from "../foundry/lookup.ts";
import { SYSTEM_ID } from "../foundry/system.ts";
import { sum } from "../rules/arithmetic.ts";
import { diceOf } from "../rules/dice.ts";
import { modifierTotal, type Modifier } from "../rules/modifiers.ts";
import { attackOn } from "./attacks.ts";
import { playOf } from "./cards.ts";

export interface Amendable {
  side: Side;
  target: number;
  /** The place in the cast of whoever it belongs to. */
  place: number;
  /** The text key of its name. */
  name: string;
  /** Null until it is rolled. */
  total: number | null;
  /** Only a check can be rolled twice. */
  isCheck: boolean;
  modifiers(): Modifier[];
}

/** The check that one of a card's cast rolled on it. */
export function checkOn(card: CardModel, place: number): ToldCheck | null {
  if (card instanceof CheckCard || card instanceof OpposedCard) {
    if (place === 0) return card.check;
    return card instanceof OpposedCard && place === 1 ? card.answer : null;
  }
  const { roll, value, modifiers = [] } = card.notes.find(({ about }) => about === place) ?? {};
  if (!(card instanceof RequestCard) || !roll || typeof value !== "number") return null;
  return { ...roll, total: value, modifiers, base: value - naturalOf(roll) - modifierTotal(modifiers) };
}

function attackerRolls({ declared, progress }: AttackCard, target: number): Amendable[] {
  const aim = declared.aims[target];
  const roll = (side: "attack" | "damage", name: string, own: Modifier[], all: Modifier[]): Amendable => {
    const rolled = progress[side];
    const total = rolled && rolled.total + modifierTotal(own);
    return { side, target, place: 0, name, total, isCheck: side === "attack", modifiers: () => all };
  };
  const { check, damage } = declared;
  const impact = aim?.damageModifiers ?? [];
  return [
    check && roll("attack", "Attack.title", aim?.modifiers ?? [], attackModifiers(declared, aim)),
    damage && roll("damage", "Attack.damage", impact, [...damage.modifiers, ...impact]),
  ].filter((side) => side !== null);
}

function defenderRoll(card: AttackCard, target: number, note: Note): Amendable[] {
  const thrown = throwIn(note);
  const side = thrown === "block" ? "defence" : thrown;
  if (side !== "defence" && side !== "resist") return [];
  const answer = card.progress.fates[target]?.[side === "defence" ? "first" : "second"];
  if (!answer) return [];
  const modifiers = () => {
    // A note keeps only those that counted.
    const on = AttackOnTarget.all(playOf(card), attackOn(card))[target];
    const open = on ? (thrown === "block" ? on.block(answer) : on.attempt(answer)).modifiers : [];
    return [...(note.modifiers ?? []), ...open.filter(({ enabled }) => !enabled)];
  };
  // A block's note tells what it stopped, which is never below 0.
  const { formula = "", faces = [] } = note.roll ?? {};
  const total = thrown === "block" ? sum(faces) + (diceOf(formula)?.bonus ?? 0) : Number(note.value);
  const name = defenceKey(card.ruleset, answer.defence);
  return [{ side, target, place: note.about, name, total, isCheck: thrown !== "block", modifiers }];
}

function attackRolls(card: AttackCard): Amendable[] {
  const { aims } = card.declared;
  if (aims.length === 0) return attackerRolls(card, 0);
  return aims.flatMap(({ place }, target) => {
    if (!card.actor(place)) return [];
    const own = card.notes.flatMap((note) => (note.about === place ? defenderRoll(card, target, note) : []));
    const result = { target, place, name: "Amend.result", total: null, isCheck: false, modifiers: () => [] };
    const landed = card.progress.fates[target]?.landing;
    return [...attackerRolls(card, target), ...own, ...(landed ? [{ ...result, side: "result" as const }] : [])];
  });
}

function rollsOn(card: CardModel): Amendable[] {
  if (card instanceof AttackCard) return attackRolls(card);
  return card.cast.flatMap((_, place): Amendable[] => {
    const check = checkOn(card, place);
    if (!check) return [];
    const { total, modifiers } = check;
    return [
      { side: "check", target: place, place, name: "Amend.check", total, isCheck: true, modifiers: () => modifiers },
    ];
  });
}

export function amendablesOf(card: CardModel): Amendable[] {
  return card.undone || card.lapsed ? [] : rollsOn(card);
}

/** The text key of why a user may not amend a roll; null if they may. */
export function barToAmending(card: CardModel, { side, place }: Amendable, user: User.Stored): string | null {
  if (user.isGM) return null;
  const fromNobody = card instanceof AttackCard && !card.declared.check;
  if (fromNobody ? card.playedBy !== user : !owns(user, card.actor(place))) return "Request.notYours";
  if (side === "result" || card.parent.blind) return "Request.gmOnly";
  return game.settings.get(SYSTEM_ID, "playersAmend") ? null : "Amend.turnedOff";
}
