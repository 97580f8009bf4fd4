import { attack, defence, weapon } from "./support/fight.ts";
import { expect, test } from "./support/index.ts";
import { addCreature } from "./support/world.ts";

test("a defence's button shows the exact chance and average of the blow @node", async ({ table }) => {
  const gm = await table.join("gm");
  const items = [weapon("Pike", { type: "piercing", formula: "100" })];
  const orc = await addCreature(gm, { name: "Orc", at: [2, 1], scores: { dexterity: 3 }, items });
  const ana = await addCreature(gm, { name: "Ana", at: [1, 1], scores: { agility: 5 }, system: { defence: "ask" } });
  const dodge = defence(await attack(gm, { by: orc, with: "Pike", at: [ana], dice: [] }), "dodge");

  // Of the 400 pairs of 1d20+3 and 1d20+5, the attack is higher in 153, and a natural 20 or a dodge of 1 adds 6.
  await expect(dodge.locator(".chance")).toContainText("39.75%");
  // Its 20 criticals deal 200, its one fumble 50, and the other 138 deal 100: 44.625.
  await expect(dodge.locator(".average")).toHaveText(/\b44\.6\s*$/);
});
