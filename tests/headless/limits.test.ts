import { expect, test } from "vitest";
import { diceOf, LIMITS } from "../../module/rules/index.ts";
import { addCreatures, startFight, use, weapon } from "./support/party.ts";
import { World } from "./support/world.ts";

async function range(copies = 1) {
  const world = new World();
  const gm = await world.join("gm");
  const dummy = { name: "Dummy", copies, system: { defence: "block", life: { max: LIMITS.number } } };
  const [ana, ...dummies] = await world.quiet(
    addCreatures(gm, [{ name: "A".repeat(5000), player: "player", items: [weapon("Axe", {})] }, dummy]),
  );
  const [axe] = gm.fromUuidSync(ana).items;
  return { world, gm, ana, dummies, axe };
}

test("an attack takes as many targets as the limit, and refuses one more before any card is posted", async () => {
  const { world, gm, ana, dummies } = await range(LIMITS.targets + 1);
  const before = world.writes.length;
  await world.quiet(use(gm, ana, "Axe", dummies));
  expect([world.writes.length, gm.notifications.at(-1)]).toEqual([before, expect.stringContaining("50")]);

  const { system } = await world.quiet(use(gm, ana, "Axe", dummies.slice(1)));
  expect(system.progress.fates.filter(({ dealt }) => dealt)).toHaveLength(LIMITS.targets);
  expect(system.cast[0].name).toHaveLength(LIMITS.text);
});

test("a combat takes as many combatants as the limit, and refuses one more", async () => {
  const { world, gm } = await range(LIMITS.combatants - 1);
  await world.quiet(startFight(gm));
  const [combat] = gm.game.combats;
  await world.quiet(combat.createEmbeddedDocuments("Combatant", [{ name: "Late" }]));
  expect([combat.combatants.size, gm.notifications.at(-1)]).toEqual([200, expect.stringContaining("200")]);
});

test("whatever formula and bonus a macro stores, an attack rolls dice within the limits and life stays a number", async () => {
  const { world, gm, ana, dummies, axe } = await range();
  const { chance } = world;
  const pieces = [
    "d",
    "+",
    "-",
    " ",
    "0",
    "1",
    "6",
    "100",
    "2d6",
    "+d4",
    "+39d100",
    "+1000000",
    "99999d99999",
    "@life",
    "(",
    "x",
  ];
  const noise = () => Array.from({ length: chance.between(1, 4) }, () => chance.pick(pieces)).join("");
  const extremes = ["99999d99999", "40d100+1000000", "1-1000000", Array.from({ length: 30 }, () => "d6").join("+")];
  const cases = [...extremes, ...Array.from({ length: 30 }, noise)].flatMap((formula) =>
    [0, chance.pick([1, -1]) * LIMITS.number, 7].map((bonus) => ({ formula, bonus })),
  );
  for (const damage of cases) {
    await world.quiet(axe.update({ system: { damage } }));
    const card = await world.quiet(use(gm, ana, "Axe", dummies));
    const declared = diceOf(card.system.declared.damage.formula);
    // What cannot be read gives way, after a warning, to the attribute's dice: a flat 1 at a score of 0.
    expect(declared?.terms, JSON.stringify(damage)).toEqual(diceOf(damage.formula)?.terms ?? []);
    expect(gm.fromUuidSync(dummies[0])._source.system.life.value).toSatisfy(
      (life) => Number.isInteger(life) && life >= 0,
    );
    await world.quiet(gm.game.system.api.undo(card));
  }
  expect(world.errors).toEqual([]);
});
