import { describe, expect, test } from "vitest";
import { RULESETS } from "../../../module/rules/rulesets.ts";
import { decode, fileProblem } from "../../../module/spreadsheet/file.ts";
import { COLUMNS, columnOf } from "../../../module/spreadsheet/kinds.ts";
import { problemsOf } from "../../../module/spreadsheet/read.ts";
import { spellings } from "../../../module/spreadsheet/words.ts";
import { cell, read } from "./support.ts";

const creature = (name: string, size: string, value: number, height: number) => ({
  name,
  type: "npc",
  system: { size, attributes: { strength: { value } }, height },
});
const PAIR = [creature("Ogre", "large", 12, 2.8), creature("Cão", "medium", -1, 0.6)];

describe("the same two creatures are read from", () => {
  test.each(
    Object.entries({
      commas: "Name,Size,Strength,Height\nOgre,Large,12,2.8\nCão,Medium,-1,0.6",
      "semicolons and decimal commas": "Nome;Tamanho;Força;Altura\r\nOgre;Grande;12;2,8\r\nCão;Médio;−1;0,6\r\n",
      "tabs, in any case and order": "FORCA\taltura\tsize\tNOME\n12\t2,8 m\tgrande\tOgre\n-1\t60cm\tMEDIO\tCão",
      "a title and empty rows":
        "\uFEFFMonsters, part 1;;\n;;\nName;Size;STR;Height (cm)\n;;;\nOgre;Large;12;280\n\nCão;Medium;-1;60",
      "spaces and quotes": 'Name, Size, Strength, Height\nOgre , "Large", +12, "2,8"\n"Cão", Medium, -1.0, .6',
      "a repeated header and empty columns":
        ",Name,,Size,Strength,Height,\n,Ogre,,Large,12,2.8,\n,Name,,Size,Strength,Height,\n,Cão,,Medium,-1,0.6,",
      "a row of units, exponents and a code fence":
        "```csv\nName,Size,Strength,Height\n,,-,cm\nOgre,Large,1.2E+01,280\nCão,Medium,-1,60\n```",
      "headers down the side": "Name\tOgre\tCão\nSize\tLarge\tMedium\nStrength\t12\t-1\nHeight\t2.8\t0.6",
      "stat blocks":
        "Nome: Ogre\nTamanho: Grande\nForça: 12\nAltura: 2,8 m\nNome: Cão\nTamanho: Médio\nForça: -1\nAltura: 0,6",
      "stat blocks under their names":
        "Bestiary\n\n## Ogre\n**Size:** Large, Força: 12 | Height: 2,8\n\nCão\n- size: medium\n- FOR: -1\n- Altura: 60 cm",
    }),
  )("%s", (_form, text) => {
    expect(read(text)).toMatchObject({ made: PAIR, problems: [] });
  });
});

test("no spelling heads two columns", () => {
  for (const kind of ["Actor", "Item"] as const)
    for (const [key, { terms }] of Object.entries(COLUMNS[kind]))
      for (const spelling of terms.flatMap(spellings))
        expect([spelling, columnOf(kind, spelling)]).toEqual([spelling, key]);
});

test.each([
  ["Força de Vontade", "7", { attributes: { will: { value: 7 } } }],
  ["Acuidade", "3", { attributes: { dexterity: { value: 3 } } }],
  ["Vida máx.", "1.200 PV", { life: { max: 1200 } }],
  ["Mana", "0", { mana: { max: 0 } }],
  ["Mana", "n/a", { mana: { max: null } }],
  ["Height", `5'10"`, { height: 1.75 }],
  ["Grana", "R$ 1.500", { money: 1500 }],
  ["Resistant to", "fire and dano de corte", { against: { burning: "resistant", cutting: "resistant" } }],
  [
    "Imunidades",
    "Químico, sangramento; veneno, cursed, no vitals",
    { against: { chemical: "immune" }, immunities: ["bleeding", "own:poisoned", "own:cursed"], noVitals: true },
  ],
  ["No vitals", "VERDADEIRO", { noVitals: true }],
  ["Notes", "<b>Big</b> & slow\nNone", { notes: "<p>&lt;b&gt;Big&lt;/b&gt; &amp; slow</p><p>None</p>" }],
])("under %s, %j is read", (header, text, system) => {
  const { system: made, problems } = cell(header, text);
  expect([made, problems]).toEqual([system, []]);
});

test.each([
  ["Strength", "strong", "notNumber"],
  ["Strength", "101", "outOfBounds"],
  ["Strength", "#N/A", "notNumber"],
  ["Level", "2,5", "notWhole"],
  ["Height", "1.234", "ambiguous"],
  ["Height", "185", "centimetres"],
  ["Height", "2 kg", "wrongUnit"],
  ["Size", "Vast", "notOneOf"],
  ["Immunities", "taxes", "unknownImmunity"],
  ["Attacks", "Glare", "unknownItem"],
  ["Items", "Stone of fire", "unknownItem"],
  ["Items", "Chalk 10", "unknownItem"],
  ["Attacks", "Peck 1d6 psychic", "unknownWord"],
  ["Attacks", "Peck 99d6", "formulaTooLarge"],
  ["Attacks", "Peck 1d6 cutting 1d4 burning", "twice"],
  ["Attacks", "Bite;".repeat(51), "tooMany"],
  ["Image", "ogre.doc", "notPicture"],
])("under %s, %j is marked, and the creature is made without it", (header, text, problem) => {
  const { name, system, items = [], img, problems } = cell(header, text);
  expect([name, problems, items, img]).toEqual(["Ogre", [problem], [], undefined]);
  expect(Object.values(system).flat()).toEqual([]);
});

describe("an attack", () => {
  const weapon = (name: string, damage: object, rest = {}) => ({ name, type: "weapon", system: { damage, ...rest } });

  test.each([
    ["Bite 2d6+1 piercing", [weapon("Bite", { formula: "2d6+1", type: "piercing" })]],
    [
      "Mordida 2D6 + 1 de perfuracao",
      [weapon("Mordida", { formula: "2d6+1", type: "piercing" }, { properties: ["natural"] })],
    ],
    ["sword", [weapon("Sword", { bonus: 1 })]],
    ["Sword: 1d8, fire", [weapon("Sword", { formula: "1d8", bonus: 0, type: "burning" })]],
    ["Lança de fogo (2d6 fogo)", [weapon("Lança de fogo", { formula: "2d6", type: "burning" })]],
    [
      "Horn +5 1d6 1,5 m",
      [weapon("Horn", { formula: "1d6" }, { attack: { bonus: 5 }, range: { key: "melee", metres: 1.5 } })],
    ],
    [
      "Spit 1d4 acid 30 ft",
      [weapon("Spit", { type: "chemical" }, { range: { key: "shot", metres: 9 }, properties: [] })],
    ],
    ["Mk 2 laser 3 burning", [weapon("Mk 2 laser", { formula: "3" })]],
    ["Bite (Força +1)", [weapon("Bite", { formula: "", attribute: "strength", bonus: 1 })]],
    [
      "Breath 3d6 fire (cone of 6 m, 4 mana)",
      [{ type: "power", system: { area: { shape: "cone", metres: 6 }, cost: { amount: 4 } } }],
    ],
    ["Bite, Tail 1d6 blunt and Sword", [{ name: "Bite" }, { name: "Tail" }, { name: "Sword" }]],
    ["2x Rope and grapnel", [{ name: "Rope and grapnel", system: { quantity: 2 } }]],
    ["Arrows 5, Sword (2)", [{ system: { quantity: 5 } }, { system: { quantity: 2 } }]],
    ["Bow", [{ name: "Bow" }, { name: "Arrows", system: { quantity: 20 } }]],
    ["Bow; Arrows ×3", [{ name: "Bow" }, { name: "Arrows", system: { quantity: 3 } }]],
  ])("is read from %j", (text, items) => {
    expect(cell("Attacks", text)).toMatchObject({ items, problems: [] });
  });

  test("may be in several columns or lines, and is built for its creature", () => {
    const items = [{ name: "Bite", system: { size: "giant" } }, { name: "Tail" }];
    for (const text of [
      "Ataque 1;Ataque 2;Nome;Tamanho\nBite;Tail 1d6;Orm;Gigante",
      "Orm\nAttacks:\n- Bite\n- Tail: 1d6\nSize: Giant",
    ])
      expect(read(text)).toMatchObject({ made: [{ name: "Orm", items }], problems: [] });
  });
});

test("rows that are no creatures are left out, each with its number and reason", () => {
  const rows = ["Giants", "Ogre,3,2.8", "Imp,1,0,5", ",2,1", "Rat,1,0.2", "Total,4,3"];
  const { made, table } = read(["Name,Level,Height", ...rows].join("\n"));
  expect(made.map(({ name }) => name)).toEqual(["Ogre", "Rat"]);
  expect(problemsOf(table).map(({ row, key }) => `${row} ${key}`)).toEqual([
    "2 Table.Row.alone",
    "4 Table.Row.overflows",
    "5 Table.Row.noName",
    "7 Table.Row.total",
  ]);
});

test("a column that is unknown or repeated is marked, and can be assigned by hand", () => {
  const text = "Bicho;Muque;Nível;Level\nOgre;12;3;4";
  expect(read(text)).toMatchObject({ made: [], problems: ["noNames", "unknown", "unknown", "twice"] });
  expect(read(text, { assigned: { 0: "name", 1: "strength", 2: "" } })).toMatchObject({
    made: [{ name: "Ogre", system: { level: 4, attributes: { strength: { value: 12 } } } }],
    problems: [],
  });
  expect(read("Ogre\t3\nImp\t1", { headed: false, assigned: { 0: "name", 1: "level" } }).made).toHaveLength(2);
});

test.each([
  ["Name,Strength\nOgre,+2", {}, 10],
  ["Name,Strength\nOgre,2", { modifiers: false }, 2],
  ["Name,Strength,Agility\nOgre,2,3", {}, 2],
])("under rules of modifiers, %j with %j stores %d", (text, choices, value) => {
  expect(read(text, choices, RULESETS.battle).made[0].system.attributes.strength.value).toBe(value);
});

test("a table of items is told by its headers, and each item's type by its cells", () => {
  const rows = [
    "Nome;Dano;Alcance;Peso;Preço;Cura;Custo de uso",
    "Arco;1d8 perfuração;30;500 g;12,5;;",
    "Elixir;;;0,2;;5 mana;",
    "Raio;2d6 elétrico;;1;;;3",
  ];
  expect(read(rows.join("\n"))).toMatchObject({
    table: { kind: "Item" },
    made: [
      {
        type: "weapon",
        system: { damage: { formula: "1d8" }, range: { key: "shot", metres: 30 }, weight: 0.5, price: 12.5 },
      },
      { type: "gear", system: { use: "healing", healing: { formula: "5", pool: "mana" } } },
      { type: "power", system: { use: "damage", cost: { amount: 3, pool: "mana" } } },
    ],
    problems: ["notForType"],
  });
});

test.each(["$", "R$", "(€)"])("%s in a row of units is no item", (sign) => {
  expect(read(`Name,Weight,Price,Remarks\n,g,${sign},\nRope,500,12,Long`)).toMatchObject({
    made: [{ name: "Rope", system: { weight: 0.5, price: 12, description: "<p>Long</p>" } }],
    problems: [],
  });
});

describe("refused whole", () => {
  const rows = (count: number) => `Name,Level\n${"Rat,1\n\n".repeat(count)}`;

  test.each([
    ["tooManyRows", rows(2001)],
    ["tooManyRows", "Name: Rat\nLevel: 1\n".repeat(2001)],
    ["tooManyColumns", `Name${",x".repeat(100)}\nRat`],
    ["tooLarge", "x".repeat(5_000_001)],
    ["quotes", 'Name,Level\n"Rat,1\nImp,2'],
    ["notUtf8", "N\0a\0m\0e\0"],
    ["notUtf8", "Nome;For\uFFFDa\nOgro;1"],
    ["noRows", "Name,Level"],
    ["empty", " \n;;\n"],
  ])("%s", (problem, text) => {
    expect(read(text)).toMatchObject({ made: [], problems: [problem] });
  });

  test("but not at the limit", () => expect(read(rows(2000)).made).toHaveLength(2000));

  test("a workbook, a large file and one in another encoding", () => {
    expect(fileProblem({ name: "Monsters.XLSX", size: 9 })?.key).toBe("Table.Refused.workbook");
    expect(fileProblem({ name: "a.csv", size: 5_000_001 })?.key).toBe("Table.Refused.tooLarge");
    expect(decode(Buffer.from("Força", "latin1"))).toEqual({ key: "Table.Refused.notUtf8" });
    expect(decode(Buffer.from("\uFEFFForça"))).toBe("Força");
  });
});
