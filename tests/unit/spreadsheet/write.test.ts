import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { leftOut } from "../../../module/spreadsheet/belongings.ts";
import { revisionOf, updateFor } from "../../../module/spreadsheet/revision.ts";
import { writeTable } from "../../../module/spreadsheet/write.ts";
import { cell, CONTEXT, read } from "./support.ts";

const OGRE = {
  name: 'Ogre, "the Wall"; Sr.',
  type: "character",
  img: "art/ogre.webp",
  system: {
    size: "large",
    level: 3,
    attributes: { strength: { value: 12 }, charisma: { value: -4 } },
    life: { max: 1200 },
    height: 2.875,
    against: { burning: "immune", cutting: "resistant", blunt: "vulnerable" },
    immunities: ["asleep", "own:cursed", "own:deleted"],
    noVitals: true,
    notes: "<p>- Slow &amp; &lt;proud&gt;</p><p>Força: 5</p>",
  },
  items: [
    {
      name: "Bite",
      type: "weapon",
      system: { damage: { type: "piercing", attribute: "strength" }, range: { key: "melee" }, properties: ["natural"] },
    },
    {
      name: "Axe, no. 2",
      type: "weapon",
      system: {
        damage: { formula: "2d6+1", type: "cutting" },
        range: { key: "melee", metres: 4.5 },
        properties: [],
        attack: { bonus: -1 },
      },
    },
    {
      name: "Roar",
      type: "power",
      system: {
        use: "damage",
        damage: { type: "blunt", bonus: 2 },
        range: { key: "spell" },
        area: { shape: "cone", metres: 6 },
        action: "full",
        cost: { amount: 3, pool: "energy" },
      },
    },
    { name: "Arrows", type: "gear", system: { quantity: 3, use: "none" } },
  ],
};

const ITEMS = [
  {
    name: "Pike",
    type: "weapon",
    system: {
      damage: { formula: "1d8", type: "piercing" },
      range: { key: "melee", metres: 4 },
      properties: ["pole", "heavy"],
      weight: 1.125,
      price: 7.5,
    },
  },
  {
    name: "Tonic",
    type: "gear",
    system: { use: "healing", healing: { formula: "5", pool: "energy" }, range: { key: "melee" }, quantity: 3 },
  },
  {
    name: "Ward",
    type: "power",
    system: { use: "protection", ward: 2, range: { key: "spell" }, cost: { amount: 1, pool: "mana" } },
  },
  { name: "Lore", type: "skill", system: { attribute: "wisdom", bonus: -2 } },
];

describe.each(["en", "pt-BR"] as const)("a table written in %s", (language) => {
  const context = { ...CONTEXT, language };

  test.each([
    ["Actor", [OGRE]],
    ["Item", ITEMS],
  ] as const)("reads back the same (%s)", (kind, sources) => {
    const text = writeTable(kind, sources, context);
    const { made, problems } = read(text);
    expect({ made, problems }).toMatchObject({ made: sources, problems: [] });
    expect(writeTable(kind, made, context)).toBe(text);
  });

  test.each(["=1+1", "+Orc", "-2+3", "@SUM(A1)", "'=quoted", "＝wide", "-"])("keeps the name %j as text", (name) => {
    const text = writeTable("Actor", [{ name, type: "npc", system: {} }], context);
    expect(Papa.parse<string[]>(text, { delimiter: language === "en" ? "," : ";" }).data[1][0]).toBe(`'${name}`);
    expect(read(text).made[0].name).toBe(name);
  });
});

test("what a table cannot hold is named, and a biography's secret is not written", () => {
  const biography = '<p>A <em>miller</em>.</p><section class="secret" id="a"><p>A werewolf.</p></section>';
  const miller = {
    name: "Miller",
    type: "npc",
    system: { biography },
    items: [{ name: "Knack", type: "trait", system: {} }],
  };
  const { rows, made } = read(writeTable("Actor", [miller], CONTEXT));
  expect(made[0].system.biography).toBe("<p>A miller.</p>");
  expect(rows[0].update(miller)).toMatchObject(miller);
  expect(leftOut(miller, CONTEXT)).toEqual(miller.items);
});

describe("an update", () => {
  const { items } = cell("Attacks", "Bite 1d6; Tail 1d4");
  const ogre = {
    ...OGRE,
    items: [...items, OGRE.items[1]].map((item, place) => ({ ...item, _id: `item${place}` })),
  };
  const updated = (text: string) => read(text).rows[0].update(ogre);

  test("leaves what is blank or unread, and clears what has a dash", () => {
    const { system } = updated("Name;Level;Life;Height;Immunities;Notes\nOgre;;lots;-;-;");
    expect(system).toEqual({
      ...OGRE.system,
      height: null,
      immunities: [],
      against: { ...OGRE.system.against, burning: "normal" },
    });
  });

  test("changes attacks in place, and drops only those that a table gave", () => {
    const { items: changed, add, remove } = revisionOf(ogre, updated("Name;Attacks\nOgre;Bite 2d6"));
    expect([changed, add, remove]).toEqual([
      [{ id: "item0", values: [["system.damage.formula", "1d6", "2d6"]] }],
      [],
      ["item1"],
    ]);
    expect(updated("Name;Attacks\nOgre;Bite 1d6, Tial").items, "a slip drops nothing").toEqual(ogre.items);
  });

  test("is taken back only where nothing has changed since", () => {
    const after = updated("Name;Level;Strength\nOgre;9;20");
    const since = { ...after, name: "Grub", system: { ...after.system, level: 10 } };
    expect(updateFor(revisionOf(after, ogre).patch, since)).toEqual({ "system.attributes.strength.value": 12 });
  });
});
