import { split } from "../../actions/goods.ts";
import { party } from "../../data/party.ts";
import { t } from "../../foundry/i18n.ts";
import { splitMoney } from "../../rules/trade.ts";
import { dealingOf, exchangeProblem, moneyOf, splitProblem } from "../../table/goods.ts";
import { phrase } from "../cards/notes.ts";
import type { Answers } from "../dialogs/answers.ts";
import { ask } from "../dialogs/prompt.ts";
import { sendExchange } from "./give.ts";
import { companions, holderName, recipientsOf } from "./parties.ts";

type Holder = Actor.Implementation;

const SPLIT = "split";

function paying(from: Holder, to: Holder, money: number) {
  const deal = { from, to, lots: [], money, free: false };
  const dealing = dealingOf(deal);
  return {
    sharers: null,
    problem: exchangeProblem(game.user, deal),
    status: t("Goods.leaves", { name: holderName(from), left: moneyOf(from) - money }),
    confirm: t(`Goods.Button.${dealing === "give" ? "pay" : dealing}`),
    send: () => sendExchange(deal),
  };
}

function splitting(from: Holder, money: number, answers: Answers) {
  const [known, usual] = [companions(), party()];
  const ticked = (actor: Holder) => answers.ticked(`among-${actor.id}`, usual.includes(actor));
  const shares = { from, among: known.filter(ticked), money };
  const { each, left } = splitMoney(money, shares.among.length);
  return {
    sharers: known.map((actor) => ({ field: `among-${actor.id}`, name: holderName(actor), ticked: ticked(actor) })),
    problem: splitProblem(game.user, shares),
    status: t(left > 0 ? "Goods.eachAndLeft" : "Goods.each", { each, left, name: holderName(from) }),
    confirm: t("Goods.Button.split"),
    send: () => split(shares),
  };
}

export interface Payment {
  from: Holder;
  /** Without it, the dialog asks. */
  to?: Holder | typeof SPLIT;
  amount?: number;
}

/** Pays money to one actor, or splits it among the party. */
export async function promptPayment({ from, to: given, amount }: Payment): Promise<void> {
  const recipients = recipientsOf(from);
  const evaluate = (answers: Answers) => {
    const chosen = answers.text("to", recipients.usual?.uuid);
    const to = given ?? recipients.all.find(({ uuid }) => uuid === chosen) ?? SPLIT;
    const money = answers.number("amount", amount ?? null, { integer: true, min: 1 });
    const { problem, status, confirm, send, sharers } =
      to === SPLIT ? splitting(from, money ?? 0, answers) : paying(from, to, money ?? 0);
    const route = given && { from: holderName(from), to: given === SPLIT ? t("Goods.party") : holderName(given) };
    return {
      view: { route, groups: recipients.groups, amount, held: moneyOf(from), sharers },
      result: problem ? null : send,
      status: money === null ? t("Goods.howMuch") : problem ? phrase(problem) : status,
      confirm,
    };
  };
  const title = t(given === SPLIT ? "Goods.Ask.split" : given ? "Counter.money" : "Goods.Ask.pay");
  const send = await ask({ title, name: "payment", width: 360, evaluate });
  await send?.();
}
