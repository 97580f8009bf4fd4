import { weapon } from "./support/fight.ts";
import { expect, test } from "./support/index.ts";
import { addCreature, target } from "./support/world.ts";

test("a rare dialog is fetched when it is first opened, and one that cannot be fetched says so", async ({ table }) => {
  const gm = await table.join("gm");
  const ana = await addCreature(gm, { name: "Ana" });
  const fetched = () =>
    gm.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .flatMap(({ name }) => /escala\/scripts\/([a-z]+)-/.exec(name)?.[1] ?? []),
    );
  expect((await fetched()).toSorted()).toEqual(["engine", "rolldown", "start"]);
  await gm.evaluate((uuid) => void fromUuidSync(uuid).climb(), ana);
  await expect(gm.locator(".escala-climb-dialog")).toBeVisible();
  expect(await fetched()).toContain("climb");

  await gm.route("**/scripts/sleep-*", (route) => route.fulfill({ contentType: "text/javascript", body: "<" }));
  await expect(gm.evaluate((uuid) => fromUuidSync(uuid).sleep(), ana)).rejects.toThrow();
  await expect(table.driver.notifications(gm).filter({ hasText: "reload the page" })).toHaveCount(1);
});

test("a macro that lets its target go while the dialog still loads attacks that target @node", async ({ table }) => {
  const gm = await table.join("gm");
  const ana = await addCreature(gm, { name: "Ana", at: [1, 1], items: [weapon("Axe", { formula: "1" })] });
  await target(gm, await addCreature(gm, { name: "Orc", at: [2, 1] }));
  const cast = await gm.evaluate(async (uuid) => {
    const used = fromUuidSync(uuid).items.getName("Axe").use({ fast: true });
    game.user.targets.first().setTarget(false);
    return (await used).system.cast.map(({ name }) => name);
  }, ana);
  expect(cast).toEqual(["Ana", "Orc"]);
});
