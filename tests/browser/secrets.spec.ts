import { trackerRow } from "./support/combat.ts";
import { attack, cardOn, defence, weapon } from "./support/fight.ts";
import { expect, forceDice, test } from "./support/index.ts";
import { addCreature, expectState, startFight, target, useItem } from "./support/world.ts";

const AXE = weapon("Axe", { type: "cutting", formula: "7" });

function setHidden(gm, uuid: string, hidden: boolean): Promise<void> {
  return gm.evaluate(
    ([id, update]) =>
      fromUuidSync(id)
        .token.update(update)
        .then(() => {}),
    [uuid, { hidden }],
  );
}

async function newMessage(gm, post: () => Promise<unknown>): Promise<string> {
  const before = await gm.evaluate(() => game.messages.size);
  await post();
  return (await gm.waitForFunction((size) => game.messages.contents[size]?.id, before)).jsonValue();
}

test("blind rolls show only to GMs, and private ones also to the roller @full", async ({ table }) => {
  const gm = await table.join("gm");
  const [player, other] = [await table.join("player"), await table.join("player2")];
  const salve = { name: "Salve", type: "gear", system: { use: "healing", quantity: 9, healing: { formula: "1d4" } } };
  const ana = await addCreature(gm, { name: "Ana", player, at: [1, 1], items: [AXE, salve] });
  const orc = await addCreature(gm, {
    name: "Orc",
    at: [2, 1],
    system: { life: { value: 99, max: 99 }, defence: "block" },
  });
  await target(player, orc);
  await gm.evaluate(async () => {
    await Combat.create({ scene: canvas.scene.id, active: true });
  });
  const act = (method: string, ...input: unknown[]) =>
    player.evaluate(
      async ([uuid, name, values]) => {
        const options = values.at(-1);
        if (options.opponent) options.opponent = fromUuidSync(options.opponent);
        await fromUuidSync(uuid)[name](values[0], values[1]);
      },
      [ana, method, input],
    );
  const rolls = [
    () => act("rollAttribute", "will", { fast: true }),
    () => useItem(player, ana, "Axe"),
    () => useItem(player, ana, "Salve"),
    () => act("rollAttribute", "will", { fast: true, opponent: orc }),
    () => act("rollInitiative", { createCombatants: true, rerollInitiative: true }),
    async () => {
      await player.evaluate(async (uuid) => {
        await fromUuidSync(uuid).modifyTokenAttribute("mana", 0);
      }, ana);
      await act("persist", { fast: true });
    },
    () => act("sleep", { fast: true }),
  ];
  for (const mode of ["blind", "gm"]) {
    const [key, value] = table.generation === 13 ? ["rollMode", `${mode}roll`] : ["messageMode", mode];
    await player.evaluate(
      ([setting, chosen]) => game.settings.set("core", setting, chosen).then(() => {}),
      [key, value],
    );
    for (const roll of rolls) {
      const id = await newMessage(gm, roll);
      const numbers = (page) => cardOn(page, id).locator(".total, .value");
      await expect(numbers(gm).first()).toBeVisible();
      // A public message after it shows that each log has caught up.
      const marker = await newMessage(gm, () =>
        gm.evaluate(() => ChatMessage.create({ content: "next" }).then(() => {})),
      );
      for (const page of [player, other])
        await expect(page.locator(`#sidebar [data-message-id="${marker}"]`)).toBeVisible();
      await expect(cardOn(other, id)).toHaveCount(0);
      if (mode === "gm") await expect(numbers(player).first()).toBeVisible();
      else await expect(numbers(player)).toHaveCount(0);
    }
  }
});

test("a hidden NPC's attack gives its target buttons and their own part, and no more until it is revealed @full", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const [player, other] = [await table.join("player"), await table.join("player2")];
  const ana = await addCreature(gm, { name: "Ana", player, at: [1, 1] });
  const lurker = await addCreature(gm, { name: "Lurker", at: [2, 1], items: [AXE], token: { hidden: true } });
  await gm.evaluate(
    (uuid) =>
      fromUuidSync(uuid)
        .update({ img: "icons/svg/skull.svg" })
        .then(() => {}),
    lurker,
  );
  const id = await newMessage(gm, () => attack(gm, { by: lurker, with: "Axe", at: [ana], dice: [] }));
  const message = player.locator(`#sidebar [data-message-id="${id}"]`);
  await expect(defence(message, "dodge")).toBeVisible();
  expect(await message.innerHTML()).not.toMatch(/Lurker|skull|Axe|%/);
  await forceDice(gm, [
    [20, 15],
    [20, 2],
  ]);
  await defence(message, "dodge").click();
  await expectState(other, ana, { life: 3 });
  await expect(message).toContainText(/Someone.*Dodge.*10 → 3.*only your own part/s);
  expect(await message.innerHTML()).not.toMatch(/Lurker|skull|Axe|Gamemaster|Step\.attack/);
  await expect(other.locator(`#sidebar [data-message-id="${id}"]`)).toHaveCount(0);

  await setHidden(gm, lurker, false);
  await expect(cardOn(other, id)).toContainText(/Axe.*Lurker/s);
  await setHidden(gm, lurker, true);
  await expect(cardOn(other, id)).toHaveCount(0);
});

test("a monster hidden after joining leaves the players' tracker, and shows no count if its row is put back", async ({
  table,
}) => {
  const [gm, player] = [await table.join("gm"), await table.join("player")];
  const ana = await addCreature(gm, { name: "Ana", player, at: [1, 1] });
  const orc = await addCreature(gm, { name: "Orc", at: [2, 1] });
  await startFight(gm, [orc, ana]);
  const counts = trackerRow(player, "Orc").locator("[data-part], .count");
  await expect(counts).not.toHaveCount(0);
  await setHidden(gm, orc, true);
  await expect(trackerRow(player, "Orc")).toHaveCount(0);
  await gm.evaluate(() => game.combat.turns[0].update({ hidden: false }).then(() => {}));
  await expect(trackerRow(player, "Orc")).toHaveCount(1);
  await expect(counts).toHaveCount(0);
});
