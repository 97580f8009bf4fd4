import type { Draft } from "../commit/draft.ts";
import type { Price } from "../data/cards/attack.ts";
import { ammunitionOf, isPhysical, PowerModel, WeaponModel } from "../data/items/models.ts";
import { payPower } from "../rules/motivation.ts";
import { spendTurn } from "../rules/turn.ts";
import type { Means } from "./attack/weaponry.ts";

export function priceOf(means: Means, free = false): Price {
  const price: Price = { action: "action", item: "", cost: { pool: "mana", amount: 0 }, free, spends: "" };
  if (typeof means === "string") return price;
  const item = means.parent.id ?? "";
  if (means instanceof PowerModel) return { ...price, item, action: means.action, cost: { ...means.cost } };
  return { ...price, item, spends: means instanceof WeaponModel ? (ammunitionOf(means)?.parent.id ?? "") : item };
}

/** Pays what the actor has. Whoever could not afford it was warned, and went on anyway. */
export function pay(draft: Draft, actor: Actor.Implementation, price: Price): void {
  const { turn } = draft.vitals(actor);
  const { action, item, cost, free, spends, at = turn } = price;
  // A defender who answers late must not cost the attacker the next round's action.
  const spent = at.combat === turn.combat && at.round === turn.round ? spendTurn(turn, action, item) : turn;
  draft.update(actor, (vitals) => payPower({ ...vitals, turn: spent }, cost, free));
  const stack = actor.items.get(spends)?.system;
  if (isPhysical(stack) && stack.quantity > 0) {
    draft.change(actor, {
      kind: "quantity",
      item: spends,
      name: stack.parent.name,
      from: stack.quantity,
      to: stack.quantity - 1,
    });
  }
}
