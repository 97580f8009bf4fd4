export { expect, type Locator, type Page } from "@playwright/test";
export { forceDice, unusedDice } from "./dice.ts";
export type { Driver, UserName } from "./driver.ts";
export { type Table, test } from "./table.ts";
