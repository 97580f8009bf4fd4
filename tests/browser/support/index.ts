export type { Locator, Page } from "@playwright/test";
export { forceDice, unusedDice } from "./dice.ts";
export type { Driver, UserName } from "./driver.ts";
export { expect } from "./expect.ts";
export { type Table, test } from "./table.ts";
