/** Fills a draft with things and money changing hands. */
import { rowsOf } from "../data/items/likeness.ts";
import { GearModel, isBelonging, isPhysical, itemsOf, WeaponModel } from "../data/items/models.ts";
import type { Phrase } from "../fight/notes.ts";
import { LIMITS } from "../rules/limits.ts";
import { splitMoney } from "../rules/trade.ts";
import {
  dealingOf,
  exchangeProblem,
  loadedFor,
  overloadBy,
  priceOf,
  splitProblem,
  type Exchange,
  type Goods,
  type Lot,
  type Split,
} from "../table/goods.ts";
import type { Draft } from "./draft.ts";
import { refuse } from "./refusal.ts";

type Holder = Actor.Implementation;

const MONEY_ICON = "systems/escala/icons/two-coins.svg";

/** Whether one of an actor's weapons names its ammunition by this id. */
function fires(actor: Holder, id: string): boolean {
  return itemsOf(actor, WeaponModel).some(({ ammunition }) => ammunition === id);
}

/** What counts by being worn arrives stowed, or a second suit of armour would count at once. */
function isWorn(model: Goods): boolean {
  const protects = model instanceof GearModel && model.protection + model.blockBonus > 0;
  return protects || model.parent.transferredEffects.length > 0;
}

function arriving(model: Goods, to: Holder, stowed: boolean): Item.Implementation {
  const { name, type } = model.parent;
  const changes = { name, type, system: { equipped: !stowed && !isWorn(model), ...loadedFor(to, model) } };
  return model.parent.clone(changes, { keepId: true });
}

/** A row that runs out goes, unless a weapon knows its shot by it. */
function takeOut(draft: Draft, from: Holder, { model, quantity }: Lot): void {
  const { id, name } = model.parent;
  const [item, held] = [id ?? "", model.quantity];
  if (quantity < held || fires(from, item))
    draft.change(from, { kind: "quantity", item, name, from: held, to: held - quantity });
  else draft.change(from, { kind: "possession", item, from: model.parent.toObject(), to: null });
}

/** Equal things join one row. */
function putIn(draft: Draft, { from, to, lots }: Pick<Exchange, "from" | "to" | "lots">, stowed = false): void {
  const counts = new Map<Item.Implementation, number>();
  for (const { model, quantity } of lots) {
    const thing = arriving(model, to, stowed);
    const twins = rowsOf(model.parent, from);
    const row = rowsOf(thing, to)[0] ?? [...counts.keys()].find(({ id }) => twins.some((twin) => twin.id === id));
    counts.set(row ?? thing, (counts.get(row ?? thing) ?? 0) + quantity);
  }
  let sort = Math.max(0, ...to.items.map((item) => item.sort));
  for (const [row, added] of counts) {
    const id = row.id ?? "";
    const held = row.actor === to && isPhysical(row.system) ? row.system.quantity : null;
    if ((held ?? 0) + added > LIMITS.number) refuse("Goods.tooMuch", { max: LIMITS.number });
    if (held !== null) {
      draft.change(to, { kind: "quantity", item: id, name: row.name, from: held, to: held + added });
      continue;
    }
    // Shot keeps the id by which a weapon knows it. Anything else gets one that no earlier row has had.
    const named = !to.items.has(id) && (fires(from, id) || fires(to, id));
    const source = { ...row.toObject(), sort: (sort += CONST.SORT_INTEGER_DENSITY) };
    Object.assign(source.system, { quantity: added });
    draft.change(to, { kind: "possession", item: named ? id : foundry.utils.randomID(), from: null, to: source });
  }
}

function movePurse(draft: Draft, from: Holder, to: Holder, amount: number): void {
  if (amount === 0) return;
  draft.addMoney(from, -amount);
  draft.addMoney(to, amount);
}

/** The card is about the first of the parties. What the GM moves among their own actors is whispered. */
function tell(draft: Draft, parties: [Holder, ...Holder[]], title: Phrase, img: string): void {
  const shared = !draft.sender.isGM || parties.some((actor) => actor.type === "character" || actor.hasPlayerOwner);
  draft.tell(parties[0], { title, img, rule: "goods" }, shared ? "public" : "gm");
}

function titleOf(exchange: Exchange): Phrase {
  const { lots, money } = exchange;
  const [dealing, [first]] = [dealingOf(exchange), lots];
  if (!first) return { key: `Goods.Title.${dealing === "give" ? "pay" : dealing}`, data: { what: money } };
  if (lots.length > 1 || money > 0) return { key: `Goods.Title.${dealing}`, terms: { what: "Goods.everything" } };
  const name = first.model.parent.name.slice(0, LIMITS.text);
  return { key: `Goods.Title.${dealing}`, data: { what: first.quantity > 1 ? `${first.quantity} × ${name}` : name } };
}

/** `agreed` is the price that the sender was shown, if they were shown one. */
export function draftExchange(draft: Draft, exchange: Exchange, agreed: number | null): void {
  const { from, to, lots, money } = exchange;
  const problem = exchangeProblem(draft.sender, exchange, draft.outlook);
  if (problem) refuse(problem.key, problem.data);
  const price = priceOf(exchange);
  if (agreed !== null && agreed !== price) refuse("Goods.priceChanged", { price });

  const fetched = ["take", "buy"].includes(dealingOf(exchange));
  tell(draft, fetched ? [to, from] : [from, to], titleOf(exchange), lots[0]?.model.parent.img ?? MONEY_ICON);
  for (const lot of lots) takeOut(draft, from, lot);
  putIn(draft, exchange);
  movePurse(draft, from, to, money - price);
  for (const { model } of to.type === "character" ? lots : [])
    if (isWorn(model) && rowsOf(model.parent, to).length === 0)
      draft.note(to, { key: "Goods.stowed", data: { name: model.parent.name.slice(0, LIMITS.text) }, secret: true });
  const overload = overloadBy(exchange);
  if (overload) draft.note(to, { key: "Goods.overloaded", data: overload, rule: "load", tone: "bad", secret: true });
}

/** A victor's spoils: one piece, even from a stack. */
export function draftRobbery(draft: Draft, from: Holder, to: Holder, id: string): void {
  const model = from.items.get(id)?.system;
  if (!isBelonging(model)) refuse("Request.itemGone");
  const lot = { model, quantity: 1 };
  putIn(draft, { from, to, lots: [lot] }, true);
  takeOut(draft, from, lot);
}

export function draftSplit(draft: Draft, split: Split): void {
  const { from, among, money } = split;
  const problem = splitProblem(draft.sender, split, draft.outlook);
  if (problem) refuse(problem.key, problem.data);
  const { each } = splitMoney(money, among.length);
  tell(draft, [from, ...among], { key: "Goods.Title.split", data: { each } }, MONEY_ICON);
  for (const actor of among) if (actor !== from) movePurse(draft, from, actor, each);
}
