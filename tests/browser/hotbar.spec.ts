import { lastCard, power, weapon } from "./support/fight.ts";
import { expect, forceDice, type Locator, type Page, test } from "./support/index.ts";
import { itemRow, openSheet, updateDocument } from "./support/sheet.ts";
import { addCreature, expectState, target } from "./support/world.ts";

const AXE = weapon("Axe", { type: "cutting", formula: "7" }, { identifier: "axe" });
const SPARK = power("Spark", { damage: { type: "blunt", formula: "3" }, cost: { pool: "mana", amount: 2 } });
const DUMMY = { life: { value: 40, max: 40 }, defence: "block" };
const SHIFT = { modifiers: ["Shift"] };

async function dragToHotbar(source: Locator, number: number): Promise<Locator> {
  const page = source.page();
  const slot = page.locator(`#hotbar [data-slot="${number}"]`);
  await source.dragTo(slot);
  await page.waitForFunction((place) => game.macros.has(game.user.hotbar[place]), number);
  await expect(slot.locator("img")).toBeVisible();
  return slot;
}

function idOf(page: Page, actor: string, name: string): Promise<string> {
  return page.evaluate(([uuid, item]) => fromUuidSync(uuid).items.getName(item).uuid, [actor, name]);
}

test("a player drags an attribute to the hotbar: a click opens the dialog, and a Shift-click rolls @full", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const player = await table.join("player");
  const ana = await addCreature(gm, { name: "Ana", player, scores: { strength: 7 } });
  const strength = (await openSheet(player, ana)).locator('[data-action="rollAttribute"][data-attribute="strength"]');
  const slot = await dragToHotbar(strength, 1);
  await dragToHotbar(strength, 2);
  expect(await player.evaluate(() => game.macros.map(({ name }) => name))).toEqual(["Ana: Strength check"]);
  await table.driver.closeWindows(player);

  await forceDice(player, [
    [20, 11],
    [20, 3],
  ]);
  await slot.click();
  await player.locator(".escala-check-dialog [type=submit]").click();
  await expect(lastCard(gm).locator(".total")).toHaveText("18");
  await slot.click(SHIFT);
  await expect(lastCard(gm).locator(".total")).toHaveText("10");
});

test("hotbar macros find a weapon and a power after a rename, and a weapon that was replaced by its like @full", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const player = await table.join("player");
  const ana = await addCreature(gm, { name: "Ana", player, at: [1, 1], items: [AXE, SPARK] });
  const orc = await addCreature(gm, { name: "Orc", at: [2, 1], system: DUMMY });
  const sheet = await openSheet(player, ana);
  const [axe, spark] = [await dragToHotbar(itemRow(sheet, "Axe"), 1), await dragToHotbar(itemRow(sheet, "Spark"), 2)];
  await table.driver.closeWindows(player);
  await target(player, orc);

  // Each takes the other's name, so a macro that went by name would use the wrong one.
  const [axeId, sparkId] = [await idOf(player, ana, "Axe"), await idOf(player, ana, "Spark")];
  await updateDocument(player, axeId, { name: "Spark" });
  await updateDocument(player, sparkId, { name: "Axe" });
  await axe.click(SHIFT);
  await expectState(gm, orc, { life: 34 });
  await spark.click(SHIFT);
  await expectState(gm, orc, { life: 32 });
  await expectState(gm, ana, { mana: 8 });

  await player.evaluate(
    (uuid) =>
      fromUuidSync(uuid)
        .delete()
        .then(() => {}),
    axeId,
  );
  await axe.click(SHIFT);
  await expect(table.driver.notifications(player).last()).toContainText(/item/i);
  await player.evaluate(
    ([uuid, item]) =>
      fromUuidSync(uuid)
        .createEmbeddedDocuments("Item", [item])
        .then(() => {}),
    [ana, { ...AXE, name: "Machado" }],
  );
  await axe.click(SHIFT);
  await expectState(gm, orc, { life: 26 });
  await expect(lastCard(player).locator(".card-title")).toHaveText("Machado");
});

test("a macro made from one goblin acts for whichever copy is selected, and no name enters its script @full", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const name = "D'Ávila 3\" <b>& ${x}`";
  const first = await addCreature(gm, {
    name: "Goblin",
    at: [1, 1],
    items: [{ ...AXE, name, system: { ...AXE.system, identifier: name } }],
  });
  const second = await gm.evaluate(async (uuid) => {
    const source = { ...fromUuidSync(uuid).token.toObject(), name: "Second goblin", x: 400 };
    return (await canvas.scene.createEmbeddedDocuments("Token", [source]))[0].id;
  }, first);
  const slot = await dragToHotbar(itemRow(await openSheet(gm, first), name), 1);
  await table.driver.closeWindows(gm);
  const macro = await gm.evaluate(() => game.macros.contents[0].toObject());
  expect(macro.name).toBe(name);
  expect(macro.command).not.toContain("Ávila");

  await slot.click(SHIFT);
  await expect(lastCard(gm).locator(".card-subtitle")).toHaveText("Goblin");
  await table.driver.selectToken(gm, second);
  await slot.click(SHIFT);
  await expect(lastCard(gm).locator(".card-subtitle")).toHaveText("Second goblin");
  await expect(lastCard(gm).locator(".card-title")).toHaveText(name);
});
