import { expectAccessible } from "../support/axe.ts";
import { expect, test, type Page } from "../support/index.ts";
import { expectLegible } from "../support/legible.ts";

const id = (name: string) => name.padEnd(16, "0");
const sword = (name: string, system: object) => ({ _id: id(name), name, type: "weapon", system });
const token = (name: string, actor: string, delta: object) => ({ _id: id(name), name, actorId: id(actor), delta });

function damagedWorld(format = 1) {
  return {
    Actor: [
      {
        _id: id("iara"),
        name: "Iara <b>",
        type: "character",
        system: { height: "1,5", money: "abc", size: "huge", xp: 7, attributes: { strength: { value: "1 2" } } },
        items: [sword("spear", { weight: "2,5", properties: ["pole", "spiky"], damage: { type: "psychic" } })],
      },
      { _id: id("goblin"), name: "Goblin", type: "npc", system: { format, size: "small", money: 4 } },
    ],
    Item: [sword("axe", { quantity: "3,0", equipped: "FALSE" })],
    Scene: [
      {
        _id: id("cave"),
        name: "Cave",
        tokens: [
          token("edited", "goblin", { system: { life: { value: 3 } } }),
          token("wrong", "goblin", {
            system: { money: "lots", life: { value: "6,0" } },
            items: [sword("dagger", { weight: "0,5" })],
          }),
          token("orphan", "gone", { system: { money: "x" } }),
        ],
      },
    ],
  };
}

function sources(page: Page) {
  return page.evaluate(() =>
    [game.actors, game.items, game.scenes].map((collection) => collection.map((entry) => entry.toObject())),
  );
}

async function expectMended(page: Page) {
  const world = await page.evaluate(() => {
    const { tokens } = game.scenes.getName("Cave");
    const [edited, wrong] = ["edited", "wrong"].map((name) => tokens.getName(name).actor.toObject());
    const [iara, axe] = [game.actors.getName("Iara <b>"), game.items.getName("axe")].map((entry) => entry.toObject());
    return { iara, axe, edited, wrong, tokens: tokens.size };
  });
  expect(world).toMatchObject({
    iara: {
      system: { height: 1.5, money: 0, size: "normal", xp: 7, attributes: { strength: { value: 0 } } },
      items: [{ system: { weight: 2.5, properties: ["pole"], damage: { type: "cutting" } } }],
    },
    axe: { system: { quantity: 3, equipped: false } },
    edited: { system: { life: { value: 3 }, money: 4 } },
    wrong: { system: { life: { value: 6 }, money: 4 }, items: [{ system: { weight: 0.5 } }] },
    tokens: 3,
  });
}

test("wrong values are mended once, nothing vanishes, and failures are listed @node @v13", async ({ table }) => {
  await table.driver.store(damagedWorld());
  const player = await table.join("player");
  await expectMended(player);

  const gm = await table.join("gm");
  const report = gm.locator("#sidebar .card-mended");
  await expect(report.locator("li")).toHaveCount(12);
  await expect(report).toContainText('Iara <b> height: "1,5" → 1.5');
  await expect(report).toContainText('Iara <b> › spear damage.type: "psychic" → "cutting"');
  await expect(report).toContainText('Cave › wrong money: "lots" → removed');
  await expect(report.locator(".warning")).toHaveText(/Cave › orphan: this token's actor no longer exists/);
  await expect(player.locator(".card-mended")).toHaveCount(0);
  const mended = await sources(gm);

  await table.reload(gm);
  await expect(table.driver.notifications(gm).filter({ hasText: "Cave › orphan" })).toBeVisible();
  await expect(table.driver.notifications(gm).filter({ hasText: "mended" })).toHaveCount(0);
  await expectMended(gm);
  expect(await sources(gm)).toEqual(mended);
  expect(await gm.evaluate(() => game.messages.size)).toBe(1);
});

test("a world of a newer format opens with a warning, and nothing in it is converted @node", async ({ table }) => {
  await table.driver.store(damagedWorld(2));
  const gm = await table.join("gm");
  await expect(table.driver.notifications(gm).filter({ hasText: "saved by a newer Escala" })).toBeVisible();
  await expectMended(gm);
  // A commit queues behind anything that the migration would have written.
  await gm.evaluate(() =>
    game.actors
      .getName("Goblin")
      .modifyTokenAttribute("mana", 1)
      .then(() => {}),
  );
  const { createdTime, modifiedTime } = await gm.evaluate(() => game.actors.getName("Iara <b>")._stats);
  expect(modifiedTime).toBeLessThanOrEqual(createdTime);
  expect(await gm.evaluate(() => game.messages.size)).toBe(0);
});

for (const look of [
  { lang: "en", theme: "dark" },
  { lang: "pt-BR", theme: "light" },
]) {
  test(`the report can be read (${look.lang}, ${look.theme}) @full`, async ({ table }) => {
    await table.driver.store(damagedWorld());
    const report = (await table.join("gm", look)).locator("#sidebar .card-mended");
    await expect(report).toBeVisible();
    await expectAccessible(report);
    await expectLegible(report);
  });
}
