import type { Locator, Page } from "@playwright/test";
import { expect } from "./expect.ts";
import { forceDice } from "./dice.ts";
import { cards, target, useItem } from "./world.ts";

export function weapon(name: string, damage: object, system: object = {}): object {
  return { name, type: "weapon", system: { damage, ...system } };
}

export function power(name: string, system: object, effects: object[] = []): object {
  return { name, type: "power", system, effects };
}

interface Blow {
  /** The tab that attacks; the GM's, if left out. */
  from?: Page;
  by: string;
  with: string;
  at: string[];
  /** Procedures are rolled on the GM's tab. */
  dice: [faces: number, face: number][];
  options?: object;
}

/** Attacks without the dialog, and returns the new card as the attacker sees it. */
export async function attack(gm: Page, blow: Blow): Promise<Locator> {
  const page = blow.from ?? gm;
  await forceDice(gm, blow.dice);
  await target(page, ...blow.at);
  const before = await page.evaluate(() => game.messages.size);
  await useItem(page, blow.by, blow.with, { fast: true, ...blow.options });
  const id = await page.waitForFunction(
    (size) => game.messages.contents.slice(size).find(({ type }) => type === "attack")?.id,
    before,
  );
  const card = cardOn(page, await id.jsonValue());
  await expect(card).toBeVisible();
  return card;
}

export function cardOn(page: Page, id: string): Locator {
  return page.locator(`#sidebar .chat-log [data-message-id="${id}"] .escala-card`);
}

export function lastCard(page: Page): Locator {
  return cards(page).last();
}

export function defence(card: Locator, name: string): Locator {
  return card.locator(`[data-escala="defend"][data-defence="${name}"][data-reaction=""]`);
}

export function line(card: Locator, key: string): Locator {
  return card.locator(`[data-line="${key}"] > .value`);
}
