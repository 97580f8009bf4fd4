import { describe, expect, test } from "vitest";
import { pairKey } from "../../module/rules/bands.ts";
import { addCreatures, startFight, use, weapon } from "./support/party.ts";
import { World } from "./support/world.ts";

const CLUB = weapon("Club", { formula: "4", type: "blunt" });
const power = (name: string, step: string, benefit = "attack") => ({
  name,
  type: "power",
  system: { action: "reaction", use: "none", cost: { amount: 1 }, reaction: { step, benefit } },
});
const [RIPOSTE, GUARD, PARTING] = [
  power("Riposte", "missed"),
  power("Guard", "ally", "guard"),
  power("Parting", "leaves"),
];
const d20 = (...faces: number[]) => faces.map((face): [number, number] => [20, face]);

/** Bia, Ana, an orc and an imp stand in a row. The heroes are asked how they defend, and the monsters dodge. */
async function table(powers: Record<string, object[]>, { second = false } = {}) {
  const world = new World({ generation: 14, seed: 1 });
  const gm = await world.join("gm");
  const [player, other] = [await world.join("player"), second && (await world.join("player2"))];
  const life = { max: 30 };
  const creature = (name: string, rest: object) => ({ name, items: [CLUB, ...(powers[name] ?? [])], ...rest });
  const [bia, ana, orc, imp] = await world.quiet(
    addCreatures(gm, [
      creature("Bia", { player: "player2", system: { life } }),
      creature("Ana", { player: "player", system: { life } }),
      creature("Orc", { system: { life, defence: "dodge" } }),
      creature("Imp", { system: { life, defence: "dodge" } }),
    ]),
  );
  await world.quiet(startFight(gm));
  const { api } = gm.game.system;
  const latest = () => gm.game.messages.contents.at(-1);
  async function click(tab, message, dataset: object, dice = []) {
    gm.forceDice(dice);
    (await tab.draw(message.id)).button(dataset).click();
    await world.quiet();
    expect(world.errors).toEqual([]);
  }
  async function attack(tab, by: string, at: string, dice = []) {
    gm.forceDice(dice);
    const { id } = await world.quiet(use(tab, by, "Club", [at]));
    return gm.game.messages.get(id);
  }
  async function missAna() {
    const message = await attack(gm, orc, ana);
    await click(player, message, { defence: "dodge" }, d20(2, 15));
    return message;
  }
  /** Walks a token some squares down. */
  function walk(tab, uuid: string, squares: number, dice = []) {
    const { grid, tokens } = tab.game.scenes.active;
    const token = tokens.find(({ actor }) => actor.uuid === uuid);
    gm.forceDice(dice);
    return world.quiet(token.move({ x: token.x, y: token.y + squares * grid.size }));
  }
  return {
    world,
    gm,
    player,
    other,
    api,
    bia,
    ana,
    orc,
    imp,
    latest,
    click,
    attack,
    missAna,
    walk,
    pool: (uuid: string, key = "life") => gm.fromUuidSync(uuid).system[key].value,
    text: async (tab, message) => (await tab.draw(message.id)).text,
    offers: async (tab, message) => Boolean((await tab.draw(message.id)).button({ escala: "react" })),
  };
}

const TAKE = { escala: "react", way: "0" };
const PASS = { escala: "react", way: "" };

describe("a counterattack", () => {
  test("is offered to its owner alone, comes once a round, and goes with the attack that it answered", async () => {
    const { world, gm, player, other, api, ana, orc, latest, click, missAna, pool, offers } = await table(
      {
        Ana: [RIPOSTE],
      },
      { second: true },
    );
    const [first, second] = [await missAna(), await missAna()];
    const mana = pool(ana, "mana");
    expect([await offers(player, first), await offers(other, first)]).toEqual([true, false]);
    const drawn = await player.draw(first.id);
    gm.forceDice(d20(15, 2));
    for (const button of [drawn.button(TAKE), (await gm.draw(first.id)).button(TAKE)]) button.click();
    await world.quiet();
    const blow = latest();
    expect([pool(orc), pool(ana, "mana"), await offers(player, second)]).toEqual([26, mana - 1, false]);

    await world.quiet(gm.game.combat.nextRound());
    const third = await missAna();
    expect([await offers(player, second), await offers(player, third)]).toEqual([false, true]);
    await click(player, third, PASS);
    expect(await offers(player, third)).toBe(false);

    await world.quiet(api.undo(first));
    expect([pool(orc), pool(ana, "mana"), blow.system.undone]).toEqual([30, mana, true]);
  });

  test("follows an amended roll, and lapses after the next round", async () => {
    const { world, gm, player, api, orc, click, missAna, pool, offers } = await table({ Ana: [RIPOSTE] });
    const message = await missAna();
    await click(player, message, TAKE, d20(15, 2));
    await world.quiet(api.amend(message, { side: "attack", add: 20 }));
    expect([pool(orc), await offers(player, message)]).toEqual([30, false]);
    await world.quiet(api.amend(message, { side: "attack", add: -20 }));
    const open = [];
    for (let round = 1; round <= 3; round++) {
      open.push(await offers(player, message));
      await world.quiet(gm.game.combat.nextRound());
    }
    expect(open).toEqual([true, true, false]);
  });

  test("a monster makes it by itself, once while it waits for a defence, and undo calls it off", async () => {
    const { world, gm, player, api, ana, orc, latest, attack, offers } = await table({
      Ana: [RIPOSTE],
      Orc: [RIPOSTE],
    });
    const first = await attack(player, ana, orc, d20(2, 15));
    const blow = latest();
    expect([blow.system.declared.reaction, blow.system.asked]).toEqual([true, [ana]]);
    const second = await attack(player, ana, orc, d20(2, 15));
    expect([latest(), await offers(gm, second)]).toEqual([second, false]);
    await world.quiet(api.undo(first));
    expect([blow.system.undone, world.errors]).toEqual([true, []]);
  });
});

describe("guarding an ally", () => {
  test("holds the dice, turns the blow, and is paid once through an amendment", async () => {
    const { world, gm, player, other, api, bia, ana, orc, attack, click, pool, text } = await table(
      { Bia: [GUARD] },
      { second: true },
    );
    const mana = pool(bia, "mana");
    const message = await attack(gm, orc, ana);
    await click(player, message, { defence: "dodge" });
    expect(await text(player, message)).toContain("Waiting for Bia");
    await click(other, message, TAKE);
    expect((await other.draw(message.id)).button({ defence: "dodge" })).toBeUndefined();
    await click(other, message, { defence: "none" }, d20(10));
    await world.quiet(api.amend(message, { side: "damage", add: 2 }));
    expect([pool(ana), pool(bia), pool(bia, "mana")]).toEqual([30, 24, mana - 1]);
    expect(await text(player, message)).toMatch(/Takes the blow for an ally: Guard.*Spared by an ally/);
    await world.quiet(api.undo(message));
    expect([pool(bia), pool(bia, "mana")]).toEqual([30, mana]);
  });

  test("a monster's is not told to the attacker, and letting it pass rolls the dice", async () => {
    const { world, gm, player, ana, orc, imp, attack, click, pool, text } = await table({ Imp: [GUARD] });
    await world.quiet(gm.fromUuidSync(imp).update({ "system.defence": "ask" }));
    const message = await attack(player, ana, orc);
    expect(await text(player, message)).toContain("Waiting for the GM");
    expect(await text(player, message)).not.toMatch(/Imp|Guard|Roll/);
    await click(gm, message, PASS, d20(15, 2));
    expect(pool(orc)).toBe(26);
  });
});

describe("a blow at one who leaves", () => {
  test("a walk offers it on a card that only its owner and the GM have", async () => {
    const { world, gm, player, other, orc, latest, walk, click, pool } = await table(
      { Ana: [PARTING] },
      { second: true },
    );
    await world.quiet(gm.game.combat.update({ turn: 2 }));
    const before = latest();
    await walk(gm, orc, 1);
    expect(latest()).toBe(before);
    await walk(gm, orc, 2);
    const offer = latest();
    expect([player, other].map((tab) => tab.game.messages.get(offer.id).visible)).toEqual([true, false]);
    await click(player, offer, TAKE, d20(15, 2));
    expect(pool(orc)).toBe(26);
  });

  test("a hidden monster provokes nobody, and its own reaction waits for the GM unseen", async () => {
    const { world, gm, player, ana, orc, latest, walk, offers } = await table({ Ana: [PARTING], Orc: [PARTING] });
    await world.quiet(gm.fromUuidSync(orc).token.update({ hidden: true }));
    await world.quiet(gm.game.combat.update({ turn: 2 }));
    const before = latest();
    await walk(gm, orc, 3);
    await walk(gm, orc, -3);
    expect(latest()).toBe(before);
    await walk(player, ana, 3);
    expect([await offers(gm, latest()), player.game.messages.get(latest().id).visible]).toEqual([true, false]);
  });

  test("on the board, a suggested turn offers it on the card of its move", async () => {
    const { world, gm, player, api, ana, orc, click, pool, offers } = await table({ Ana: [PARTING] });
    const { combat, messages } = gm.game;
    const pair = [ana, orc].map((uuid) => combat.combatants.find(({ actor }) => actor.uuid === uuid).id);
    await world.quiet(combat.update({ turn: 2, system: { mapless: true, bands: { [pairKey(...pair)]: 0 } } }));
    const shooter = gm.fromUuidSync(orc);
    await world.quiet(shooter.items.getName("Club").update({ "system.range.key": "shot" }));
    await world.quiet(api.playTurn(combat.combatant));
    const move = messages.contents.at(-2);
    expect(await offers(player, move)).toBe(true);
    await click(player, move, TAKE, d20(15, 2));
    expect(pool(orc)).toBe(26);
    await world.quiet(api.undo(messages.contents.at(-2)));
    expect([pool(orc), move.system.undone]).toEqual([30, true]);
  });

  test("a monster that is felled as it walks by a suggested turn does no more, and undo stands it up", async () => {
    const { world, gm, api, ana, orc, pool } = await table({ Ana: [PARTING] });
    const { combat, messages } = gm.game;
    await world.quiet(combat.update({ turn: 2 }));
    await world.quiet(gm.fromUuidSync(ana).update({ "system.defence": "best" }));
    const shooter = gm.fromUuidSync(orc);
    await world.quiet(shooter.update({ "system.life.value": 3 }));
    await world.quiet(shooter.items.getName("Club").update({ "system.range.key": "shot" }));
    const size = messages.size;
    gm.forceDice(d20(15, 2));
    await world.quiet(api.playTurn(combat.combatant));
    expect([pool(orc), messages.contents.slice(size).map(({ type }) => type)]).toEqual([0, ["attack", "report"]]);
    await world.quiet(api.undo(messages.contents.at(-1)));
    expect([pool(orc), world.errors]).toEqual([3, []]);
  });
});
