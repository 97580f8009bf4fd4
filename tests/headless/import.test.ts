import { describe, expect, test } from "vitest";
import { GENERATIONS, World } from "./support/world.ts";

describe.each(GENERATIONS)("importing on v%d", (generation) => {
  async function table() {
    const world = new World({ generation });
    const gm = await world.join("gm");
    const rope = { name: "Rope", type: "gear" };
    const ana = await world.quiet(gm.Actor.create({ name: "Ana", type: "character", items: [rope] }));
    const load = (changes: object) =>
      world.quiet(ana.importFromJSON(JSON.stringify({ ...ana.toObject(), ...changes })));
    return { world, gm, ana, rope, load };
  }

  test("a file that would lose something changes nothing, and says why", async () => {
    const { world, gm, rope, load } = await table();
    expect(gm.game.documentTypes.Actor).toContain("base");
    const before = world.writes.length;
    for (const [changes, why] of [
      [{ type: "base" }, "has the type &quot;base&quot;"],
      [{ items: [{ ...rope, type: "base" }] }, "has the type &quot;base&quot;"],
      [{ items: { 0: rope } }, "“items”"],
      [{ items: [rope, "Torch"] }, "“items”"],
      [{ effects: "Blessed" }, "“effects”"],
      [{ items: [{ ...rope, effects: {} }] }, "“effects” of &quot;Rope&quot;"],
      [{ img: "portrait.doc" }, "img: does not have a valid file extension"],
      [{ items: [{ type: "gear" }] }, "has no name"],
    ]) {
      await load(changes);
      expect([world.writes.length, ...gm.notifications.splice(0)]).toEqual([before, expect.stringContaining(why)]);
    }
  });

  test("owners written as text and a stray key do not stop it, and the key is listed", async () => {
    const { gm, ana, rope, load } = await table();
    const ownership = { default: "0" };
    await load({ name: "Bia", ownership, items: [{ ...rope, ownership }], remarks: "Tall" });
    expect([ana.name, gm.game.messages.contents.at(-1).content]).toEqual(["Bia", expect.stringContaining("remarks")]);
  });

  test("units and thousands are read as on a sheet, and a height of 185 is doubted", async () => {
    const { gm, ana, rope, load } = await table();
    const items = [{ ...rope, system: { weight: "500 g", quantity: "1,200", range: { metres: "30 ft" } } }];
    await load({ system: { height: "1,85 m", reach: "150cm", money: "1.000" }, items });
    expect(ana.system).toMatchObject({ height: 1.85, reach: 1.5, money: 1000 });
    expect(ana.items.contents[0].system).toMatchObject({ weight: 0.5, quantity: 1200, range: { metres: 9 } });

    await load({ system: { height: 185 } });
    expect([ana.system.height, gm.notifications.at(-1)]).toEqual([185, expect.stringContaining("centimetres")]);
  });
});
