import type { Locator, Page } from "@playwright/test";
import { caughtUp } from "./driver.ts";
import { expect } from "./expect.ts";

export interface CreatureOptions {
  name: string;
  /** The user who plays it, which makes it a character; without one it is an NPC. */
  player?: Page;
  scores?: Record<string, number>;
  system?: object;
  items?: object[];
  /** The square to put a token on, as [column, row]. */
  at?: [number, number];
  token?: object;
}

/** Creates a creature as the GM. Returns the UUID of its actor, which for an NPC on the map is the token's own. */
export async function addCreature(
  gm: Page,
  { player, scores = {}, system, ...rest }: CreatureOptions,
): Promise<string> {
  const owner = await player?.evaluate(() => game.user.id);
  const attributes = Object.fromEntries(Object.entries(scores).map(([key, value]) => [key, { value }]));
  const uuid = await gm.evaluate(
    async ({ name, items = [], at, token, ownerId, data }) => {
      const ownership = ownerId ? { default: 0, [ownerId]: 3 } : { default: 0 };
      const actor = await Actor.create({ name, type: ownerId ? "character" : "npc", system: data, items, ownership });
      if (!at) return actor.uuid;
      const [x, y] = at.map((square) => square * canvas.scene.grid.size);
      const source = (await actor.getTokenDocument({ x, y, ...token })).toObject();
      const [placed] = await canvas.scene.createEmbeddedDocuments("Token", [source]);
      return placed.actor.uuid;
    },
    { ...rest, ownerId: owner, data: { attributes, ...system } },
  );
  await player?.waitForFunction((id) => fromUuidSync(id), uuid);
  return uuid;
}

/** A token's width and height, by its id or its actor's UUID. */
export function squaresOf(page: Page, token: string): Promise<number[]> {
  return page.evaluate((id) => {
    const found = canvas.scene?.tokens.find((each) => each.id === id || each.actor?.uuid === id);
    return found ? [found.width, found.height] : [];
  }, token);
}

/** Starts a combat between creatures that have tokens, acting in the order given. */
export async function startFight(gm: Page, uuids: string[]): Promise<void> {
  await gm.evaluate(async (actors) => {
    const combat = await Combat.create({ scene: canvas.scene.id, active: true });
    const combatants = actors.map((uuid, index) => {
      const actor = fromUuidSync(uuid);
      const token = actor.token ?? actor.getActiveTokens(true, true)[0];
      return {
        actorId: actor.id,
        tokenId: token.id,
        sceneId: token.parent.id,
        initiative: 100 - index,
        hidden: token.hidden,
      };
    });
    await combat.createEmbeddedDocuments("Combatant", combatants);
    await combat.startCombat();
  }, uuids);
}

/** Makes these creatures' tokens the user's targets. */
export async function target(page: Page, ...uuids: string[]): Promise<void> {
  await caughtUp(page);
  await page.waitForFunction((actors) => actors.every((uuid) => fromUuidSync(uuid)?.getActiveTokens().length), uuids);
  await page.evaluate((actors) => {
    for (const token of Array.from(game.user.targets)) token.setTarget(false, { releaseOthers: false });
    for (const uuid of actors) fromUuidSync(uuid).getActiveTokens()[0].setTarget(true, { releaseOthers: false });
  }, uuids);
}

export function setSetting(gm: Page, key: string, value: unknown): Promise<void> {
  return gm.evaluate(([name, stored]) => game.settings.set("escala", name, stored).then(() => {}), [key, value]);
}

/** What play changes on a creature, as one tab sees it. */
export function stateOf(page: Page, uuid: string) {
  return page.evaluate((id) => {
    const { system, statuses, items, effects } = fromUuidSync(id);
    const { courage, money, exhaustion, motivation, mortality } = system;
    return {
      life: system.life.value,
      energy: system.energy.value,
      mana: system.mana.value,
      courage,
      money,
      exhaustion,
      motivation,
      mortality,
      conditions: [...statuses].toSorted((a, b) => a.localeCompare(b)),
      amounts: Object.fromEntries(
        effects.map((effect) => [[...effect.statuses][0] ?? effect.name, effect.flags.escala?.amount ?? null]),
      ),
      rounds: Object.fromEntries(
        effects.map((effect) => [[...effect.statuses][0] ?? effect.name, effect.flags.escala?.rounds ?? null]),
      ),
      wounds: system.wounds.map(({ kind, location }) => `${kind} ${location}`),
      items: items.map(({ name, system: item }) => `${item.quantity ?? 1} ${name}${item.broken ? " (broken)" : ""}`),
    };
  }, uuid);
}

export async function expectState(page: Page, uuid: string, state: Record<string, unknown>): Promise<void> {
  await expect.poll(() => stateOf(page, uuid)).toMatchObject(state);
}

/** Uses an item by name, as its button on the sheet does. It returns at once, since a dialog may open. */
export async function useItem(page: Page, uuid: string, name: string, options: object = { fast: true }): Promise<void> {
  await caughtUp(page);
  await page.evaluate(([id, item, how]) => void fromUuidSync(id).items.getName(item).use(how), [uuid, name, options]);
}

export function cards(page: Page): Locator {
  return page.locator("#sidebar .chat-log .escala-card");
}
