import { CONCEPTS, KITS } from "../../module/apps/builder/concepts.ts";
import { expect, type Locator, type Page, type Table, test } from "./support/index.ts";
import { expectPresentable, LOOKS } from "./support/look.ts";
import { enter, expectStored, field, openSheet, updateDocument } from "./support/sheet.ts";
import { addCreature, cards, setSetting, stateOf } from "./support/world.ts";

const builderOf = (page: Page) => page.locator(".escala-builder");
const does = (part: Locator, what: string, key = "") =>
  part.locator(`[data-does="${what}"]${key && `[data-key="${key}"]`}`).first();
const figure = (builder: Locator, key: string) => builder.locator(`[data-figure="${key}"] .value`);

async function openBuilder(page: Page, uuid: string): Promise<Locator> {
  await (await openSheet(page, uuid)).locator('[data-action="build"]').first().click();
  return builderOf(page);
}

async function openXp(gm: Page, { driver }: Table): Promise<Locator> {
  await (await driver.openSidebar(gm, "actors")).locator('[data-escala="party"]').click();
  await gm.locator('[data-call="xp"]').click();
  return gm.locator(".escala-xp-dialog");
}

/** The kit is the last of a concept to be stored. */
async function choose(page: Page, uuid: string, part: string, key: string): Promise<void> {
  await does(builderOf(page), part, key).click();
  await page.waitForFunction(([id, kit]) => fromUuidSync(id).flags.escala?.builder?.kit?.key === kit, [uuid, key]);
}

test("a character made by hand opens the builder for its maker and then its player, who goes on to level up @full", async ({
  table,
}) => {
  const [gm, player] = [await table.join("gm"), await table.join("player")];
  const ana = await table.driver.createActor(gm, { name: "Ana", type: "character" });
  await builderOf(gm).getByRole("button", { name: "Skip" }).click();
  await expect(gm.locator('[data-key="unbuilt"]')).toBeVisible();
  await updateDocument(gm, ana, { ownership: { default: 3 } });
  await player.waitForFunction((id) => fromUuidSync(id)?.isOwner, ana);

  const sheet = await openSheet(player, ana);
  const builder = builderOf(player);
  await expect(does(builder, "concept", "warrior")).toBeFocused();
  await player.keyboard.press("Enter");
  await expect(figure(builder, "life")).toHaveText("19");
  await builder.getByRole("button", { name: "Next" }).focus();
  for (const step of ["Attributes", "Kit", "Skills and powers"]) {
    await player.keyboard.press("Enter");
    await expect(builder.locator('.builder-steps [aria-pressed="true"]')).toContainText(step);
  }
  await builder.getByLabel("Name", { exact: true }).fill("Ana Maria");
  await builder.locator('[data-action="close"]').click();
  await expect(sheet.locator('[name="name"]')).toHaveValue("Ana Maria");
  expect(await player.evaluate(() => game.user.character.prototypeToken.name)).toBe("Ana Maria");

  await table.driver.closeWindows(gm);
  await (await openXp(gm, table)).getByLabel("XP for each").fill("100");
  await expect(gm.locator(".escala-xp-dialog")).toContainText("Can level up 0 → 100");
  await gm.keyboard.press("Enter");
  await sheet.getByRole("button", { name: "Level up", exact: true }).click();
  const dialog = player.locator(".escala-level-up-dialog");
  await does(dialog, "raise-constitution").click({ clickCount: 3 });
  await expect(dialog.locator(".changed").first()).toHaveText("Life 19 → 21");
  await dialog.getByRole("button", { name: "Reach level 2" }).click();
  await expect(cards(gm).last()).toContainText(/Level\s+1 → 2\s+Constitution\s+9 → 11/);
  await expect(field(sheet, "life.value")).toHaveValue("21");
  await cards(player).last().getByRole("button", { name: "Undo" }).click();
  await expect(field(sheet, "level")).toHaveValue("1");
  await expect(field(sheet, "life.value")).toHaveValue("19");
});

test("in every ruleset, a new character is ready in five clicks @full", async ({ table }) => {
  const gm = await table.join("gm");
  const builder = builderOf(gm);
  const lives = { complete: 17, numbers: 17, combat: 17, battle: 15 };
  for (const [ruleset, life] of Object.entries(lives)) {
    await setSetting(gm, "ruleset", ruleset);
    const uuid = await table.driver.createActor(gm, { name: ruleset, type: "character" });
    await choose(gm, uuid, "concept", "healer");
    let clicks = 1;
    for (; await gm.evaluate(() => Boolean(document.querySelector(".escala-builder"))); clicks++) {
      const open = await builder.locator(".builder-body").getAttribute("data-key");
      await builder.locator(".builder-footer .primary").click();
      await expect(builder.locator(`[data-key="${open}"]`)).toHaveCount(0);
    }
    const { items, ...state } = await stateOf(gm, uuid);
    expect({ clicks, items: items.length, ...state }).toMatchObject({ clicks: 5, items: 10, money: 15, life });
    await table.driver.closeWindows(gm);
  }
});

test("each concept takes the place of the last, with nothing to warn of in any ruleset @node @full", async ({
  table,
}) => {
  test.slow();
  const gm = await table.join("gm");
  const ana = await addCreature(gm, { name: "Ana", player: gm });
  const builder = await openBuilder(gm, ana);
  for (const ruleset of ["complete", "numbers", "battle"]) {
    await setSetting(gm, "ruleset", ruleset);
    for (const [key, { abilities }] of Object.entries(CONCEPTS)) {
      await choose(gm, ana, "concept", key);
      const held = await gm.evaluate((id) => fromUuidSync(id).items.map(({ system }) => system.identifier), ana);
      expect(new Set(held), `${key} in ${ruleset}`).toEqual(new Set([...abilities, ...KITS[key].items]));
      await expect(builder.locator(".builder-warnings")).toHaveText("");
    }
  }
});

test("the builder warns and never forbids, and takes back only what it gave and is unchanged @full", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const hidden = { name: "Secret art", type: "power" };
  await gm.evaluate(
    (items) => Item.createDocuments(items).then(() => {}),
    [hidden, { name: "Pífano", type: "skill", ownership: { default: 2 } }],
  );
  const player = await table.join("player");
  const ana = await addCreature(gm, {
    name: "Ana",
    player,
    system: { money: 3 },
    items: [{ name: "Locket", type: "gear" }],
  });
  const builder = await openBuilder(player, ana);
  await choose(player, ana, "concept", "warrior");
  await player.evaluate(
    (id) =>
      fromUuidSync(id)
        .items.getName("Sword")
        .update({ name: "Heirloom" })
        .then(() => {}),
    ana,
  );
  await does(builder, "step", "kit").click();
  await expect(does(builder, "kit", "brute")).toContainText("Maul (1d6+4)");
  await choose(player, ana, "kit", "none");
  const kept = ["Locket", "Parry", "Second wind", "Athletics", "Perception", "Heirloom"];
  expect(await stateOf(player, ana)).toMatchObject({
    money: 3,
    items: expect.arrayContaining(kept.map((name) => `1 ${name}`)),
  });
  expect((await stateOf(player, ana)).items).toHaveLength(kept.length);

  await does(builder, "step", "attributes").click();
  await enter(field(builder, "attributes.strength.value"), "12");
  await does(builder, "lower-constitution").click();
  await field(builder, "size").selectOption("giant");
  await expect(figure(builder, "reach")).toHaveText("2 m");
  await expect(builder.locator(".warning")).toHaveText([
    /over the budget: 3/,
    /Strength is above the limit of 10/,
    /this size/,
  ]);
  await expectStored(player, ana, "life.value", 18);
  await setSetting(gm, "growth", { budget: false });
  await expect(builder.locator(".warning")).toHaveCount(1);

  await does(builder, "step", "abilities").click();
  await expect(builder.locator(".offers")).toContainText("Fireball");
  await expect(builder.locator(".offers")).not.toContainText(hidden.name);
  await builder.locator('[role="searchbox"]').fill(" PIFANO");
  await expect(builder.locator(".offer")).toHaveCount(1);
  await builder.locator(".offer input").click();
  await expect.poll(async () => (await stateOf(player, ana)).items).toContain("1 Pífano");

  await does(builder, "step", "concept").click();
  await does(builder, "concept", "mage").click();
  await expect(player.locator(".escala-warning-dialog")).toContainText("This replaces the attributes");
  await player.locator('.escala-warning-dialog [data-action="close"]').click();
  await expectStored(player, ana, "attributes.strength.value", 12);
});

test("the builder stays shut for a macro's character, and when the GM has turned it off @node", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.evaluate(() => Actor.create({ name: "Macro", type: "character" }, { renderSheet: true }).then(() => {}));
  await expect(gm.locator(".escala-actor .progress")).toContainText("/ 100");
  await setSetting(gm, "growth", { opensBuilder: false });
  await table.driver.createActor(gm, { name: "Plain", type: "character" });
  await setSetting(gm, "growth", {});
  const built = await table.driver.createActor(gm, { name: "Built", type: "character" });
  await expect(builderOf(gm).locator('[name="name"]')).toHaveValue("Built");
  await gm.evaluate(
    (id) =>
      fromUuidSync(id)
        .delete()
        .then(() => {}),
    built,
  );
  await expect(builderOf(gm)).toHaveCount(0);
});

test("a character made with the builder off stays without it, however late its script comes @full", async ({
  table,
}) => {
  const gm = await table.join("gm");
  let release: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  await gm.route("**/scripts/offer-*", (route) => released.then(() => route.continue()));
  await setSetting(gm, "growth", { opensBuilder: false });
  await gm.evaluate(() => void Actor.implementation.createDialog({ name: "Plain", type: "character" }));
  await gm.locator('dialog.dialog [data-action="ok"]').click();
  await gm.waitForFunction(() => game.actors.getName("Plain"));
  await setSetting(gm, "growth", {});
  release();
  await expect(gm.locator(".escala-actor .progress")).toBeVisible();

  await table.driver.createActor(gm, { name: "Built", type: "character" });
  await expect(builderOf(gm).locator('[name="name"]')).toHaveValue("Built");
  expect(await gm.evaluate(() => game.actors.getName("Plain").flags.escala?.builder)).toBeUndefined();
});

test("the welcome card makes a player one character, or says whom to ask @node @full", async ({ table }) => {
  const gm = await table.join("gm", { keepWelcome: true });
  const player = await table.join("player", { keepWelcome: true });
  const allow = async (ACTOR_CREATE: boolean) => {
    await updateDocument(gm, await player.evaluate(() => game.user.uuid), { permissions: { ACTOR_CREATE } });
    await player.waitForFunction((may) => game.user.can("ACTOR_CREATE") === may, ACTOR_CREATE);
  };
  const make = player.getByRole("button", { name: "Make your own character" });
  await allow(false);
  await make.click();
  await expect(table.driver.notifications(player)).toContainText("Ask the GM");
  await allow(true);
  for (const _ of ["makes it", "opens it again"]) {
    await make.click();
    await builderOf(player).getByRole("button", { name: "Skip" }).click();
    await expect(builderOf(player)).toHaveCount(0);
  }
  expect(await gm.evaluate(() => game.actors.map(({ name }) => name))).toEqual(["Player"]);
});

for (const { lang, theme } of LOOKS) {
  test(`the builder and the dialogs of growth are presentable (${lang}, ${theme}) @full`, async ({ table }) => {
    const gm = await table.join("gm", { lang, theme });
    const ana = await addCreature(gm, { name: "Ana", player: gm, system: { xp: 450, growth: { since: null } } });
    const builder = await openBuilder(gm, ana);
    await choose(gm, ana, "concept", "mage");
    for (const step of ["concept", "attributes", "kit", "abilities"]) {
      await does(builder, "step", step).click();
      await expect(builder.locator(`[data-key="body-${step}"]`)).toBeVisible();
      await expectPresentable(builder);
    }
    await does(builder, "close").click();

    const dialog = gm.locator(".escala-prompt");
    await gm.locator(".escala-actor .progress").click();
    await expectPresentable(dialog);
    await table.driver.closeWindows(gm);
    await expectPresentable(await openXp(gm, table));
    await expect(dialog.locator('[name="backdated"]')).toBeVisible();
    await table.driver.closeWindows(gm);

    await gm.evaluate(() =>
      new (game.settings.menus.get("escala.rules").type)().render({ force: true }).then(() => {}),
    );
    await gm.locator('[data-action="growthRules"]').click();
    await expectPresentable(dialog);
    await dialog.locator('[name="leastCost"]').fill("1.000");
    await dialog.locator('[type="submit"]').click();
    await expect.poll(() => gm.evaluate(() => game.settings.get("escala", "growth").leastCost)).toBe(1000);
  });
}
