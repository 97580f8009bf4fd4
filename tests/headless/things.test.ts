import { describe, expect, test } from "vitest";
import { addCreatures, use, weapon } from "./support/party.ts";
import { EITHER_GENERATION, World } from "./support/world.ts";

const gear = (name: string, system: object, effects: object[] = []) => ({ name, type: "gear", system, effects });
const effect = (path: string, value: string, mode = 2) => ({
  name: "Charm",
  changes: [{ key: `system.${path}`, mode, value }],
});

describe.each(EITHER_GENERATION)("on v%d", (generation) => {
  async function table(creature: object = {}) {
    const world = new World({ generation });
    const gm = await world.join("gm");
    const dummy = { name: "Dummy", system: { defence: "block", life: { max: 500 } } };
    const [uuid, foe] = await world.quiet(addCreatures(gm, [{ name: "Ana", player: "player", ...creature }, dummy]));
    const add = async (kind: string, source: object, to = uuid) =>
      (await world.quiet(gm.fromUuidSync(to).createEmbeddedDocuments(kind, [source])))[0];
    return { world, gm, uuid, foe, add, ana: gm.fromUuidSync(uuid) };
  }

  test("an effect's sum is worked out for every key, and stays stored as it was typed", async () => {
    const { world, ana, add } = await table();
    const cases = [
      ["attributes.strength.value", "2 + 2", 4],
      ["life.max", "2 + 2", 14],
      ["protection", "2 + 2", 4, "armour"],
      ["stride", "150 cm", 6.5, "body.stride"],
      ["reach", "0,5", 1.5, "body.reach"],
      ["sizeShift", "3 - 2", "large", "body.size"],
      ["size", "Small", "small", "body.size", 5],
      ["money", "1.000", 1000],
      ...["check", "attack", "damage", "dodge", "initiative"].map((key) => [`bonuses.${key}`, "2 + 2", 4]),
    ];
    for (const [path, typed, value, shownAt = path, mode] of cases) {
      const made = await add("ActiveEffect", effect(path, typed, mode));
      expect(ana.system, path).toHaveProperty(shownAt, value);
      expect(JSON.stringify(made.toObject())).toContain(`"${typed}"`);
      await world.quiet(made.delete());
    }
    expect(world.errors).toEqual([]);
  });

  test("a full pool follows a maximum that is raised by hand, and a wounded one does not", async () => {
    const { world, gm, ana, foe, add } = await table({ system: { life: { value: 4 } } });
    const life = () => gm.fromUuidSync(foe).system._source.life.value;
    const charm = await add("ActiveEffect", effect("life.max", "10"), foe);
    expect(life()).toBe(510);
    await add("Item", { name: "Tough", type: "trait", effects: [effect("life.max", "5")] }, foe);
    expect(life()).toBe(515);
    await world.quiet(gm.fromUuidSync(charm.uuid).update({ disabled: true }));
    expect(life()).toBe(505);

    await add("ActiveEffect", effect("life.max", "10"));
    expect(ana.system.life).toMatchObject({ value: 4, max: 20 });
  });

  test("a thing in two rows is worn once, and the second row takes over when the first breaks", async () => {
    const mail = gear("Mail", { protection: 2 }, [effect("bonuses.dodge", "-1")]);
    const { world, ana } = await table({ items: [mail, mail, gear("Mail", { protection: 3 })] });
    expect([ana.system.armour, ana.system.bonuses.dodge]).toEqual([5, -1]);
    await world.quiet(ana.items.contents[0].update({ "system.broken": true }));
    expect([ana.system.armour, ana.system.bonuses.dodge]).toEqual([5, -1]);
  });

  test("a shield in two rows blocks once", async () => {
    const { world, gm, uuid, foe, add } = await table({ items: [weapon("Axe", { formula: "20" })] });
    for (const blockBonus of [2, 2, 3]) await add("Item", gear("Shield", { blockBonus }), foe);
    const card = await world.quiet(use(gm, uuid, "Axe", [foe]));
    const block = gm.game.messages.get(card.id).system.notes.find(({ key }) => key === "Defence.block");
    expect(block.modifiers.map(({ value }) => value)).toEqual([2, 3]);
  });

  test("a sling goes on to the next row of its stones, and so does a macro of a potion", async () => {
    const potion = (quantity: number) => gear("Potion", { use: "healing", quantity });
    const { world, gm, ana, uuid, foe, add } = await table({
      items: [gear("Stones", { quantity: 0 }), gear("Stones", { quantity: 5 }), potion(0), potion(2)],
    });
    const [stones, , empty] = ana.items.contents;
    await add("Item", weapon("Sling", { formula: "1" }, { ammunition: stones.id }));
    await world.quiet(use(gm, uuid, "Sling", [foe]));
    gm.game.keyboard = { downKeys: new Set() };
    await world.quiet(gm.game.system.api.useItem({ actor: uuid, item: empty.id }));
    expect(ana.items.map(({ system }) => system.quantity)).toEqual([0, 4, 0, 1, 1]);
  });

  test("a potion from a second row renews the effect of the first", async () => {
    const potion = gear("Growth", { use: "effect" }, [{ ...effect("sizeShift", "1"), transfer: false }]);
    const { world, ana } = await table({ items: [potion, potion] });
    for (const row of ana.items.contents) await world.quiet(row.use({ fast: true }));
    expect([ana.system.body.size, ...ana.items.map(({ system }) => system.quantity)]).toEqual(["large", 0, 0]);
  });

  test("a blank weapon is built for its wielder and a blank power does no damage; given data is kept", async () => {
    const { add } = await table({ system: { size: "giant" } });
    expect((await add("Item", { name: "New", type: "weapon" })).system.size).toBe("giant");
    expect((await add("Item", weapon("Dagger", { formula: "1d4" }))).system.size).toBe("normal");
    expect((await add("Item", { name: "New", type: "power" })).system.use).toBe("effect");
    expect((await add("Item", { name: "Bolt", type: "power", system: { kind: "spell" } })).system.use).toBe("damage");
  });
});
