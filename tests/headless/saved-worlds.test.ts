import { describe, expect, test } from "vitest";
import { FORMAT_VERSION } from "../../module/foundry/system.ts";
import { SAVED_WORLDS } from "../saved-worlds/index.ts";
import { manifest } from "./support/programs.ts";
import { GENERATIONS, World } from "./support/world.ts";

/** Of 30, a spear took 8 and its bleeding 2. */
const LIFE = 20;
/** Types that are newer than every saved world. The next one saved must hold them. */
const NEWER = ["condition", "loot", "trove"];

test("the saved worlds hold today's format, and every type of actor, item and card", () => {
  expect(SAVED_WORLDS.map(({ name }) => name)).toContain(`format-${FORMAT_VERSION}.json`);
  const documents = SAVED_WORLDS.flatMap(({ data }) => [...data.Actor, ...data.ChatMessage]);
  const types = documents.flatMap(({ type, items = [] }) => [type, ...items.map((item) => item.type)]);
  const { Actor, Item, ChatMessage } = manifest.documentTypes;
  expect([...types, ...NEWER]).toEqual(expect.arrayContaining([Actor, Item, ChatMessage].flatMap(Object.keys)));
});

describe.each(GENERATIONS.flatMap((generation) => SAVED_WORLDS.map((saved) => ({ generation, ...saved }))))(
  "$name on v$generation",
  ({ generation, data }) => {
    async function open() {
      const world = new World({ generation, data });
      const [gm, player] = [await world.join("gm"), await world.join("player")];
      await world.quiet();
      return { world, gm, player };
    }

    test("opens whole, with nothing to mend, and each card can be read", async () => {
      const { world, gm } = await open();
      const { actors, items, messages, combats, scenes } = gm.game;
      const kept = ({ _id, type, system, items: held = [] }) => ({ _id, type, system, items: held.map(kept) });
      for (const [name, collection] of Object.entries({
        Actor: actors,
        Item: items,
        ChatMessage: messages,
        Combat: combats,
      }))
        expect(collection.toObject().map(kept)).toMatchObject(data[name].map(kept));
      expect(scenes.active.tokens.map(({ actor }) => actor.system.life.value)).toEqual([LIFE, 10, 0]);

      for (const { id } of messages) expect((await gm.draw(id)).text).toMatch(/\w/);
      expect([...world.errors, ...gm.notifications]).toEqual([]);
      expect(world.writes.filter(({ documentName }) => documentName !== "Setting")).toEqual([]);
    });

    test("an old blow is amended, and its robbery is taken back and offered again", async () => {
      const { world, gm } = await open();
      const felling = gm.game.messages.find(({ type }) => type === "attack");
      await world.quiet(gm.game.system.api.amend(felling, { add: 1 }));
      const { life, money } = felling.system.actor(1).system;
      const card = await gm.draw(felling.id);
      expect([life.value, money, card.text.includes("was robbed")]).toEqual([0, 3, false]);
      expect(card.button({ choice: "rob" })).toBeDefined();
    });

    test("plays on: the open attack is answered, bleeding ticks, and an old card is undone", async () => {
      const { world, gm, player } = await open();
      const [combat] = gm.game.combats;
      const [ana, , fallen] = combat.turns.map(({ actor }) => actor);
      const attacks = gm.game.messages.filter(({ type }) => type === "attack");
      expect([combat.round, ana.system.armour, ana.system.money, [...ana.statuses]]).toEqual([2, 1, 15, ["bleeding"]]);

      gm.forceDice([
        [20, 10],
        [20, 10],
      ]);
      (await player.draw(attacks.at(-1).id)).button({ defence: "none" }).click();
      await world.quiet();
      expect(ana.system.life.value).toBe(LIFE - 8);
      await world.quiet(combat.nextRound());
      expect(ana.system.life.value).toBe(LIFE - 10);

      await world.quiet(gm.game.system.api.undo(attacks[0]));
      expect([fallen.system.life.value, fallen.system.money, [...fallen.statuses], ana.system.money]).toEqual([
        10,
        3,
        [],
        12,
      ]);
      expect(world.errors).toEqual([]);
    });
  },
);
