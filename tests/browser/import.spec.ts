import { expect, test, type Page } from "./support/index.ts";

async function exported(gm: Page) {
  return gm.evaluate(async () => {
    const effects = [{ name: "Blessed", changes: [{ key: "system.life.max", mode: 2, value: "4" }] }];
    const items = ["weapon", "power", "skill", "trait", "gear"].map((type) => ({ name: `D'Ávila ${type}`, type }));
    const wounds = [{ id: "w", kind: "severed", location: "leg" }];
    const system = { size: "large", height: 2.4, money: 9, wounds, attributes: { will: { value: 7 } } };
    const actor = await Actor.create({ name: "Iara", type: "character", system, items, effects });
    await Actor.create({ name: "Blank", type: "character", system: { money: 5 } });
    return actor.toCompendium(null, {});
  });
}

function importInto(gm: Page, json: string) {
  return gm.evaluate(async (text) => (await game.actors.contents[1].importFromJSON(text)).toObject(), json);
}

test("an exported actor imports whole, and one with wrong values says what was mended", async ({ table }) => {
  const gm = await table.join("gm");
  const file = await exported(gm);
  const { name, system, items, effects } = file;
  expect(await importInto(gm, `\uFEFF${JSON.stringify(file, null, 2)}`)).toMatchObject({
    name,
    system,
    items,
    effects,
  });
  await expect(gm.locator(".card-mended")).toHaveCount(0);

  Object.assign(system, { height: "1,5", money: "abc", size: "Giant", level: "3", xp: null, sise: "mini" });
  system.attributes.will.value = 500;
  system.wounds.push("arm");
  items[1].system.kind = "miracle";
  expect(await importInto(gm, JSON.stringify(file))).toMatchObject({
    system: { height: 1.5, money: 0, size: "giant", level: 3, xp: 0, attributes: { will: { value: 100 } } },
    items: items.map(({ type }) => ({ type })).with(1, { system: { kind: "spell" } }),
  });
  const report = gm.locator("#sidebar .card-mended");
  await expect(report.locator("li")).toHaveCount(8);
  for (const text of ['money: "abc" → 0', 'sise: "mini" → removed', 'D\'Ávila power kind: "miracle" → "spell"'])
    await expect(report).toContainText(text);
});

test("a file that cannot be used, or a macro's invalid update, changes nothing", async ({ table }) => {
  const gm = await table.join("gm");
  const file = await exported(gm);
  const refusals = [
    [JSON.stringify(file).slice(0, 90), "not valid JSON"],
    [JSON.stringify([file]), "not one exported actor"],
    [JSON.stringify({ ...file, _stats: { systemId: "dnd5e" } }), "another system, dnd5e"],
    [JSON.stringify({ ...file, name: "" }), "has no name"],
    [JSON.stringify(file.items[0]), 'the type "weapon"'],
    [JSON.stringify({ ...file, items: [{ name: "Wand", type: "Wand" }] }), '"Wand" has the type "Wand"'],
    [JSON.stringify({ ...file, system: { format: 2 } }), "newer Escala"],
  ];
  for (const [json, reason] of refusals) {
    expect(await importInto(gm, json)).toMatchObject({ name: "Blank", system: { money: 5 } });
    await expect(table.driver.notifications(gm).filter({ hasText: reason })).toBeVisible();
  }

  const kept = await gm.evaluate(async () => {
    const actor = game.actors.getName("Iara");
    await actor.update({ "system.money": "abc" });
    await actor.update({ system: { size: "huge" } });
    await actor.update({ system: { xp: 3 } });
    return actor.toObject().system;
  });
  await table.expectError(/money|size/);
  expect(kept).toMatchObject({ money: 9, size: "large", height: 2.4, xp: 3 });

  const made = await gm.evaluate(
    async () =>
      (await Item.create({ name: "[[1d6]] @UUID[Item.a]{b} Rope", type: "gear", system: { weight: "1,5" } })).system
        .weight,
  );
  expect(made).toBe(1.5);
  await expect(gm.locator("#sidebar .card-mended")).toContainText('[[1d6]] @UUID[Item.a]{b} Rope weight: "1,5" → 1.5');
  await expect(gm.locator("#sidebar .card-mended a")).toHaveCount(0);
});
