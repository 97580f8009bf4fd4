import { weapon } from "./support/fight.ts";
import { expect, type Locator, test } from "./support/index.ts";
import {
  addEffect,
  effectOn,
  enter,
  expectStored,
  field,
  itemRow,
  openSheet,
  openTab,
  updateDocument,
} from "./support/sheet.ts";
import { addCreature, expectState, setSetting } from "./support/world.ts";

const gear = (name: string, system: object) => ({ name, type: "gear", system });

/** Drops an actor's item on a sheet, with Alt held, which copies it. */
function drop(sheet: Locator, owner: string, name: string, times = 1): Promise<void> {
  return sheet.evaluate(
    (element, [uuid, item, count]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.setData("text/plain", JSON.stringify(fromUuidSync(uuid).items.getName(item).toDragData()));
      const copying = { dataTransfer, bubbles: true, altKey: true };
      for (let n = 0; n < count; n++) element.dispatchEvent(new DragEvent("drop", copying));
    },
    [owner, name, times],
  );
}

test("a player's units, thousands, changes and blanks are read as they were meant @node", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player");
  const items = [gear("Arrows", { quantity: 20, weight: 0.5 })];
  const ana = await addCreature(gm, { name: "Ana", player, items, scores: { strength: 9 } });
  const sheet = await openSheet(player, ana);
  const told = (text: string) =>
    expect(table.driver.notifications(player).filter({ hasText: text })).not.toHaveCount(0);

  await enter(field(sheet, "height"), "1,62 m");
  await expectStored(gm, ana, "height", 1.62);
  await enter(field(sheet, "height"), "185");
  const question = player.locator(".escala-height-dialog");
  await expect(question).toContainText("Is 185 in centimetres?");
  await enter(field(sheet, "money"), "1.000");
  await expectStored(gm, ana, "money", 1000);
  await question.locator("[type=submit]").click();
  await expectStored(gm, ana, "height", 1.85);

  await enter(field(sheet, "life.max"), "+10");
  await expectState(gm, ana, { life: 20 });
  const quantity = itemRow(await openTab(sheet, "gear"), "Arrows").locator("input");
  await enter(quantity, "+5");
  await expect(quantity).toHaveValue("25");
  for (const [input, typed, why, kept] of [
    [field(sheet, "money"), "", "cannot be blank", "1000"],
    [field(sheet, "attributes.strength.value"), "", "cannot be blank", "9"],
    [quantity, "", "cannot be blank", "25"],
    [quantity, "-30", "would make it −5", "25"],
    [field(sheet, "height"), "80 kg", "Use m, cm", "1.85"],
  ] as const) {
    await enter(input, typed);
    await told(why);
    await expect(input).toHaveValue(kept);
  }

  await addEffect(gm, ana, { ...effectOn("strength", 2), name: "Typo" });
  await addEffect(gm, ana, { ...effectOn("size", "large"), name: "Swell" });
  await addEffect(gm, ana, effectOn("stride", 2, 0));
  await addEffect(gm, ana, effectOn("attributes.charisma.value", 2));
  await addEffect(gm, ana, effectOn("bonuses.attack", "1d4"));
  await expect((await openTab(sheet, "effects")).locator(".row.idle .problem")).toHaveText([
    "Does nothing: a creature has no value called “system.strength”.",
    "Does nothing to Size: it can only be overridden.",
    "Does nothing to Stride without a module: its mode is Custom.",
    "Does nothing: these rules do not use Charisma.",
    "Does nothing to Attack: “1d4” is not a number or a sum of numbers.",
  ]);

  await setSetting(gm, "ruleset", "battle");
  await expect(field(sheet, "attributes.strength.value")).toHaveValue("+1");
  await enter(field(sheet, "attributes.strength.value"), "+2");
  await expectStored(gm, ana, "attributes.strength.value", 14);

  await player.evaluate((uuid) => void fromUuidSync(uuid).lift(fromUuidSync(uuid).items.getName("Arrows")), ana);
  await expect(player.locator('.escala-lift-dialog [name="burden"] [selected]')).toHaveText("25 × Arrows (12.5 kg)");
});

test("equal things stack, a skill is added twice only if asked, and a sling keeps its stones @full", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const [stones, pebbles] = ["stonesOfAna00000", "pebblesOfAna0000"];
  const ana = await addCreature(gm, {
    name: "Ana",
    items: [
      { ...gear("Stones", { quantity: 10 }), _id: stones },
      { ...gear("Pebbles", { quantity: 4 }), _id: pebbles },
      weapon("Sling", {}, { ammunition: stones }),
      weapon("Catapult", {}, { ammunition: pebbles }),
      { name: "Stealth", type: "skill" },
    ],
  });
  const bia = await addCreature(gm, { name: "Bia", items: [gear("Pebbles", { quantity: 1 })] });
  const sheet = await openSheet(gm, bia);

  await drop(sheet, ana, "Sling");
  await itemRow(sheet, "Sling").locator('[data-action="editItem"]').click();
  const loaded = field(gm.locator(".escala-item"), "ammunition").locator(":checked");
  await expect(loaded).toHaveText("Not carried");
  await drop(sheet, ana, "Stones", 2);
  await expect(loaded).toHaveText("Stones");
  await expect(itemRow(sheet, "Sling")).toContainText("Ammunition: 20");
  expect(await gm.evaluate(([uuid, id]) => fromUuidSync(uuid).items.has(id), [bia, stones])).toBe(true);
  await drop(sheet, ana, "Catapult");
  await drop(sheet, ana, "Pebbles");
  await expect(itemRow(sheet, "Catapult")).toContainText("Ammunition: 5");

  await drop(sheet, ana, "Stealth", 2);
  const question = gm.locator(".escala-warning-dialog");
  await expect(question).toContainText("Bia already has Stealth.");
  await expect(itemRow(sheet, "Stealth")).toHaveCount(1);
  await question.locator("[type=submit]").click();
  await expect(itemRow(sheet, "Stealth")).toHaveCount(2);
});

test("an item's sheet closes over an open editor: written in, untouched or deleted", async ({ table }) => {
  const gm = await table.join("gm");
  const rope = await gm.evaluate(async () => (await Item.create({ name: "Rope", type: "gear" })).uuid);
  const edit = async (text: string) => {
    const sheet = await openSheet(gm, rope);
    const editor = (await openTab(sheet, "description")).locator("prose-mirror");
    await editor.hover();
    await editor.locator("button.toggle").click();
    await editor.locator("[contenteditable=true]").pressSequentially(text);
    return sheet;
  };
  const close = async (sheet: Locator) => {
    await sheet.locator('[data-action="close"]').click();
    await expect(sheet).toHaveCount(0);
  };
  await close(await edit("Hemp"));
  await expectStored(gm, rope, "description", expect.stringContaining("Hemp"));

  const untouched = await edit("");
  await updateDocument(gm, rope, { "system.description": "<p>Silk</p>" });
  await close(untouched);
  await expectStored(gm, rope, "description", "<p>Silk</p>");

  const doomed = await edit("Frayed");
  await gm.evaluate((uuid) => void fromUuidSync(uuid).delete(), rope);
  await expect(doomed).toHaveCount(0);
});
