import fc from "fast-check";
import { expect, test } from "vitest";
import { buyingPrice, sellingPrice, splitMoney } from "../../module/rules/trade.ts";

test.each([
  [35, 1, 35, 17],
  [35, 2, 70, 35],
  [1, 1, 1, 0],
  [0, 5, 0, 0],
  [0.5, 10, 5, 2],
  [0.2, 1, 1, 0],
  [0.1, 30, 3, 1],
  [1.1, 100, 110, 55],
])("at %d, %d pieces cost %d and sell for %d", (price, quantity, bought, sold) => {
  expect([buyingPrice({ price, quantity }), sellingPrice({ price, quantity })]).toEqual([bought, sold]);
});

test("a merchant's own rates replace the usual ones", () => {
  const sword = { price: 15, quantity: 1 };
  expect([buyingPrice(sword, 150), sellingPrice(sword, 100), sellingPrice(sword, 0)]).toEqual([23, 15, 0]);
});

test("buying one by one and selling together never makes money, even at the full price", () => {
  const cents = fc.nat(100_000);
  const check = fc.property(cents, fc.integer({ min: 1, max: 500 }), (hundredths, quantity) => {
    const price = hundredths / 100;
    expect(sellingPrice({ price, quantity }, 100)).toBeLessThanOrEqual(quantity * buyingPrice({ price, quantity: 1 }));
  });
  fc.assert(check, { seed: 17 });
});

test.each([
  [10, 3, 3, 1],
  [12, 4, 3, 0],
  [2, 3, 0, 2],
])("%d among %d is %d each and %d left", (money, among, each, left) => {
  expect(splitMoney(money, among)).toEqual({ each, left });
});
