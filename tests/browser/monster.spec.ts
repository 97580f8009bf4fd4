import { expect, test } from "./support/index.ts";
import { enlistAll } from "./support/forecast.ts";
import { expectPresentable, LOOKS } from "./support/look.ts";
import { openSheet } from "./support/sheet.ts";
import { addCreature } from "./support/world.ts";

async function make(sheet, { level, size, role }, look?) {
  await sheet.locator('[data-action="makeMonster"]').click();
  const form = sheet.page().locator(".escala-monster-dialog");
  await form.locator('[name="level"]').fill(level);
  await form.locator('[name="size"]').selectOption(size);
  await form.locator(`[name="role"][value="${role}"]`).check();
  await look?.(form);
  await form.locator("[type=submit]").click();
}

const madeOf = (gm, uuid) =>
  gm.evaluate((id) => {
    const { system, items, token } = fromUuidSync(id);
    const attacks = items.map((item) => item.system.identifier);
    return { level: system.level, life: system.life.value, mana: system.mana.value, squares: token.width, attacks };
  }, uuid);

for (const look of LOOKS) {
  test(`a new NPC is made a monster, and made again (${look.lang}, ${look.theme}) @full`, async ({ table }) => {
    const gm = await table.join("gm", look);
    const thing = await addCreature(gm, { name: "Thing", at: [4, 4] });
    const sheet = await openSheet(gm, thing);
    await make(sheet, { level: "8", size: "giant", role: "brute" }, async (form) => {
      await expect(form.locator(".who")).toContainText("1d20+8 · 4d6+4");
      await expectPresentable(form);
    });
    await expect
      .poll(() => madeOf(gm, thing))
      .toEqual({ level: 8, life: 86, mana: 0, squares: 3, attacks: ["brute-attack"] });
    await expect(sheet.locator('[data-action="makeMonster"]')).toBeHidden();

    await sheet.locator('[data-action="tab"][data-tab="effects"]').click();
    await make(sheet, { level: "2", size: "normal", role: "caster" });
    await expect
      .poll(() => madeOf(gm, thing))
      .toEqual({ level: 2, life: 11, mana: 16, squares: 1, attacks: ["caster-attack"] });
  });
}

test("by the forecast, the higher of two that were made on their sheets wins @full", async ({ table }) => {
  const gm = await table.join("gm");
  for (const [level, at, disposition] of [
    ["7", [2, 2], 1],
    ["4", [6, 2], -1],
  ] as const) {
    const uuid = await addCreature(gm, { name: `Level ${level}`, at, token: { disposition } });
    await make(await openSheet(gm, uuid), { level, size: "normal", role: "archer" });
    await expect.poll(async () => (await madeOf(gm, uuid)).attacks).toEqual(["archer-attack"]);
  }
  await enlistAll(gm);
  const { wins } = await gm.evaluate(() => game.system.api.forecast({ fights: 40 }));
  expect(wins).toBeGreaterThan(0.75);
});
