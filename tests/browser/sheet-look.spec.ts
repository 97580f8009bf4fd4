import { expectAccessible } from "./support/axe.ts";
import { expect, type Locator, type Page, test } from "./support/index.ts";
import { expectLegible } from "./support/legible.ts";
import { addEffect, effectOn, field, openSheet, openTab, updateDocument } from "./support/sheet.ts";
import { setSetting } from "./support/world.ts";

/** Imports the first entry of a type. Packs have the same ids in both languages. */
function importFirst(gm: Page, kind: "creatures" | "items", type: string): Promise<string> {
  return gm.evaluate(
    async ([name, wanted]) => {
      const pack = game.packs.get(`escala.${name}-${game.i18n.lang.toLowerCase()}`);
      const entry = pack.index.filter((each) => each.type === wanted).toSorted((a, b) => a._id.localeCompare(b._id))[0];
      return (await game.collections.get(pack.documentName).importFromCompendium(pack, entry._id)).uuid;
    },
    [kind, type],
  );
}

async function eachTab(sheet: Locator, look: (sheet: Locator) => Promise<void>): Promise<void> {
  const tabs = await sheet.locator(".tabs [data-tab]").evaluateAll((all) => all.map(({ dataset }) => dataset.tab));
  expect(tabs.length).toBeGreaterThan(2);
  for (const tab of tabs) {
    await openTab(sheet, tab);
    await look(sheet);
  }
  await sheet.locator('[data-action="close"]').click();
}

async function legibleAndAccessible(sheet: Locator): Promise<void> {
  await expectLegible(sheet);
  await expectAccessible(sheet);
}

for (const [lang, theme] of [
  ["en", "dark"],
  ["pt-BR", "light"],
] as const) {
  for (const type of ["character", "npc"]) {
    test(`every tab of the ${type} sheet is legible and accessible, with the pools in view (${lang}, ${theme})`, async ({
      table,
    }) => {
      const gm = await table.join("gm", { lang, theme });
      const actor = await importFirst(gm, "creatures", type);
      await addEffect(gm, actor, effectOn("sizeShift", 1));
      await addEffect(gm, actor, { name: "Wet", statuses: ["wet"] });
      await updateDocument(gm, actor, { "system.wounds": [{ id: "a", kind: "broken", location: "arm" }] });
      await eachTab(await openSheet(gm, actor), async (sheet) => {
        await legibleAndAccessible(sheet);
        await expect(field(sheet, "life.value")).toBeInViewport();
      });
    });
  }

  test(`each item sheet, and the limited sheet, is legible and accessible (${lang}, ${theme}) @full`, async ({
    table,
  }) => {
    test.slow();
    const gm = await table.join("gm", { lang, theme });
    for (const type of ["weapon", "power", "skill", "trait", "gear"])
      await eachTab(await openSheet(gm, await importFirst(gm, "items", type)), legibleAndAccessible);
    const npc = await importFirst(gm, "creatures", "npc");
    await updateDocument(gm, npc, { "ownership.default": 1 });
    await legibleAndAccessible(await openSheet(await table.join("player", { lang, theme }), npc));
  });

  test(`each ruleset's sheet, and Foundry's lists of types, are legible (${lang}, ${theme}) @full`, async ({
    table,
  }) => {
    const gm = await table.join("gm", { lang, theme });
    const sheet = await openSheet(gm, await importFirst(gm, "creatures", "character"));
    for (const [ruleset, attributes] of Object.entries({ numbers: 5, battle: 6, combat: 7 })) {
      await setSetting(gm, "ruleset", ruleset);
      await expect(sheet.locator(".attribute")).toHaveCount(attributes);
      await expectLegible(sheet);
    }
    await table.driver.closeWindows(gm);
    for (const [tab, types] of [
      ["actors", 3],
      ["items", 6],
    ] as const) {
      await (await table.driver.openSidebar(gm, tab)).locator('.directory-header [data-action="createEntry"]').click();
      const options = gm.locator('dialog [name="type"] option');
      await expect(options).toHaveText(Array.from({ length: types }, () => /^\p{Lu}[^.]+$/u));
      await table.driver.closeWindows(gm);
    }
  });
}

test("every NPC of the compendium fits its sheet without scrolling @full", async ({ table }) => {
  test.slow();
  const gm = await table.join("gm", { lang: "pt-BR" });
  const overflow = await gm.evaluate(async () => {
    const hidden = {};
    for (const { name, sheet } of await game.packs.get("escala.creatures-pt-br").getDocuments({ type: "npc" })) {
      await sheet.render({ force: true });
      const { scrollHeight, clientHeight } = sheet.element.querySelector('.tab[data-tab="main"]');
      hidden[name] = scrollHeight - clientHeight + Math.max(0, sheet.element.offsetHeight - innerHeight);
      await sheet.close({ animate: false });
    }
    return hidden;
  });
  expect(Object.keys(overflow).length).toBeGreaterThanOrEqual(24);
  expect(Object.entries(overflow).filter(([, pixels]) => pixels > 0)).toEqual([]);
});
