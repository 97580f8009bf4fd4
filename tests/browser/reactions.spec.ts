import { faces, press } from "./support/combat.ts";
import { attack, cardOn, defence, power, weapon } from "./support/fight.ts";
import { expect, forceDice, test } from "./support/index.ts";
import { expectPresentable, LOOKS } from "./support/look.ts";
import { field, openSheet } from "./support/sheet.ts";
import { addCreature, expectState, startFight } from "./support/world.ts";

const SWORD = weapon("Espada", { formula: "4" });
const reaction = (name: string, step: string, benefit: string) =>
  power(name, { action: "reaction", use: "none", cost: { amount: 1 }, reaction: { step, benefit } });
const system = { life: { value: 20, max: 20 } };

for (const look of LOOKS)
  test(`a player lets a guard pass on the card, and strikes back from the tracker (${look.lang}, ${look.theme}) @full`, async ({
    table,
  }) => {
    const [gm, player] = [await table.join("gm", look), await table.join("player", look)];
    const ana = await addCreature(gm, {
      name: "Ana",
      player,
      at: [1, 1],
      system,
      items: [SWORD, reaction("Contra-ataque", "missed", "attack")],
    });
    const bia = await addCreature(gm, {
      name: "Bia",
      player,
      at: [1, 2],
      system,
      items: [reaction("Guarda-costas", "ally", "guard")],
    });
    const orc = await addCreature(gm, {
      name: "Orc",
      at: [2, 1],
      system: { ...system, defence: "dodge" },
      items: [SWORD],
    });
    await startFight(gm, [orc, ana, bia]);
    await attack(gm, { by: orc, with: "Espada", at: [ana], dice: faces("d20: 2 15 15 2") });
    const card = cardOn(player, await gm.evaluate(() => game.messages.contents.at(-1).id));
    await press(table, defence(card, "dodge"));
    await expect(defence(card, "dodge")).toHaveCount(0);
    await expectPresentable(card);
    await card.locator('.offer [data-way=""]').click();

    await table.driver.openSidebar(player, "combat");
    const list = player.locator("#sidebar .escala-waiting");
    await expect(list.locator('[data-way="0"]')).toContainText("Contra-ataque (Espada)");
    await expectPresentable(list);
    await list.locator('[data-way="0"]').click();
    await expectState(gm, orc, { life: 16 });
    await expect(list).toBeHidden();
  });

test("the item sheet offers what each trigger can do, and says it @node", async ({ table }) => {
  const gm = await table.join("gm");
  const uuid = await gm.evaluate(async (data) => (await Item.create(data)).uuid, reaction("Trick", "dodge", "success"));
  const sheet = await openSheet(gm, uuid);
  await field(sheet, "reaction.step").selectOption("leaves");
  await expect(field(sheet, "reaction.benefit").locator("option")).toHaveText(["An attack"]);
  await expect(sheet).toContainText(
    "once a round, as a reaction when a foe leaves its reach, strikes that foe with a weapon in hand.",
  );
  await field(sheet, "reaction.step").selectOption("ally");
  await expect(sheet).toContainText("when an ally within reach is attacked, makes their dodge succeed.");
  await sheet.locator('[data-extra="uses"]').click();
  await field(sheet, "uses.per").selectOption("fight");
  await expect(sheet.locator(".says")).toContainText("once a fight, as a reaction");
});

test("the best defence for all lets an ally's help pass @node", async ({ table }) => {
  const gm = await table.join("gm");
  const asked = { ...system, defence: "ask" };
  const orc = await addCreature(gm, { name: "Orc", at: [1, 1], system: { ...system, defence: "dodge" } });
  const imp = await addCreature(gm, {
    name: "Imp",
    at: [1, 2],
    system: asked,
    items: [reaction("Guard", "ally", "guard")],
  });
  const ana = await addCreature(gm, { name: "Ana", player: await table.join("player"), at: [2, 1], items: [SWORD] });
  await startFight(gm, [ana, orc, imp]);
  await attack(gm, { by: ana, with: "Espada", at: [orc], dice: [] });
  await table.driver.openSidebar(gm, "combat");
  await expect(gm.locator("#sidebar .escala-waiting .asks")).toHaveText(["Ana attacks Orc."]);
  await forceDice(gm, faces("d20: 15 2"));
  await gm.locator('#sidebar [data-wait="all"]').click();
  await expectState(gm, orc, { life: 16 });
});
