/** A card that still waits when its fight ends. */
import { describe, expect, test } from "vitest";
import { startFight, use } from "./support/party.ts";
import { addLife, HIT, lifeOf, skirmish } from "./support/skirmish.ts";
import { EITHER_GENERATION } from "./support/world.ts";

async function fighting(generation: number) {
  const table = await skirmish(generation);
  const { world, gm } = table;
  await world.quiet(startFight(gm));
  const last = () => gm.game.messages.contents.at(-1).id;
  const actions = async (tab, id) => [...new Set((await tab.draw(id)).buttons.map(({ dataset }) => dataset.escala))];
  return { ...table, last, actions, end: () => world.quiet(gm.game.combats.contents[0].delete()) };
}

const CARDS = {
  defend: ({ gm, orc, ana }) => use(gm, orc, "Axe", [ana]),
  answer: ({ gm, orc, ana }) =>
    gm.fromUuidSync(orc).rollAttribute("strength", { fast: true, opponent: gm.fromUuidSync(ana) }),
  roll: ({ gm, ana }) =>
    gm.game.system.api.requestCheck({ attribute: "will", actors: [gm.fromUuidSync(ana)], fast: true }),
};

describe.each(EITHER_GENERATION)("on v%i", (generation) => {
  test.each(Object.entries(CARDS))("a card that waits for %s lapses, and the GM reopens it", async (action, post) => {
    const table = await fighting(generation);
    const { world, gm, player, last, actions, end } = table;
    await world.quiet(post(table));
    const id = last();
    const stale = (await player.draw(id)).button({ escala: action });
    await end();
    expect([(await player.draw(id)).text.includes("lapsed"), await actions(player, id)]).toEqual([true, []]);

    world.writes.length = 0;
    await world.quiet(stale.click());
    expect(player.notifications).toEqual([expect.stringContaining("lapsed")]);
    expect(world.writes.filter(({ documentName }) => documentName !== "User")).toEqual([]);

    await world.quiet((await gm.draw(id)).button({ escala: "reopen" }).click());
    gm.forceDice(HIT);
    await world.quiet((await player.draw(id)).button({ escala: action }).click());
    expect(gm.game.messages.get(id).system.awaited).toEqual([]);
    expect((await player.draw(id)).text).not.toContain("lapsed");
  });

  test("damage that waits to be applied lapses too", async () => {
    const { world, gm, orc, hit, actions, end } = await fighting(generation);
    await world.quiet(gm.game.settings.set("escala", "autoApply", false));
    const id = await hit();
    expect(await actions(gm, id)).toContain("apply");
    await end();
    expect([await actions(gm, id), lifeOf(gm, orc)]).toEqual([["reopen", "undo"], 100]);
  });

  test("the fallen can still be robbed or spared after the fight", async () => {
    const { world, gm, player, orc, hit, end } = await fighting(generation);
    await world.quiet(addLife(gm, orc, -99));
    const id = await hit();
    await end();
    await world.quiet((await player.draw(id)).button({ choice: "mercy" }).click());
    expect(gm.game.messages.get(id).system.defeats[0].choice).toBe("mercy");
  });

  test("an attack made outside a fight outlasts one", async () => {
    const { world, gm, player, orc, ana } = await skirmish(generation);
    await world.quiet(use(gm, orc, "Axe", [ana]));
    const { id } = gm.game.messages.contents.at(-1);
    await world.quiet(startFight(gm));
    await world.quiet(gm.game.combats.contents[0].delete());
    expect((await player.draw(id)).button({ escala: "defend" })).toBeDefined();
  });
});
