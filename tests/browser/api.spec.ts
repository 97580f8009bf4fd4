import { readFileSync } from "node:fs";
import { lastCard } from "./support/fight.ts";
import { expect, forceDice, test } from "./support/index.ts";
import { field, openSheet } from "./support/sheet.ts";
import { addCreature, expectState, setSetting } from "./support/world.ts";

const PAGE = readFileSync(new URL("../../docs/api.md", import.meta.url), "utf8");

/** The table under a heading of the page: for each row, the code spans of each cell. */
function documented(heading: string): string[][][] {
  const section = PAGE.split(/^## /m).find((text) => text.startsWith(`${heading}\n`));
  const rows = section.split("\n").filter((line) => line.startsWith("|"));
  return rows.slice(2).map((row) =>
    row
      .split("|")
      .slice(1, -1)
      .map((cell) => Array.from(cell.matchAll(/`(.+?)`/g), ([, code]) => code)),
  );
}

const namesUnder = (heading: string) => [
  ...new Set(documented(heading).flatMap(([codes]) => codes.map((code) => code.split("(")[0]))),
];

const PROMISED = {
  "`game.system.api`":
    "rollAttribute useItem requestCheck rollDamage addToPool giveCondition undo amend vitalsOf ruleset openRulePage rules",
  "The rules":
    "checkFormula checkOdds sizeDifference loadLimits overload reach stride rangeBand ledge damageDice finalDamage passiveDice sleepOutcome",
  "Actors and items":
    "actor.rollAttribute actor.attack item.use actor.climb actor.lift actor.remedy actor.persist actor.sleep",
  Hooks: "escala.prepareCheck escala.committed escala.rulesChanged",
  Settings: "ruleset switches autoApply playersAmend npcOdds welcomed",
  Flags: "rounds until amount source",
};

test("the public names are all documented, and all there @node", async ({ table }) => {
  for (const [heading, names] of Object.entries(PROMISED))
    expect(namesUnder(heading)).toEqual(expect.arrayContaining(names.split(" ")));
  const gm = await table.join("gm");
  const ana = await addCreature(gm, { name: "Ana", player: gm, items: [{ name: "Axe", type: "weapon" }] });
  const found = await gm.evaluate(
    ([uuid, methods, settings]) => {
      const { api } = game.system;
      const { rules } = api;
      const actor = fromUuidSync(uuid);
      const holders = { actor, item: actor.items.contents[0] };
      const types = (name) => Object.keys(game.system.documentTypes[name]);
      const tables = [rules.SIZES, rules.DIFFICULTIES].map(Object.keys);
      return {
        members: Object.keys(api),
        missing: methods.filter((path) => typeof foundry.utils.getProperty(holders, path) !== "function"),
        defaults: settings.map((key) => JSON.stringify(game.settings.settings.get(`escala.${key}`).default)),
        keys: [
          rules.ATTRIBUTES,
          rules.POOLS,
          ...tables,
          rules.DAMAGE_TYPES,
          Object.keys(rules.LOCATIONS),
          rules.CONDITION_KEYS,
          Object.keys(rules.RULESETS),
          rules.SWITCHES,
          types("Actor"),
          types("Item"),
        ],
        actor: {
          stored: actor.toObject().system,
          body: actor.system.body,
          load: actor.system.load,
          life: actor.system.life,
          armour: actor.system.armour,
        },
      };
    },
    [ana, namesUnder("Actors and items"), namesUnder("Settings")],
  );
  expect(found.members.toSorted()).toEqual(namesUnder("`game.system.api`").toSorted());
  expect(found.missing).toEqual([]);
  expect(found.defaults).toEqual(documented("Settings").map(([, [value]]) => value));
  expect(found.keys).toEqual(documented("Keys").map(([, keys]) => keys));
  expect(found.actor).toMatchObject({
    stored: {
      attributes: { strength: { value: 0 } },
      size: "normal",
      height: null,
      life: { value: 10 },
      energy: { value: 10 },
      mana: { value: 10 },
    },
    body: { size: "normal", space: 1, height: 1.7, stride: 5, reach: 1 },
    load: { lift: 4, carry: 2, throw: 2, carried: 0 },
    life: { max: 10 },
    armour: 0,
  });

  const sheet = await openSheet(gm, ana);
  await expect(sheet.locator('[data-action="rollAttribute"][data-attribute="strength"]')).toHaveCount(1);
  for (const path of ["attributes.strength.value", "size", "height", "life.value", "energy.value", "mana.value"])
    await expect(field(sheet, path)).toHaveCount(1);
});

test("each documented call of the rules returns what the page says @node", async ({ table }) => {
  const player = await table.join("player");
  for (const [[call], [result]] of documented("The rules"))
    expect(await player.evaluate(`game.system.api.rules.${call}`), call).toEqual(await player.evaluate(`(${result})`));
});

test("each documented effect key changes its number @node @v13", async ({ table }) => {
  const gm = await table.join("gm");
  const changed = {
    "attributes.strength.value": ["attributes.strength.value", 2],
    "life.max": ["life.max", 12],
    "energy.max": ["energy.max", 12],
    "mana.max": ["mana.max", 12],
    sizeShift: ["body.size", "giant"],
    size: ["body.size", "small"],
    space: ["body.space", 3],
    height: ["body.height", 3.7],
    stride: ["body.stride", 7],
    reach: ["body.reach", 3],
    protection: ["armour", 2],
    ...Object.fromEntries(
      ["check", "attack", "dodge", "initiative", "twice", "damage"].map((key) => [
        `bonuses.${key}`,
        [`bonuses.${key}`, 2],
      ]),
    ),
    "against.burning": ["against.burning", "immune"],
    immunities: ["immunities.size", 1],
    noVitals: ["noVitals", true],
  };
  expect(documented("Effect keys").flatMap(([keys]) => keys)).toEqual(
    Object.keys(changed).map((key) => `system.${key}`),
  );
  const read = await gm.evaluate(async (cases) => {
    const sources = cases.map(([key]) => {
      const word = { size: "small", "against.burning": "immune", immunities: "wet", noVitals: "true" }[key];
      const change = { mode: word && key !== "immunities" ? 5 : 2, value: word ?? "2" };
      return { name: key, type: "npc", effects: [{ name: "Charm", changes: [{ key: `system.${key}`, ...change }] }] };
    });
    const actors = await Actor.createDocuments(sources);
    return cases.map(([key, [path]]) =>
      foundry.utils.getProperty(actors.find(({ name }) => name === key).system, path),
    );
  }, Object.entries(changed));
  expect(read).toEqual(Object.values(changed).map(([, value]) => value));
});

test("a module's hooks add a modifier, and hear of changes and of new rules @node", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player");
  const ana = await addCreature(gm, { name: "Ana", player });
  for (const page of [gm, player]) {
    await page.evaluate(`void ${/```js\n(Hooks\.on[^]+?)```/.exec(PAGE)[1]}`);
    await page.evaluate(() => {
      globalThis.heard = [];
      Hooks.on("escala.committed", ({ parts }, message) => heard.push({ ...parts[0], card: message?.type ?? null }));
      Hooks.on("escala.rulesChanged", () => heard.push(game.system.api.ruleset().mode));
    });
  }
  await player.evaluate((uuid) => game.system.api.addToPool(fromUuidSync(uuid), "life", -3), ana);
  await player.evaluate((uuid) => game.system.api.giveCondition(fromUuidSync(uuid), "wet", { rounds: 2 }), ana);
  await expectState(player, ana, { life: 7, rounds: { wet: 2 } });
  await forceDice(player, [[20, 10]]);
  await player.evaluate(
    (actor) => game.system.api.rollAttribute({ actor, attribute: "agility", fast: true }).then(() => {}),
    ana,
  );
  await expect(lastCard(gm).locator(".total")).toHaveText("8");
  await expect(lastCard(gm)).toContainText("Slippery");

  await setSetting(gm, "ruleset", "numbers");
  await expect.poll(() => player.evaluate(() => heard)).toEqual(["tier"]);
  expect(await gm.evaluate(() => heard)).toMatchObject([
    { actor: ana, changes: [{ kind: "pool", key: "life", from: 10, to: 7 }], card: null },
    { actor: ana, changes: [{ kind: "condition", key: "wet" }], card: "report" },
    "tier",
  ]);
});

test("the API undoes a card, refuses what is not the caller's, and names a wrong key @node", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player");
  const [ana, orc] = [await addCreature(gm, { name: "Ana", player }), await addCreature(gm, { name: "Orc" })];
  await player.waitForFunction((uuid) => fromUuidSync(uuid), orc);
  const results = await player.evaluate(
    async (uuids) => {
      const { api } = game.system;
      const [mine, theirs] = uuids.map((uuid) => fromUuidSync(uuid));
      const thrown = (call) => call.catch(({ message }) => message);
      return [
        await api.giveCondition(mine, "prone"),
        Object.keys(api.vitalsOf(mine).conditions),
        await api.undo(game.messages.contents.at(-1)),
        Object.keys(api.vitalsOf(mine).conditions),
        await api.addToPool(theirs, "life", -5),
        await api.addToPool(mine, "life", NaN),
        await api.requestCheck({ fast: true }),
        await thrown(api.rollDamage("2d6", "frost")),
        await thrown(api.rollDamage("99999d99999", "blunt")),
        await thrown(api.requestCheck({ attribute: "luck" })),
      ];
    },
    [ana, orc],
  );
  expect(results).toEqual([
    "done",
    ["prone"],
    "done",
    [],
    "refused",
    "refused",
    undefined,
    expect.stringContaining("burning, piercing"),
    expect.stringContaining("2d6+1"),
    expect.stringContaining("strength, dexterity"),
  ]);
  for (const uuid of [ana, orc]) await expectState(gm, uuid, { life: 10 });
});
