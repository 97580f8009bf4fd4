import type { Page } from "@playwright/test";
import { forceDice } from "./dice.ts";
import { weapon } from "./fight.ts";
import type { Table } from "./table.ts";
import { addCreature } from "./world.ts";

export interface Crowd {
  items: number;
  combatants: number;
  cards: number;
}

const ITEM_TYPES = ["weapon", "power", "skill", "trait", "gear"];

/** Ana hits the goblin beside her, and the card is finished. */
export async function plainAttack(gm: Page): Promise<void> {
  await gm.evaluate(async () => {
    const [ana, goblin] = game.combat.turns.map(({ actor }) => actor);
    await ana.items.getName("Axe").use({ fast: true, targets: [goblin] });
  });
}

/** Gives a condition to everyone in the fight but Ana. */
export function afflictAll(gm: Page, key: string, details: object): Promise<void> {
  return gm.evaluate(
    async ([status, escala]) => {
      const give = async ({ actor }) => (await actor.toggleStatusEffect(status)).update({ flags: { escala } });
      await Promise.all(game.combat.turns.slice(1).map(give));
    },
    [key, details],
  );
}

/** Presses Next Round, and waits until the last in the order has counted the round that ended. */
export function passRound(gm: Page): Promise<void> {
  return gm.evaluate(async () => {
    const { round, turns } = game.combat;
    const counted = new Promise((resolve) => {
      const hook = Hooks.on("escala.committed", () => {
        if (turns.at(-1).actor.system.ticked.round >= round) resolve(Hooks.off("escala.committed", hook));
      });
    });
    await game.combat.nextRound();
    await counted;
  });
}

/** The GM's tab on a long campaign in the middle of a fight, freshly loaded. Preview only. */
export async function crowdedTable(table: Table, { items, combatants, cards }: Crowd): Promise<Page> {
  const gm = await table.join("gm");
  const belongings = Array.from({ length: items - 1 }, (_, n) => ({ name: `Item ${n}`, type: ITEM_TYPES[n % 5] }));
  await addCreature(gm, {
    name: "Ana",
    player: gm,
    at: [0, 0],
    items: [weapon("Axe", { formula: "2d6" }), ...belongings],
  });
  await addCreature(gm, { name: "Goblin", at: [1, 0], system: { life: { max: 9999 } }, items: [weapon("Spear", {})] });
  await gm.evaluate(async (count) => {
    const { scene } = canvas;
    const goblin = scene.tokens.getName("Goblin").toObject();
    const at = (n) => ({ x: (n % 20) * scene.grid.size, y: Math.floor(2 + n / 20) * scene.grid.size });
    await scene.createEmbeddedDocuments(
      "Token",
      Array.from({ length: count - 2 }, (_, n) => ({ ...goblin, ...at(n) })),
    );
    const combat = await Combat.create({ scene: scene.id, active: true });
    const joining = scene.tokens.contents.map(({ id, actorId }, n) => ({
      tokenId: id,
      actorId,
      sceneId: scene.id,
      initiative: 999 - n,
    }));
    await combat.createEmbeddedDocuments("Combatant", joining);
    await combat.startCombat();
    // Enough actions that no attack is warned about.
    await game.actors
      .getName("Ana")
      .update({ system: { turn: { combat: combat.id, round: 1, grantedActions: 9999 } } });
  }, combatants);

  await forceDice(gm, [
    [20, 15],
    [20, 2],
  ]);
  await plainAttack(gm);
  const { _id, ...card } = await gm.evaluate(() => game.messages.contents.at(-1).toObject());
  await table.leave(gm);
  await table.driver.store({ ChatMessage: Array.from({ length: cards - 1 }, () => card) });
  return table.join("gm");
}
