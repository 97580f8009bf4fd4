/** What fills the sheet of a chest or a merchant. */
import { isPhysical } from "../../data/items/models.ts";
import { troveOf } from "../../data/trove.ts";
import { formatNumber, notify, t } from "../../foundry/i18n.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { exact } from "../../rules/arithmetic.ts";
import { askedFor, goodsOf, isMerchant, isOpenTo, moneyOf, offeredFor, paysOf, type Goods } from "../../table/goods.ts";
import type { ActorContents } from "../sheets/actor-frame.ts";
import { receiveItem } from "../sheets/drops.ts";
import { editorView, update } from "../sheets/editing.ts";
import { fieldView, readField, shown, type Entry } from "../sheets/fields.ts";
import { customerOf, customerView, dealAt, goodsRow, itemAt, keepFresh, spoilsView } from "./counter.ts";
import { holderName } from "./parties.ts";

type Holder = Actor.Implementation;

const { LIMITED, NONE } = CONST.DOCUMENT_OWNERSHIP_LEVELS;

/** Its keeper also sees the rows that have run out, to stock them again. */
function stockRows(actor: Holder, editable: boolean) {
  const all = actor.items.contents.flatMap(({ system }): Goods[] => (isPhysical(system) ? [system] : []));
  const asks = troveOf(actor)?.asks ?? 100;
  const buyer = isMerchant(actor) && !actor.pack && customerOf(false);
  const isDear = (model: Goods) => buyer && askedFor(actor, { model, quantity: 1 }) > moneyOf(buyer);
  return (editable ? all : goodsOf(actor))
    .toSorted((a, b) => a.parent.name.localeCompare(b.parent.name, game.i18n.lang))
    .map((model) => ({
      ...goodsRow(model),
      price: isMerchant(actor) && formatNumber(exact((model.price * asks) / 100)),
      dear: buyer && isDear(model) && t("Goods.tooDear", { name: holderName(buyer) }),
      typedPrice: shown(model._source.price),
    }));
}

/** What the customer could sell to a merchant. */
function offersOf(merchant: Holder) {
  const customer = isMerchant(merchant) && paysOf(merchant) > 0 && customerOf(false);
  if (!customer) return null;
  const offerFor = (model: Goods) => {
    // What is worth less than a coin apiece is priced by the row.
    const quantity = offeredFor(merchant, { model, quantity: 1 }) > 0 ? 1 : model.quantity;
    const price = offeredFor(merchant, { model, quantity });
    return quantity > 1 ? t("Goods.forAll", { price }) : formatNumber(price);
  };
  const rows = goodsOf(customer).map((model) => ({ ...goodsRow(model), price: offerFor(model) }));
  return { uuid: customer.uuid, rows, title: t("Goods.sells", { percent: paysOf(merchant) }) };
}

function settingsOf(actor: Holder) {
  const pays = fieldView(actor, "pays", { placeholder: game.settings.get(SYSTEM_ID, "merchantsPay") });
  return {
    money: fieldView(actor, "money"),
    merchant: fieldView(actor, "merchant"),
    rates: isMerchant(actor) ? [fieldView(actor, "asks"), pays] : [],
    // Only a GM may change who sees an actor.
    access: game.user.isGM && { open: (actor.ownership.default ?? NONE) >= LIMITED },
  };
}

async function save(actor: Holder, entry: Entry): Promise<unknown> {
  const { change, item: id = "" } = entry.dataset;
  const item = actor.items.get(id);
  if (change === "open") return update(actor, { "ownership.default": entry.checked ? LIMITED : NONE });
  if (!change) return update(actor, { [entry.name]: readField(actor, entry) });
  const name = `system.${change}`;
  return item && update(item, { [name]: readField(item, { ...entry, name }) });
}

export const troveContents = {
  async context(actor, editable) {
    const merchant = isMerchant(actor);
    // One in a compendium is only looked at.
    const trades = !actor.pack && isOpenTo(game.user, actor);
    const stock = trades || actor.pack ? { ...spoilsView(actor), rows: stockRows(actor, editable) } : null;
    const offers = trades && offersOf(actor);
    return {
      tabs: ["stock", ...(offers ? ["offers"] : []), ...(editable ? ["description"] : [])],
      merchant,
      purse: moneyOf(actor),
      settings: editable && settingsOf(actor),
      description: stock && (await editorView(actor, "description")),
      customer: trades && customerView(false),
      stock,
      offers,
    };
  },
  save,
  act(actor, event, target) {
    if (event.button !== 0) return;
    void (target.dataset.action === "deleteItem" ? itemAt(target)?.deleteDialog() : dealAt(actor, target, false));
  },
  async receiveItem(sheet, event, item, create) {
    if (isPhysical(item.system)) return receiveItem(sheet, event, item, create);
    notify("warn", "Goods.notAThing", { name: item.name });
    return null;
  },
  keepFresh,
} satisfies ActorContents & { keepFresh: unknown };
