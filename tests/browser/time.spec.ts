import { confirm, endFight, giveCondition, press, setSystem } from "./support/combat.ts";
import { lastCard } from "./support/fight.ts";
import { expect, test } from "./support/index.ts";
import { expectPresentable, LOOKS } from "./support/look.ts";
import { openSheet } from "./support/sheet.ts";
import { addCreature, expectState, startFight } from "./support/world.ts";

async function open(table, page, name: string) {
  await (await table.driver.openSidebar(page, "actors")).locator(`[data-escala="${name}"]`).click();
}

test("the GM passes time, and a player sees the time left go down @node", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player")];
  const ana = await addCreature(gm, { name: "Ana", player });
  await giveCondition(gm, ana, "wet", { rounds: 1440 });
  await giveCondition(gm, ana, "cold", { rounds: 12 });
  await giveCondition(gm, ana, "bleeding", { amount: 2 });
  const effects = [{ name: "Blessed", flags: { escala: { rounds: 17_280 } } }];
  await gm.evaluate(
    ([id, list]) =>
      fromUuidSync(id)
        .createEmbeddedDocuments("ActiveEffect", list)
        .then(() => {}),
    [ana, effects],
  );
  const sheet = await openSheet(player, ana);
  const chips = sheet.locator(".chips");
  await expect(chips).toContainText("2 hours left");
  await expect(chips).toContainText("Blessed 1 day left");

  await open(table, gm, "passTime");
  const dialog = gm.locator(".escala-time-dialog");
  const status = dialog.locator(".prompt-status");
  await dialog.locator('[name="time"]').fill("8");
  await expect(status).toHaveText("“8” needs a unit, as in 8 min or 8 hours.");
  await dialog.locator('[name="time"]').fill("uma hora e meia");
  await expect(status).toHaveText("Day 1, 00:00 → Day 1, 01:30");
  await expect(dialog.locator(".endings")).toHaveText(/Ana\s+In great cold/i);
  await expect(dialog.locator(".lasts")).toHaveText("Falls in 5 rounds, dies in 10 rounds");
  await dialog.getByLabel("What happens to Ana").selectOption("run");
  await expect(dialog.locator(".care-outcome")).toHaveText("Dies");
  await dialog.getByLabel("What happens to Ana").selectOption("some");
  await dialog.locator('[name="careRounds"]').fill("3");
  await expect(dialog.locator(".care-outcome")).toHaveText("Ends with 4 life");
  await confirm(gm);

  await expectState(player, ana, { life: 4, conditions: ["wet"] });
  await expect(chips).toContainText("30 minutes left");
  await expect(gm.locator(".escala-clock")).toHaveText("Day 1, 01:30");
  await gm.evaluate(() => game.time.advance(29 * 60 + 50).then(() => {}));
  await expect(chips).toContainText("2 rounds left");
  await expect(sheet.locator('[data-change="effect"][data-field="rounds"]')).toHaveValue("22 h 10 s");
});

test("a player sees the party's state but only their own purse, and can be opposed by any of it @node", async ({
  table,
}) => {
  const [gm, player, other] = [await table.join("gm"), await table.join("player"), await table.join("player2")];
  const items = [{ name: "Anvil", type: "gear", system: { weight: 500 } }];
  const ana = await addCreature(gm, { name: "Ana", player, items, system: { money: 35 } });
  const bia = await addCreature(gm, { name: "Bia", player: other, system: { money: 77 } });
  await gm.evaluate(() => Actor.create({ name: "Understudy", type: "character" }).then(() => {}));
  await open(table, player, "party");
  const window = player.locator(".escala-party");
  const rows = window.locator("tbody tr");
  await expect(rows).toHaveText([/Ana.*500\/.*35/s, /Bia.*Not shared with you/s]);
  await expect(rows.first().locator(".load.over")).toHaveCount(1);
  await expect(window.locator("[data-call]")).toHaveCount(0);
  await setSystem(gm, bia, { life: { value: 4 } });
  await giveCondition(gm, bia, "wet", { rounds: 720 });
  await expect(rows.last()).toHaveText(/4\/10.*Wet\s+1 hour left/s);

  await open(table, gm, "party");
  await expect(gm.locator(".party-total")).toHaveText("Money in all: 112");
  await gm.locator('.escala-party [data-action="stash"]').click();
  await expect(window.locator(".party-stash")).toContainText("Nothing in it yet.");

  await player.evaluate((uuid) => void fromUuidSync(uuid).rollAttribute("will"), ana);
  await expect(player.locator('[name="opponent"] option:not([value=""])')).toHaveText(["Bia"]);
});

for (const look of LOOKS) {
  test(`the end of a fight, the party and passing time are legible and accessible (${look.lang}, ${look.theme}) @full`, async ({
    table,
  }) => {
    const gm = await table.join("gm", look);
    const ana = await addCreature(gm, { name: "Ana", player: gm, at: [1, 1] });
    const orc = await addCreature(gm, { name: "Orc", at: [2, 1] });
    await startFight(gm, [ana, orc]);
    await gm.evaluate(
      (uuid) =>
        fromUuidSync(uuid)
          .modifyTokenAttribute("life", 0)
          .then(() => {}),
      orc,
    );
    for (const uuid of [ana, orc]) await giveCondition(gm, uuid, "bleeding", { amount: 2 });
    await giveCondition(gm, ana, "wet", { rounds: 100 });
    await endFight(gm);
    await table.driver.openSidebar(gm, "chat");
    await expect(lastCard(gm).locator(".patient")).toHaveCount(2);
    await expectPresentable(lastCard(gm));
    await gm.evaluate(async (uuid) => {
      const wound = fromUuidSync(uuid).effects.find(({ statuses }) => statuses.has("bleeding"));
      await wound.setFlag("escala", "amount", 3);
    }, orc);
    await expect(lastCard(gm).locator(".ailments")).toContainText(["2", "3"]);
    await press(table, lastCard(gm).locator('[data-care="run"]'));
    await expectState(gm, ana, { life: 8 });

    await open(table, gm, "party");
    await expectPresentable(gm.locator(".escala-party"));
    await gm.locator('[data-call="passTime"]').click();
    await gm.locator('[name="care"]').selectOption("some");
    await gm.locator('[name="careRounds"]').fill("2");
    await expectPresentable(gm.locator(".escala-time-dialog"));
    await confirm(gm);
    await expectState(gm, ana, { life: 4, conditions: [] });
  });
}
