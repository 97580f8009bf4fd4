import { power } from "./support/fight.ts";
import { expect, test } from "./support/index.ts";
import { clippedLabels } from "./support/legible.ts";
import { field, openSheet, openTab } from "./support/sheet.ts";
import { addCreature } from "./support/world.ts";

test("fields fit their text in a font far wider than Foundry's @full", async ({ table }) => {
  const gm = await table.join("gm", { lang: "pt-BR", theme: "light" });
  const items = [
    power("Raio", { range: { key: "longSpell" } }),
    { name: "Flechas", type: "gear", system: { quantity: 12_000 } },
  ];
  const system = { life: { value: 1260, max: 1260 }, mana: { max: 260 }, money: 1_000_000, xp: 250_000, level: 100 };
  const ana = await addCreature(gm, { name: "Ana", player: gm, items, system: { ...system, defence: "ask" } });
  const bolt = await gm.evaluate(async (uuid) => {
    await fromUuidSync(uuid).toggleStatusEffect("fly");
    return fromUuidSync(uuid).items.getName("Raio").uuid;
  }, ana);
  // The display face is in every copy of the system, and enlarged it stands for any wide one.
  const face = await gm.evaluate(() => getComputedStyle(document.body).getPropertyValue("--escala-display"));
  await gm.addStyleTag({ content: `.escala :is(input, select) { font-family: ${face}; font-size-adjust: 0.6 }` });
  const sheet = await openSheet(gm, ana);
  await gm.evaluate(() => document.fonts.ready.then(() => {}));
  await openTab(sheet, "gear");
  expect(await clippedLabels(sheet)).toEqual([]);

  const flying = (await openTab(sheet, "effects")).locator('img[src$="wing.svg"]');
  await expect(flying, "Foundry's white icons need a ground").not.toHaveCSS("background-color", "rgba(0, 0, 0, 0)");
  const item = await openSheet(gm, bolt);
  await expect(field(item, "range.key").locator(":checked")).toHaveText("Magia de longo alcance");
  expect(await clippedLabels(item)).toEqual([]);
});

test("a sheet leaves Foundry's editor and its minimised window as they are @full", async ({ table }) => {
  const gm = await table.join("gm");
  const ana = await addCreature(gm, { name: "Ana" });
  const sheet = await openSheet(gm, ana);
  const editor = (await openTab(sheet, "story")).locator("prose-mirror").first();
  const looks = () =>
    editor.evaluate((element) =>
      [...element.querySelectorAll<HTMLElement>("button")].flatMap((button) => {
        const { fontFamily, padding } = getComputedStyle(button);
        return button.checkVisibility() ? [[fontFamily, padding, button.offsetWidth, button.offsetHeight]] : [];
      }),
    );
  /** The same, with none of the system's styles. */
  const foundrys = async () => {
    await sheet.evaluate((element) => element.classList.remove("escala", "escala-sheet"));
    await editor.hover();
    const bare = await looks();
    await sheet.evaluate((element) => element.classList.add("escala", "escala-sheet"));
    return bare;
  };
  expect(await looks()).toEqual(await foundrys());
  await editor.locator("button.toggle").click();
  expect(await looks()).toEqual(await foundrys());

  await gm.evaluate((uuid) => fromUuidSync(uuid).sheet.minimize(), ana);
  const { width, height } = await sheet.boundingBox();
  expect({ narrow: width < 400, low: height < 60 }).toEqual({ narrow: true, low: true });
});
