import { attack, defence, lastCard, line, weapon } from "./support/fight.ts";
import { expect, forceDice, test, unusedDice } from "./support/index.ts";
import { addCreature, cards, expectState, stateOf, target, useItem } from "./support/world.ts";

const AXE = weapon("Axe", { type: "piercing", formula: "8", bleeds: true });
const HIT = [
  [20, 15],
  [20, 2],
];

async function duel(table, gm) {
  const player = await table.join("player");
  const system = { life: { value: 30, max: 30 } };
  const ana = await addCreature(gm, { name: "Ana", player, at: [1, 1], items: [AXE], system });
  const orc = await addCreature(gm, { name: "Orc", at: [2, 1], items: [AXE], system: { ...system, defence: "dodge" } });
  return { player, ana, orc };
}

/** Leaves a request as the system would, but with whatever a player cares to write in it, and waits for its end. */
async function forge(page, name: string, input: unknown): Promise<void> {
  await page.evaluate(
    async ([procedure, text]) => {
      const request = { name: procedure, input: text, at: 1 };
      await game.user.update({ flags: { escala: { requests: { [foundry.utils.randomID()]: request } } } });
    },
    [name, typeof input === "string" ? input : JSON.stringify(input)],
  );
  await page.waitForFunction(() => Object.keys(game.user.flags.escala.requests).length === 0);
}

const lastUuid = (page) => page.evaluate(() => game.messages.contents.at(-1).uuid);

test("double clicks, and clicks on two clients together, give one outcome and one undo @node", async ({ table }) => {
  const gm = await table.join("gm");
  const { player, ana, orc } = await duel(table, gm);
  const others = [await table.join("gm"), await table.join("gm2")];
  await attack(gm, { by: orc, with: "Axe", at: [ana], dice: [] });
  const pressTogether = async (pages, button) => {
    const handles = await Promise.all(pages.map((page) => button(lastCard(page)).elementHandle()));
    await Promise.all(handles.map((handle) => handle.evaluate((element) => [element.click(), element.click()])));
  };
  const settled = () =>
    gm.waitForFunction(() =>
      game.users.contents.every((user) => Object.keys(user.flags.escala?.requests ?? {}).length === 0),
    );

  await pressTogether([player, gm, ...others], (card) => defence(card, "block"));
  await expect(line(lastCard(player), "life")).toHaveText("30 → 23");
  await settled();
  for (const page of [player, gm, ...others]) await expectState(page, ana, { life: 23, conditions: ["bleeding"] });

  await gm.evaluate(
    (uuid) =>
      fromUuidSync(uuid)
        .update({ system: { life: { value: 10 } } })
        .then(() => {}),
    ana,
  );
  await pressTogether([gm, ...others], (card) => card.locator('[data-escala="undo"]'));
  await expect(lastCard(player).locator('[data-notice="undone"]')).toBeVisible();
  await settled();
  for (const page of [player, gm, ...others]) await expectState(page, ana, { life: 17, conditions: [] });
});

test("with no GM an attack says so, spends nothing, and is finished when one joins @node", async ({ table }) => {
  const first = await table.join("gm");
  const { player, ana, orc } = await duel(table, first);
  const potion = { name: "Potion", type: "gear", system: { use: "healing", healing: { formula: "3" } } };
  await first.evaluate(
    async ([hero, foe, item]) => {
      await fromUuidSync(hero).createEmbeddedDocuments("Item", [item]);
      await fromUuidSync(hero).update({ system: { life: { value: 20 } } });
      await fromUuidSync(foe).update({ system: { defence: "block" } });
    },
    [ana, orc, potion],
  );
  await table.leave(first);
  await player.waitForFunction(() => !game.users.activeGM);

  // What concerns only the player's own character needs no GM.
  await useItem(player, ana, "Potion");
  await expectState(player, ana, { life: 23 });
  await lastCard(player).locator('[data-escala="undo"]').click();
  await expectState(player, ana, { life: 20, items: ["1 Axe", "1 Potion"] });

  await target(player, orc);
  await useItem(player, ana, "Axe");
  await expect(table.driver.notifications(player).last()).toContainText("No GM is connected");
  await table.reload(player);
  await expect(lastCard(player).locator('[data-notice="noGM"]')).toBeVisible();
  expect((await stateOf(player, orc)).life).toBe(30);
  await table.join("gm2");
  await expectState(player, orc, { life: 23 });
  await expect(lastCard(player).locator('[data-notice="noGM"]')).toHaveCount(0);
});

test("when the committing tab closes halfway through, another finishes the work once @full", async ({ table }) => {
  const gm = await table.join("gm");
  const { player, ana, orc } = await duel(table, gm);
  const twin = await table.join("gm");
  // The card and the condition are stored, and the write of the pools never leaves this tab.
  await gm.evaluate((uuid) => void (fromUuidSync(uuid).update = () => new Promise(() => {})), orc);
  await attack(gm, { from: player, by: ana, with: "Axe", at: [orc], dice: HIT });
  await expectState(player, orc, { life: 30, conditions: ["bleeding"] });
  await table.leave(gm);
  await expectState(player, orc, { life: 22, amounts: { bleeding: 2 } });
  await player.waitForFunction(() => Object.keys(game.user.flags.escala.requests).length === 0);
  await table.reload(twin);
  await attack(twin, { from: player, by: ana, with: "Axe", at: [orc], dice: HIT });
  await expectState(player, orc, { life: 14 });
});

test("undo gives back what was really lost, to that copy alone, and leaves the rest @node", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player");
  const ana = await addCreature(gm, {
    name: "Ana",
    player,
    at: [1, 1],
    items: [weapon("Lance", { type: "piercing", formula: "39", bleeds: true })],
  });
  const orc = await addCreature(gm, {
    name: "Orc",
    at: [2, 1],
    system: { life: { value: 30, max: 60 }, defence: "dodge" },
  });
  const kin = await gm.evaluate(async (uuid) => {
    const base = fromUuidSync(uuid).token.baseActor;
    const copies = await Promise.all(
      [400, 500].map(async (x) => (await base.getTokenDocument({ x, y: 0 })).toObject()),
    );
    return [base.uuid, ...(await canvas.scene.createEmbeddedDocuments("Token", copies)).map(({ actor }) => actor.uuid)];
  }, orc);
  await attack(gm, { from: player, by: ana, with: "Lance", at: [orc], dice: HIT });
  await expectState(gm, orc, { life: 0, conditions: ["bleeding", "fallen"] });
  for (const uuid of kin) await expectState(gm, uuid, { life: 30, conditions: [] });
  await gm.evaluate(async (uuid) => {
    await fromUuidSync(uuid).toggleStatusEffect("prone");
    await fromUuidSync(uuid).update({ system: { mana: { value: 3 } } });
  }, orc);
  await lastCard(gm).locator('[data-escala="undo"]').click();
  await expectState(player, orc, { life: 30, mana: 3, conditions: ["prone"] });
  for (const uuid of kin) await expectState(gm, uuid, { life: 30, mana: 10, conditions: [] });
});

test("a pending card keeps its numbers through a reload, another scene, and the loss of its item and attacker @node", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const { player, ana, orc } = await duel(table, gm);
  const name = `D'Ávila 3" <b>&`;
  await gm.evaluate(
    ([uuid, text]) =>
      fromUuidSync(uuid)
        .items.getName("Axe")
        .update({ name: text })
        .then(() => {}),
    [orc, name],
  );
  await attack(gm, { by: orc, with: name, at: [ana], dice: [] });
  await attack(gm, { by: orc, with: name, at: [ana], dice: [] });
  await gm.evaluate(async (uuid) => {
    await fromUuidSync(uuid).items.contents[0].update({ system: { damage: { formula: "99" } } });
    await fromUuidSync(uuid).token.delete();
  }, orc);
  await table.driver.createScene(gm);
  await table.reload(player);
  await expect(lastCard(player).locator(".card-title")).toHaveText(name);
  await defence(lastCard(player), "block").click();
  await expectState(player, ana, { life: 23 });

  await gm.evaluate(
    (uuid) =>
      fromUuidSync(uuid)
        .delete()
        .then(() => {}),
    ana,
  );
  const other = cards(gm).filter({ hasText: name }).first();
  await expect(other).toContainText("That creature no longer exists.");
  await expect(other.locator(".option")).toHaveCount(0);
});

test("a player's requests cannot change what is not theirs @node", async ({ table }) => {
  const gm = await table.join("gm");
  const { player, ana, orc } = await duel(table, gm);
  const other = await table.join("player2");
  const untouched = async (life: number) => {
    expect(await stateOf(gm, ana)).toMatchObject({ life });
    expect(await stateOf(gm, orc)).toMatchObject({ life: 30, conditions: [] });
  };
  await attack(gm, { by: orc, with: "Axe", at: [ana], dice: [] });
  const answer = { card: await lastUuid(gm), target: 0, stage: "defence", defence: "block", reaction: "", off: [] };

  await forge(other, "defend", answer);
  await expect(table.driver.notifications(other).last()).toContainText("Only that creature's owner");
  await forge(other, "adjustPool", { actor: orc, pool: "life", value: 0, relative: false });
  await forge(other, "undo", { card: answer.card });
  for (const nonsense of [
    "{",
    "null",
    "[]",
    { ...answer, target: -1 },
    { ...answer, defence: "brace" },
    { ...answer, card: ana },
    { ...answer, off: 7 },
  ]) {
    await forge(player, "defend", nonsense);
  }
  await forge(player, "constructor", answer);
  await untouched(30);

  await forge(player, "defend", answer);
  await forge(player, "defend", answer);
  await forge(player, "undo", { card: answer.card });
  await untouched(23);

  // A card of their own, with a record of healing that never was, a defeat, and the defender's answer filled in.
  const forged = await player.evaluate(
    async ([hero, foe]) => {
      const [{ system: real }] = game.messages
        .filter(({ type }) => type === "attack")
        .map((message) => message.toObject());
      const healed = { actor: foe, after: "", lasting: [], changes: [{ kind: "pool", key: "life", from: 0, to: 30 }] };
      const lies = {
        record: [{ id: "aaaaaaaaaaaaaaaa", parts: [healed] }],
        defeats: [{ fallen: foe, victor: hero, choice: "" }],
      };
      const post = async (system) => (await ChatMessage.create({ type: "attack", system })).uuid;
      const progress = { ...real.progress, fates: [{ ...real.progress.fates[0], damage: 30, dealt: false }] };
      return {
        asSelf: await post({ ...real, ...lies, progress, cast: real.cast.toReversed() }),
        asFoe: await post({ ...real, record: [] }),
      };
    },
    [ana, orc],
  );
  await forge(player, "decideDefeat", { card: forged.asSelf, index: 0, choice: "kill", item: "", claimant: null });
  await forge(player, "applyAttack", { card: forged.asSelf, target: 0 });
  await forge(player, "attack", { card: forged.asFoe });
  await forge(gm, "undo", { card: forged.asSelf });
  await untouched(23);

  // Once a GM has written on a card, its first author no longer can.
  await attack(gm, { from: player, by: ana, with: "Axe", at: [orc], dice: HIT });
  await expectState(player, orc, { life: 22 });
  const edit = player.evaluate(() =>
    game.messages.contents
      .at(-1)
      .update({ system: { record: [] } })
      .then(() => {}),
  );
  await expect(edit).rejects.toThrow(/permission/i);
  await table.expectError(/permission/i);
});

test("3D dice show once, and the result waits for them @node", async ({ table }) => {
  const gm = await table.join("gm");
  const { player, ana, orc } = await duel(table, gm);
  await gm.evaluate(() => {
    const landed = new Promise((resolve) => (globalThis.landDice = resolve));
    globalThis.shownDice = [];
    const showForRoll = (roll, user, _everywhere, whisper) => (shownDice.push([roll.total, user.id, whisper]), landed);
    game.dice3d = { showForRoll };
  });
  await forceDice(gm, [...HIT, [20, 7]]);
  await target(player, orc);
  await useItem(player, ana, "Axe", { fast: true, visibility: "blind" });
  await gm.waitForFunction(() => shownDice.length === 2);
  // The queue is free meanwhile.
  await gm.evaluate(
    (uuid) =>
      fromUuidSync(uuid)
        .modifyTokenAttribute("life", -1, true)
        .then(() => {}),
    orc,
  );
  expect((await stateOf(gm, orc)).life).toBe(29);
  await gm.evaluate(() => landDice(true));
  await expectState(gm, orc, { life: 21 });
  const gms = await gm.evaluate(() => game.users.filter(({ isGM }) => isGM).map(({ id }) => id));
  const roller = await player.evaluate(() => game.user.id);
  expect(await gm.evaluate(() => shownDice)).toEqual([
    [15, roller, gms],
    [2, roller, gms],
  ]);
  expect(await unusedDice(gm)).toEqual([[20, 7]]);
  expect(await gm.evaluate(() => game.messages.contents.at(-1).rolls.length)).toBe(0);
});
