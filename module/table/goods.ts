/** Who may move which things and money, and on what terms. Dialogs and the committer both ask here. */
import { conditionsOf } from "../data/conditions.ts";
import { creature, isCreature } from "../data/creature.ts";
import { rowsOf } from "../data/items/likeness.ts";
import { ammunitionOf, isBelonging, WeaponModel, type GearModel } from "../data/items/models.ts";
import { holderOf, troveOf } from "../data/trove.ts";
import type { Phrase } from "../fight/notes.ts";
import { isHidden, owns } from "../foundry/lookup.ts";
import { SYSTEM_ID } from "../foundry/system.ts";
import type { Outlook } from "../foundry/whereabouts.ts";
import { exact, sum } from "../rules/arithmetic.ts";
import { isDefeated } from "../rules/conditions.ts";
import { LIMITS } from "../rules/limits.ts";
import { buyingPrice, sellingPrice, splitMoney } from "../rules/trade.ts";

type Holder = Actor.Implementation;
export type Goods = WeaponModel | GearModel;

export interface Lot {
  model: Goods;
  quantity: number;
}

/** Things and money on their way from one actor to another. */
export interface Exchange {
  from: Holder;
  to: Holder;
  lots: Lot[];
  money: number;
  /** No price is paid, though a merchant is party to it. */
  free: boolean;
}

export type Dealing = "give" | "put" | "take" | "buy" | "sell";

/** As stored: what an effect adds cannot be spent. */
export function moneyOf(actor: Holder): number {
  return holderOf(actor)?._source.money ?? 0;
}

export function goodsOf({ items }: Holder): Goods[] {
  return items.contents
    .toSorted((a, b) => a.sort - b.sort)
    .flatMap(({ system }): Goods[] => (isBelonging(system) ? [system] : []));
}

/** The fields that load a weapon with what its receiver has of its shot, where it knows that by an id. */
export function loadedFor(receiver: Holder, model: unknown): { ammunition?: string } {
  const shot = model instanceof WeaponModel ? ammunitionOf(model) : undefined;
  const byId = model instanceof WeaponModel && model.ammunition !== shot?.identifier;
  const ammunition = shot && byId && rowsOf(shot.parent, receiver)[0]?.id;
  return ammunition ? { ammunition } : {};
}

export function isMerchant(actor: Holder): boolean {
  return troveOf(actor)?.merchant ?? false;
}

export function isFallen(actor: Holder): boolean {
  return isCreature(actor) && isDefeated(conditionsOf(actor));
}

/** The GM's leave counts only while the creature is down. */
export function isSearchable(actor: Holder): boolean {
  return isFallen(actor) && actor.flags[SYSTEM_ID]?.searchable === true;
}

/** A chest that waits hidden on a map that nobody is looking at is hidden too. */
export function isConcealed(actor: Holder, outlook?: Outlook): boolean {
  const tokens = actor.token ? [] : actor.getDependentTokens({ linked: true });
  return isHidden(actor, outlook) || (tokens.length > 0 && tokens.every(({ hidden }) => hidden));
}

/** Whether a user may look through what an actor holds. A trove is open to whoever may see its sheet. */
export function isOpenTo(user: User.Stored, actor: Holder, outlook?: Outlook): boolean {
  if (owns(user, actor)) return true;
  const offered = troveOf(actor) ? actor.testUserPermission(user, "LIMITED") : isSearchable(actor);
  return offered && !isConcealed(actor, outlook);
}

function mayReach(user: User.Stored, actor: Holder, outlook?: Outlook): boolean {
  return isOpenTo(user, actor, outlook) || (isCreature(actor) && !isHidden(actor, outlook));
}

/** The share of a thing's price that a merchant pays, in hundredths. */
export function paysOf(merchant: Holder): number {
  return troveOf(merchant)?.pays ?? game.settings.get(SYSTEM_ID, "merchantsPay");
}

export function dealingOf({ from, to, lots, free }: Exchange): Dealing {
  const priced = lots.length > 0 && !free;
  if (priced && isMerchant(from) && isCreature(to)) return "buy";
  if (priced && isMerchant(to) && isCreature(from)) return "sell";
  if (!isMerchant(from) && (troveOf(from) || isFallen(from)) && !isMerchant(to)) return "take";
  return troveOf(to) && !isMerchant(to) ? "put" : "give";
}

export function askedFor(merchant: Holder, { model: { price }, quantity }: Lot): number {
  return buyingPrice({ price, quantity }, troveOf(merchant)?.asks);
}

export function offeredFor(merchant: Holder, { model: { price }, quantity }: Lot): number {
  return sellingPrice({ price, quantity }, paysOf(merchant));
}

/** What whoever gets the things pays for them. */
export function priceOf(exchange: Exchange): number {
  const { from, to, lots } = exchange;
  const dealing = dealingOf(exchange);
  if (dealing === "buy") return sum(lots.map((lot) => askedFor(from, lot)));
  return dealing === "sell" ? sum(lots.map((lot) => offeredFor(to, lot))) : 0;
}

/** What the receiver would carry, where things that weigh something take it over its limit. */
export function overloadBy({ to, lots }: Exchange): { weight: number; limit: number } | null {
  const added = sum(lots.map(({ model, quantity }) => model.weight * quantity));
  if (!isCreature(to) || added === 0) return null;
  const { carried, carry: limit } = creature(to).load;
  const weight = exact(carried + added);
  return weight > limit ? { weight, limit } : null;
}

function accessProblem(user: User.Stored, exchange: Exchange, outlook?: Outlook): Phrase | null {
  const { from, to, money } = exchange;
  const dealing = dealingOf(exchange);
  const takes = dealing === "take" && (owns(user, to) || troveOf(to));
  const buys = dealing === "buy" && money === 0;
  // A price comes out of the buyer's purse, so owning the merchant is not enough.
  if (dealing === "buy" && !owns(user, to)) return { key: "Request.notYours" };
  if (!owns(user, from) && !takes && !buys) return { key: "Request.notYours" };
  return isOpenTo(user, from, outlook) && mayReach(user, to, outlook) ? null : { key: "Goods.closed" };
}

function stockProblem({ model, quantity }: Lot): Phrase | null {
  const [{ name }, held] = [model.parent, model.quantity];
  if (!Number.isInteger(quantity) || quantity < 1) return { key: "Goods.badQuantity" };
  if (held === 0) return { key: "Goods.gone" };
  if (!isBelonging(model)) return { key: "Goods.notAThing", data: { name } };
  return quantity > held ? { key: "Goods.tooMany", data: { name, held, quantity } } : null;
}

function purseProblem(actor: Holder, change: number): Phrase | null {
  const held = moneyOf(actor);
  if (held + change > LIMITS.number) return { key: "Goods.tooMuch", data: { max: LIMITS.number } };
  const data = { name: (actor.token ?? actor).name, held, needed: -change };
  return held + change < 0 ? { key: "Goods.short", data } : null;
}

/** Why an exchange cannot be made, if it cannot. A full load is no reason: that is only warned of. */
export function exchangeProblem(user: User.Stored, exchange: Exchange, outlook?: Outlook): Phrase | null {
  const { from, to, lots, money } = exchange;
  const [problem] = [accessProblem(user, exchange, outlook), ...lots.map(stockProblem)].filter(Boolean);
  if (problem) return problem;
  if (from === to) return { key: "Goods.sameHolder" };
  if (lots.length === 0 && money === 0) return { key: "Goods.nothing" };
  if (dealingOf(exchange) === "sell" && paysOf(to) === 0) return { key: "Goods.buysNothing", data: { name: to.name } };
  const earned = priceOf(exchange) - money;
  return purseProblem(from, earned) ?? purseProblem(to, -earned);
}

/** Money from one purse in equal shares. Its own holder may be among those who get one. */
export interface Split {
  from: Holder;
  among: Holder[];
  money: number;
}

export function splitProblem(user: User.Stored, { from, among, money }: Split, outlook?: Outlook): Phrase | null {
  const shares = !isMerchant(from) && among.some((actor) => owns(user, actor));
  if (!owns(user, from) && !(shares && isOpenTo(user, from, outlook))) return { key: "Request.notYours" };
  if (!among.every((actor) => mayReach(user, actor, outlook))) return { key: "Goods.closed" };
  const others = among.filter((actor) => actor !== from);
  if (others.length === 0) return { key: "Goods.nobody" };
  const { each } = splitMoney(money, among.length);
  if (each === 0) return { key: "Goods.tooLittle", data: { count: among.length } };
  const problems = [purseProblem(from, -money), ...others.map((actor) => purseProblem(actor, each))];
  return problems.find(Boolean) ?? null;
}
