import { buildDocuments } from "../../tools/packs/documents.ts";
import { ROOT } from "../../tools/paths.ts";
import { expect, type Page, test } from "./support/index.ts";
import { expectPresentable, LOOKS } from "./support/look.ts";

/** What the packs of a tab's language hold, each entry loaded through its data model. */
function loadPack(page: Page, name: string) {
  return page.evaluate(async (key) => {
    const documents = await game.packs.get(`escala.${key}-${game.i18n.lang.toLowerCase()}`).getDocuments();
    return documents.map((entry) => ({
      ...entry.toObject(),
      derived: { load: entry.system?.load, life: entry.system?.life },
    }));
  }, name);
}

const distinct = (values: string[]) => [...new Set(values)].toSorted();

test("every entry of every pack is valid, has its pictures and links to something that exists @node", async ({
  table,
}) => {
  test.slow();
  const gm = await table.join("gm");
  const { counts, problems } = await gm.evaluate(async () => {
    const [sizes, found, texts] = [{}, [], []];
    for (const pack of game.packs) {
      const documents = await pack.getDocuments();
      sizes[pack.metadata.name] = documents.length;
      if (documents.length !== pack.index.size) found.push(`${pack.collection} lost an entry`);
      const inside = (adventure) =>
        Object.entries({ actors: Actor, items: Item, scenes: Scene, journal: JournalEntry, tables: RollTable }).flatMap(
          ([field, Class]) => adventure.toObject()[field].map((source) => new Class(source)),
        );
      for (const entry of documents.flatMap((each) => (each instanceof Adventure ? [each, ...inside(each)] : each))) {
        for (const part of [entry, ...(entry instanceof Actor ? entry.items : [])]) {
          if (!part.validate({ strict: false })) found.push(`${part.name} is invalid`);
          if (part instanceof Item || part instanceof Actor) {
            if (!(part.system instanceof foundry.abstract.TypeDataModel)) found.push(`${part.name} has no model`);
          }
        }
        texts.push(JSON.stringify(entry));
      }
    }
    const all = (pattern) => new Set(Array.from(texts.join().matchAll(pattern), ([, match]) => match));
    for (const uuid of all(/@UUID\[(Compendium[^\]]+)\]/g))
      if (!(await fromUuid(uuid))) found.push(`${uuid} leads nowhere`);
    for (const path of all(/"(systems\/[^"]+)"/g)) if (!(await fetch(path)).ok) found.push(`${path} is missing`);
    return { counts: sizes, problems: found };
  });
  expect(problems).toEqual([]);
  for (const [pack, least] of Object.entries({ rules: 2, creatures: 50, items: 70, tables: 2, adventure: 1 })) {
    expect(counts[`${pack}-en`]).toBeGreaterThanOrEqual(least);
    expect(counts[`${pack}-pt-br`]).toBe(counts[`${pack}-en`]);
  }
});

test("no value written in a source is dropped or mended by its data model @node", async ({ table }) => {
  const built = buildDocuments(ROOT);
  const gm = await table.join("gm");
  const written = ({ system, items = [] }) => ({ system, ...(items.length > 0 && { items: items.map(written) }) });
  for (const name of ["creatures", "items"]) {
    const loaded = await loadPack(gm, name);
    for (const source of built.find((pack) => pack.name === `${name}-en`).documents)
      expect(
        loaded.find(({ _id }) => _id === source._id),
        source.name,
      ).toMatchObject(written(source));
  }
});

test("the compendia cover every size, range, property, damage type and action kind @node", async ({ table }) => {
  const gm = await table.join("gm", { lang: "pt-BR" });
  const [creatures, items] = [await loadPack(gm, "creatures"), await loadPack(gm, "items")];
  const rules = await gm.evaluate(() => JSON.parse(JSON.stringify(game.system.api.rules)));
  const ofType = (...types: string[]) =>
    [...creatures, ...items].filter(({ type }) => types.includes(type)).map(({ system }) => system);
  const attacks = ofType("weapon", "power", "gear").filter(({ use = "damage" }) => use === "damage");

  expect(ofType("character")).toHaveLength(4);
  expect(ofType("npc").length).toBeGreaterThanOrEqual(24);
  expect(distinct(ofType("npc").map(({ size }) => size))).toEqual(distinct(rules.SIZE_KEYS));
  expect(distinct(attacks.map(({ range }) => range.key))).toEqual(distinct(Object.keys(rules.RANGES)));
  expect(distinct(ofType("weapon").map(({ damage }) => damage.type))).toEqual(distinct(rules.DAMAGE_TYPES));
  expect(distinct(ofType("weapon").flatMap(({ properties }) => properties))).toEqual(distinct(rules.WEAPON_PROPERTIES));
  expect(distinct(ofType("power").map(({ action }) => action))).toEqual(distinct(rules.ACTION_KINDS));
  expect(distinct(ofType("trait").flatMap(({ eases }) => eases))).toEqual(distinct(rules.EASES));
  expect(ofType("gear").filter(({ weight }) => weight === 0)).toEqual([]);
  expect([...creatures, ...items].filter(({ folder }) => !folder)).toEqual([]);

  const unready = ({ type, derived: { life, load } }) =>
    life.value < life.max || (type === "character" && load.carried > load.carry);
  expect(creatures.filter((actor) => actor.type !== "trove" && unready(actor)).map(({ name }) => name)).toEqual([]);
});

for (const look of LOOKS) {
  test(`every page of the rules is legible and accessible (${look.lang}, ${look.theme}) @full`, async ({ table }) => {
    test.slow();
    const player = await table.join("player", look);
    const pages = await player.evaluate(() =>
      game.system.api.rules.RULE_PAGES.map((key) => [key, game.system.api.rules.rulePageId(key)]),
    );
    for (const [key, id] of pages) {
      await player.evaluate((name) => game.system.api.openRulePage(name), key);
      await expectPresentable(player.locator(`article[data-page-id="${id}"] .journal-page-content`));
    }
  });
}

test("every link in the journal of traps can be read @node", async ({ table }) => {
  const gm = await table.join("gm", { lang: "pt-BR" });
  const { written, unread } = await gm.evaluate(async () => {
    const { pages } = await game.packs.get("escala.rules-pt-br").getDocument("trapsAndHazards0");
    const text = pages.map((page) => page.text.content).join("");
    const html = await foundry.applications.ux.TextEditor.implementation.enrichHTML(text);
    return { written: text.match(/\[\[\/hazard/g).length, unread: html.match(/\[\[.*?\]\]/g) };
  });
  expect([written, unread]).toEqual([12, null]);
});
