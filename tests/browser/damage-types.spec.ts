import { attack, defence, lastCard, line, power, weapon } from "./support/fight.ts";
import { expect, forceDice, test, unusedDice } from "./support/index.ts";
import { addCreature, expectState, setSetting, startFight, target, useItem } from "./support/world.ts";

const flat = (type: string, damage: object = {}) =>
  weapon(type, { type, formula: "12", ...damage }, { range: { metres: 30 } });

/** The attack beats the dodge: 15 against 2. */
const HIT = [
  [20, 15],
  [20, 2],
];

async function shootingRange(table, items: object[]) {
  const gm = await table.join("gm");
  const player = await table.join("player");
  const ana = await addCreature(gm, { name: "Ana", player, at: [0, 0], items });
  let placed = 0;
  /** A new target with 24 life, which always dodges. */
  const dummy = async (conditions: string[] = [], options: object = {}) => {
    const uuid = await addCreature(gm, {
      name: "Dummy",
      at: [3, placed++],
      system: { life: { value: 24, max: 24 }, defence: "dodge" },
      ...options,
    });
    for (const id of conditions)
      await gm.evaluate(
        ([actor, status]) =>
          fromUuidSync(actor)
            .toggleStatusEffect(status)
            .then(() => {}),
        [uuid, id],
      );
    return uuid;
  };
  const strike = (name: string, at: string, dice = HIT, options = {}) =>
    attack(gm, { from: player, by: ana, with: name, at: [at], dice, options });
  return { gm, player, ana, dummy, strike };
}

test("burning and electric damage follow fuel, water and cold, set on fire and paralyse @node", async ({ table }) => {
  const torch = { ...flat("burning", { ignites: true }), name: "torch" };
  const { gm, dummy, strike } = await shootingRange(table, [flat("burning"), torch, flat("electric")]);
  const cases = [
    ["burning", [], HIT, { life: 12, conditions: [] }],
    ["torch", [], HIT, { life: 12, amounts: { onFire: 3 } }],
    ["torch", ["wet"], HIT, { life: 18, conditions: ["wet"] }],
    ["burning", ["fuel", "cold"], HIT, { life: 12, amounts: { onFire: 3 } }],
    ["burning", ["fuel"], HIT, { life: 0, conditions: ["fallen", "fuel", "onFire"], amounts: { onFire: 6 } }],
    ["electric", ["wet"], [...HIT, [20, 19], [10, 7]], { life: 18, rounds: { paralysed: 7 } }],
    ["electric", [], [...HIT, [20, 20]], { life: 12, conditions: [] }],
  ];
  for (const [name, conditions, dice, state] of cases) {
    const victim = await dummy(conditions);
    await strike(name, victim, dice);
    await expectState(gm, victim, state);
    expect(await unusedDice(gm)).toEqual([]);
  }
});

test("aimed blows bleed, sever, behead and crush, unless damage effects are off @node", async ({ table }) => {
  const { gm, dummy, strike } = await shootingRange(
    table,
    ["piercing", "cutting", "crushing"].map((type) => flat(type)),
  );
  const cases = [
    ["piercing", "arm", HIT, { life: 12, conditions: [] }],
    ["piercing", "vitals", HIT, { life: 6, amounts: { bleeding: 4 } }],
    ["cutting", "leg", HIT, { life: 12, wounds: ["severed leg"] }],
    ["cutting", "neck", HIT, { life: 0, conditions: ["dead", "fallen"] }],
    ["crushing", "head", [...HIT, [20, 19]], { life: 12, wounds: ["crushed head"], amounts: { internalBleeding: 3 } }],
  ];
  for (const [name, location, dice, state] of cases) {
    const victim = await dummy();
    await strike(name, victim, dice, { location });
    await expectState(gm, victim, state);
  }
  await expect(line(lastCard(gm), "Step.save")).toHaveText("14");

  await setSetting(gm, "ruleset", "battle");
  const oiled = await dummy(["fuel"], {
    system: { life: { value: 24, max: 24 }, energy: { value: 1 }, defence: "dodge" },
  });
  await strike("piercing", oiled, HIT, { location: "head" });
  await expectState(gm, oiled, { life: 12, energy: 0, conditions: ["fuel"] });
});

test("an aimed blow must still beat a block @node", async ({ table }) => {
  const { gm, dummy, strike } = await shootingRange(table, [flat("piercing")]);
  const guard = await dummy([], { scores: { agility: 2 }, system: { life: { value: 40, max: 40 }, defence: "block" } });
  await expect(
    (await strike("piercing", guard, [[20, 18]], { location: "head" })).locator("[data-verdict]"),
  ).toHaveText("Miss");
  await strike("piercing", guard, [[20, 19]], { location: "head" });
  await expectState(gm, guard, { life: 40 - (12 - 1) * 2 });
});

test("a chemical agent asks for its own check, and lasts its own time @node", async ({ table }) => {
  const gas = {
    ...flat("chemical", {
      formula: "0",
      agent: "sleep",
      save: { attribute: "will", difficulty: "easy", duration: "3" },
    }),
    name: "gas",
  };
  const { gm, dummy, strike } = await shootingRange(table, [gas, flat("chemical", { agent: "corrosion" })]);
  const [sleepy, hardy, corroded] = [await dummy(), await dummy(), await dummy()];
  await strike("gas", sleepy, [...HIT, [20, 14]]);
  await expectState(gm, sleepy, { life: 24, rounds: { asleep: 3 } });
  await expect(line(await strike("gas", hardy, [...HIT, [20, 15]]), "Step.save")).toHaveText("15");
  await expectState(gm, hardy, { conditions: [] });
  await strike("chemical", corroded, [...HIT, [20, 5], [4, 2]]);
  await expectState(gm, corroded, { life: 12, amounts: { corroding: 3 }, rounds: { corroding: 2 } });
});

test("an explosion catches all in its radius, who each defend alone, and spends the grenade @node", async ({
  table,
}) => {
  const grenade = {
    name: "Grenade",
    type: "gear",
    system: { use: "damage", damage: { type: "explosion", formula: "12", radius: 4 } },
  };
  const { gm, ana, dummy, strike } = await shootingRange(table, [grenade]);
  const at = (column: number, conditions: string[] = []) => dummy(conditions, { at: [column, 0] });
  const [centre, inner, outer, oiled, outside] = [
    await at(8),
    await at(10),
    await at(12),
    await at(7, ["fuel"]),
    await at(13),
  ];
  const card = await strike("Grenade", centre, [
    [20, 10],
    [20, 2],
    [20, 19],
    [20, 19],
    [20, 2],
  ]);
  await expect(card.locator("[data-verdict] .total")).toHaveText(["12", "6", "4", "16"]);
  for (const [uuid, life] of [
    [centre, 12],
    [inner, 18],
    [outer, 20],
    [oiled, 8],
    [outside, 24],
  ])
    await expectState(gm, uuid, { life });
  await expectState(gm, oiled, { conditions: ["fuel"] });
  await expectState(gm, ana, { life: 10, items: ["0 Grenade"] });
  await lastCard(gm).locator('[data-escala="undo"]').click();
  await expectState(gm, ana, { items: ["1 Grenade"] });
  await expectState(gm, oiled, { life: 24 });
});

test("without a map an explosion reaches the bands next to its target @node", async ({ table }) => {
  const { gm, ana, dummy } = await shootingRange(table, [
    power("Fireball", { damage: { type: "explosion", formula: "12", radius: 1 } }),
  ]);
  const goblins = [await dummy(), await dummy(), await dummy(), await dummy()];
  await startFight(gm, [ana, ...goblins]);
  // The third goblin is left where allies start, which is near.
  await gm.evaluate(async () => {
    const [, centre, adjacent, , far] = game.combat.turns.map(({ id }) => id);
    const { pairKey } = game.system.api.rules;
    await game.combat.update({
      system: { mapless: true, bands: { [pairKey(centre, adjacent)]: 0, [pairKey(centre, far)]: 2 } },
    });
  });
  await forceDice(gm, [
    [20, 5],
    [20, 19],
    [20, 19],
    [20, 19],
  ]);
  await gm.evaluate(
    ([caster, victim]) =>
      fromUuidSync(caster)
        .items.getName("Fireball")
        .use({ fast: true, targets: [fromUuidSync(victim)] })
        .then(() => {}),
    [ana, goblins[0]],
  );
  for (const [index, life] of [18, 18, 20, 24].entries()) await expectState(gm, goblins[index], { life });
});

test("powers pay, heal, protect and enchant; bows spend arrows; the last potion says so @node", async ({ table }) => {
  const growth = { name: "Grown", transfer: false, changes: [{ key: "system.sizeShift", mode: 2, value: "1" }] };
  const { gm, player, ana, dummy, strike } = await shootingRange(table, [
    power("Mend", { use: "healing", healing: { formula: "1d8", bonus: 1 }, cures: ["bleeding"], cost: { amount: 4 } }),
    power("Ward", { use: "protection", ward: 3, rounds: 2, cost: { pool: "energy", amount: 2 } }),
    power("Grow", { use: "effect", rounds: 3 }, [growth]),
    power("Hold", { use: "effect", hostile: true, inflicts: "paralysed", rounds: 2, cost: { amount: 7 } }),
    { name: "Potion", type: "gear", system: { use: "healing", healing: { pool: "mana", formula: "2" } } },
    { name: "Arrow", type: "gear", system: { identifier: "arrow", quantity: 1 } },
    weapon("Bow", { type: "piercing", formula: "1" }, { range: { key: "shot" }, ammunition: "arrow" }),
  ]);
  const foe = await dummy([], { items: [flat("blunt")] });
  await gm.evaluate(async (uuid) => {
    await fromUuidSync(uuid).update({ system: { life: { value: 2 } } });
    await fromUuidSync(uuid).toggleStatusEffect("bleeding");
  }, ana);
  // The enemy is still targeted, and gets none of it.
  await target(player, foe);
  await forceDice(gm, [[8, 6]]);
  await useItem(player, ana, "Mend");
  await expectState(gm, ana, { life: 9, mana: 6, conditions: [] });
  await useItem(player, ana, "Ward");
  await expectState(gm, ana, { energy: 8, rounds: { Ward: 2 } });
  await attack(gm, { by: foe, with: "blunt", at: [ana], dice: [] });
  await defence(lastCard(player), "block").click();
  await expectState(gm, ana, { life: 1 });
  await useItem(player, ana, "Grow");
  await expect.poll(() => player.evaluate((uuid) => fromUuidSync(uuid).system.body.size, ana)).toBe("large");

  await useItem(player, ana, "Hold");
  const dialog = player.locator(".escala-prompt");
  await expect(dialog).toContainText("Hold costs 7 Mana, and there is not enough.");
  await forceDice(gm, HIT);
  await dialog.getByRole("button", { name: "Attack anyway" }).click();
  await expectState(gm, foe, { life: 24, rounds: { paralysed: 2 } });

  await useItem(player, ana, "Potion");
  await strike("Bow", foe);
  await expectState(player, ana, { mana: 2, items: expect.arrayContaining(["0 Potion", "0 Arrow"]) });
  await useItem(player, ana, "Potion");
  await expect(player.locator(".escala-use-dialog")).toContainText("None left: Potion.");
  await useItem(player, ana, "Bow");
  await expect(player.locator(".escala-attack-dialog")).toContainText("Bow has no ammunition.");
});
