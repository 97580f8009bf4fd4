import { exact } from "./arithmetic.ts";

/** Some pieces of one thing, and what one of them is worth. That may be less than a coin. */
export interface Priced {
  price: number;
  quantity: number;
}

const worth = ({ price, quantity }: Priced, percent: number) => exact((price * quantity * percent) / 100);

/** What a merchant asks. Money is whole, so the total is rounded up: nothing that has a price is free. */
export function buyingPrice(lot: Priced, percent = 100): number {
  return Math.ceil(worth(lot, percent));
}

/** What a merchant pays: half unless the GM says otherwise, with the total rounded down. */
export function sellingPrice(lot: Priced, percent = 50): number {
  return Math.floor(worth(lot, percent));
}

/** Equal shares, and what cannot be divided. */
export function splitMoney(money: number, among: number): { each: number; left: number } {
  return { each: Math.floor(money / among), left: money % among };
}
