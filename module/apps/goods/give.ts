import { exchange } from "../../actions/goods.ts";
import type { Result } from "../../commit/requests.ts";
import { notify, t } from "../../foundry/i18n.ts";
import {
  dealingOf,
  exchangeProblem,
  goodsOf,
  isMerchant,
  moneyOf,
  overloadBy,
  priceOf,
  type Exchange,
  type Goods,
} from "../../table/goods.ts";
import { phrase } from "../cards/notes.ts";
import type { Answers } from "../dialogs/answers.ts";
import { ask, confirmAnyway, type Warning } from "../dialogs/prompt.ts";
import { maySeeNumbers } from "../secrets.ts";
import { holderName, recipientsOf } from "./parties.ts";

type Holder = Actor.Implementation;

/** The committer refuses it if `price` is no longer the price. */
export function sendExchange(deal: Exchange, price = priceOf(deal)): Promise<Result> {
  const { lots, ...rest } = deal;
  const things = lots.map(({ model, quantity }) => ({ id: model.parent.id ?? "", quantity }));
  return exchange({ ...rest, things, price });
}

function loadWarnings(deal: Exchange): Warning[] {
  const overload = maySeeNumbers(deal.to) && overloadBy(deal);
  return overload ? [{ text: t("Goods.wouldOverload", { name: holderName(deal.to), ...overload }), rule: "load" }] : [];
}

/** A price is rounded down, so a cheap thing or two may fetch nothing. */
function saleWarnings(deal: Exchange): Warning[] {
  const forNothing = dealingOf(deal) === "sell" && priceOf(deal) === 0;
  return forNothing ? [{ text: t("Goods.worthless", { name: holderName(deal.to) }), rule: "goods" }] : [];
}

/** What a trade leaves in the customer's purse. */
function billOf(deal: Exchange) {
  const [dealing, price] = [dealingOf(deal), priceOf(deal)];
  if (dealing !== "buy" && dealing !== "sell") return null;
  const customer = dealing === "buy" ? deal.to : deal.from;
  const before = moneyOf(customer);
  return { price, name: holderName(customer), before, after: before + (dealing === "buy" ? -price : price) };
}

export interface Handover {
  from: Holder;
  /** Whichever is left out is asked for. */
  to?: Holder;
  thing?: Goods;
}

/** Gives, takes, buys or sells one thing. It asks nothing where there is one piece, no price and nothing to warn of. */
export async function promptHandover({ from, to: given, thing }: Handover): Promise<void> {
  const things = thing ? [thing] : goodsOf(from);
  const recipients = given ? { all: [given], usual: given, groups: [] } : recipientsOf(from);
  const [{ usual }, [first]] = [recipients, things];
  if (!first) return notify("info", "Goods.emptyHanded", { name: holderName(from) });
  if (!usual) return notify("info", "Goods.nobody");
  const dealOf = (to: Holder, model: Goods, quantity: number, free = false): Exchange => ({
    from,
    to,
    lots: [{ model, quantity }],
    money: 0,
    free,
  });
  const opening = dealOf(usual, first, 1);
  const usualQuantity = thing && dealingOf(opening) === "take" ? first.quantity : 1;

  // The form is worked out once more as it is sent, by when the price may not be the one on its button.
  let shown = { choice: "", price: 0 };

  const evaluate = (answers: Answers) => {
    const to = recipients.all.find(({ uuid }) => uuid === answers.text("to")) ?? usual;
    const chosen = things.find(({ parent }) => parent.id === answers.text("thing")) ?? first;
    // Someone else may have taken some while the dialog was open.
    const model = goodsOf(from).find(({ parent }) => parent.id === chosen.parent.id);
    const quantity = answers.number("quantity", usualQuantity, { integer: true }) ?? 0;
    const mayWaive = game.user.isGM && (isMerchant(from) || isMerchant(to));
    const deal = dealOf(to, model ?? chosen, quantity, mayWaive && answers.ticked("free"));
    const problem = model ? exchangeProblem(game.user, deal) : { key: "Goods.gone" };
    const [warnings, bill] = problem ? [[], null] : [[...loadWarnings(deal), ...saleWarnings(deal)], billOf(deal)];
    const [price, choice] = [priceOf(deal), [to.uuid, chosen.parent.id, quantity, deal.free].join()];
    const agreed = shown.choice === choice ? shown.price : price;
    shown = { choice, price };
    const verb = t(`Goods.${problem ? "Ask" : "Button"}.${dealingOf(deal)}`, { price });
    return {
      view: {
        thing: thing?.parent,
        things: things.map(({ parent: { id, name }, quantity: held }) => ({ id, name, held })),
        groups: recipients.groups,
        route: given && { from: holderName(from), to: holderName(given) },
        quantity: usualQuantity,
        held: model?.quantity ?? 0,
        mayWaive,
        free: deal.free,
        bill,
        warnings,
      },
      result: problem ? null : () => sendExchange(deal, agreed),
      doubtful: warnings.length > 0 || bill !== null,
      status: problem ? phrase(problem) : "",
      confirm: warnings.length > 0 ? t("Goods.anyway", { verb }) : verb,
    };
  };
  const title = t(`Goods.Ask.${given ? dealingOf(opening) : "give"}`);
  const send = await ask({ title, name: "handover", width: 360, evaluate }, Boolean(given) && thing?.quantity === 1);
  await send?.();
}

/** All the things and money of a chest or one of the fallen, on one card. */
export async function takeEverything(from: Holder, to: Holder): Promise<void> {
  const lots = goodsOf(from).map((model) => ({ model, quantity: model.quantity }));
  const deal = { from, to, lots, money: moneyOf(from), free: false };
  if (await confirmAnyway(loadWarnings(deal))) await sendExchange(deal);
}
