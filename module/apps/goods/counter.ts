/** What a trove's sheet and the loot window share: whom the user acts for, rows of goods, and their buttons. */
import { creature, isCreature } from "../../data/creature.ts";
import { isPhysical } from "../../data/items/models.ts";
import { stash } from "../../data/trove.ts";
import { notify, t } from "../../foundry/i18n.ts";
import { actorOf, selectedActors } from "../../foundry/lookup.ts";
import { openSheet } from "../../foundry/open-sheet.ts";
import { goodsOf, isOpenTo, moneyOf, type Goods } from "../../table/goods.ts";
import { itemFacts } from "../sheets/item-summary.ts";
import { promptHandover, takeEverything } from "./give.ts";
import { companions, holderName } from "./parties.ts";
import { promptPayment } from "./pay.ts";

type Holder = Actor.Implementation;
type Window = foundry.applications.api.ApplicationV2.Any;

/** The UUID of whoever the user last chose to act for, in any of these windows. */
let chosen = "";

/** A window that is opened from a character's sheet acts for that character. */
export function actFor({ uuid }: Holder): void {
  chosen = uuid;
}

function customers(withStash: boolean): Holder[] {
  const own = game.actors.filter((actor) => isCreature(actor) && actor.isOwner && !game.user.isGM);
  const shared = withStash && stash();
  const all = [...companions().filter(({ isOwner }) => isOwner), ...own];
  return [...new Set(shared && isOpenTo(game.user, shared) ? [...all, shared] : all)];
}

/** `withStash` lets things go straight to the party's stash. */
export function customerOf(withStash: boolean): Holder | undefined {
  const all = customers(withStash);
  return all.find(({ uuid }) => uuid === chosen) ?? selectedActors().find((actor) => all.includes(actor)) ?? all[0];
}

/** The context of the `customer` partial. */
export function customerView(withStash: boolean) {
  const customer = customerOf(withStash);
  if (!customer) return null;
  const load = isCreature(customer) && creature(customer).load;
  return {
    options: customers(withStash).map((actor) => ({
      uuid: actor.uuid,
      name: holderName(actor),
      chosen: actor === customer,
    })),
    name: holderName(customer),
    money: moneyOf(customer),
    load: load && t("Goods.load", { weight: load.carried, limit: load.carry }),
    over: load && load.carried > load.carry,
  };
}

/** A row of the `goods` partial. */
export function goodsRow({ parent: item, quantity, weight, broken }: Goods) {
  const { id, name, img } = item;
  const facts = [broken && t("Goods.broken"), ...itemFacts(item), weight > 0 && t("Sheet.kg", { weight })];
  const readable = item.testUserPermission(game.user, "LIMITED");
  return { id, name, img, quantity, readable, facts: facts.filter(Boolean).join(" · ") };
}

/** What can be taken from a chest or one of the fallen: the context of the `goods` partial. */
export function spoilsView(actor: Holder) {
  const [rows, money] = [goodsOf(actor).map(goodsRow), moneyOf(actor)];
  return { uuid: actor.uuid, rows, money, anything: rows.length > 0 || money > 0 };
}

export function itemAt(target: HTMLElement): Item.Implementation | undefined {
  const holder = actorOf(target.closest<HTMLElement>("[data-holder]")?.dataset.holder ?? "");
  return holder?.items.get(target.closest<HTMLElement>("[data-item-id]")?.dataset.itemId ?? "");
}

/** Does what a button of the `goods` partial asks of `holder`. */
export async function dealAt(holder: Holder, target: HTMLElement, withStash: boolean): Promise<void> {
  const { action = "" } = target.dataset;
  const item = itemAt(target);
  const thing = item && isPhysical(item.system) ? item.system : undefined;
  if (action === "editItem") return openSheet(item);
  if (action === "splitMoney") return promptPayment({ from: holder, to: "split", amount: moneyOf(holder) });
  const deals: Record<string, (customer: Holder) => Promise<void>> = {
    take: (to) => promptHandover({ from: holder, to, thing }),
    takeMoney: (to) => promptPayment({ from: holder, to, amount: moneyOf(holder) }),
    takeAll: (to) => takeEverything(holder, to),
    put: (from) => promptHandover({ from, to: holder, thing }),
    putMoney: (from) => promptPayment({ from, to: holder }),
  };
  const customer = customerOf(withStash);
  if (!customer && action in deals) notify("warn", "Goods.noCustomer");
  if (customer) await deals[action]?.(customer);
}

const open = new Set<Window>();

const redrawAll = foundry.utils.debounce(() => {
  for (const window of open) {
    if (window.rendered) void window.render();
    else open.delete(window);
  }
}, 20);

/** These windows show several actors, so they follow any change to one, and the user's choice of customer. */
export function keepFresh(window: Window): void {
  open.add(window);
  window.element.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLSelectElement) || target.dataset.change !== "customer") return;
    chosen = target.value;
    redrawAll();
  });
}

for (const hook of [
  "canvasReady",
  "createActiveEffect",
  "createItem",
  "createToken",
  "deleteActiveEffect",
  "deleteActor",
  "deleteItem",
  "deleteToken",
  "updateActor",
  "updateCombatant",
  "updateItem",
  "updateToken",
  "escala.rulesChanged",
] as const)
  Hooks.on(hook, () => redrawAll());
