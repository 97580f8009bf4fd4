import { faces, giveCondition, press, setSystem } from "./support/combat.ts";
import { defence, lastCard } from "./support/fight.ts";
import { expect, forceDice, test } from "./support/index.ts";
import { expectPresentable, LOOKS } from "./support/look.ts";
import { orcsAtTheGate, suggestion, whoseTurn } from "./support/monsters.ts";
import { openSheet } from "./support/sheet.ts";
import { cards, expectState, setSetting, target } from "./support/world.ts";

const sentence = (page) => suggestion(page).locator("[data-sentence]");
const columnOf = (page, uuid: string) => page.evaluate((id) => fromUuidSync(id).token.x / 100, uuid);
const drawing = (page) => page.locator("#hud .escala-plan");

test("one click or one key plays a monster's turn and passes it, and one undo takes it back @v13", async ({
  table,
}) => {
  const { gm, player, orcs, iara } = await orcsAtTheGate(table, 2);
  await expect(sentence(gm)).toHaveText(/^Move 4 m and attack Iara with Club: [\d.]+%, [\d.]+ damage$/);
  await expect(drawing(gm).locator(".way")).toHaveAttribute("points", /^250,350 .*650,\d50$/);
  await table.driver.openSidebar(player, "combat");
  await expect(whoseTurn(player)).toHaveText("Orc 1");
  await player.keyboard.press("n");
  await expect(player.locator(".escala-suggestion, .escala-plan")).toHaveCount(0);

  await suggestion(gm).locator("[data-play]").dblclick();
  await expect(whoseTurn(gm)).toHaveText("Orc 2");
  await forceDice(gm, faces("d20: 15"));
  await press(table, defence(lastCard(player), "none"));
  await expectState(gm, iara, { life: 197 });

  await table.driver.openSidebar(gm, "chat");
  await gm.keyboard.press("n");
  await expect(whoseTurn(gm)).toHaveText("Iara");
  await expect(cards(gm)).toHaveCount(2);
  await expect(drawing(gm)).toHaveCount(0);
  expect(await columnOf(gm, orcs[1])).toBe(6);

  await lastCard(gm).locator('[data-escala="undo"]').click();
  await expect(whoseTurn(gm)).toHaveText("Orc 2");
  await expect.poll(() => columnOf(gm, orcs[1])).toBe(2);
  await expect(sentence(gm)).toHaveText(/^Move 4 m and attack Iara/);
});

test("the GM changes the target or the attack for one turn, and the keyboard keeps its place @full", async ({
  table,
}) => {
  const { gm, iara } = await orcsAtTheGate(table, 3);
  await suggestion(gm).locator("[data-change]").click();
  await suggestion(gm).locator('[name="means"]').selectOption({ label: "Dagger" });
  await suggestion(gm).locator('[name="target"]').selectOption({ label: "Bento" });
  await expect(sentence(gm)).toHaveText(/^Move 5 m and attack Bento with Dagger/);
  await target(gm, iara);
  await expect(suggestion(gm).locator('[name="target"]')).toHaveValue(iara);
  await suggestion(gm).locator('[name="means"]').selectOption({ label: "Trip" });
  await expect(sentence(gm)).toHaveText(/^Move 4 m and trip Iara: [\d.]+%$/);

  await suggestion(gm).locator("[data-play]").press("Enter");
  await expect(whoseTurn(gm)).toHaveText("Orc 2");
  await expect(lastCard(gm)).toContainText("Trip");
  await expect(sentence(gm)).toHaveText(/attack Iara with Club/);
  await expect(suggestion(gm).locator('[name="means"]')).toHaveValue("");
  await gm.keyboard.press("Enter");
  await expect(whoseTurn(gm)).toHaveText("Orc 3");
});

test("a plan that has gone stale is made again, and not played @node", async ({ table }) => {
  const { gm, iara } = await orcsAtTheGate(table, 1);
  await expect(sentence(gm)).toHaveText(/attack Iara/);
  await gm.evaluate(async (uuid) => {
    Hooks.once("updateToken", () => document.querySelector(".escala-suggestion [data-play]").click());
    await fromUuidSync(uuid).getActiveTokens()[0].document.update({ hidden: true });
  }, iara);
  await expect(table.driver.notifications(gm)).toContainText(["Nothing was played"]);
  await expect(sentence(gm)).toHaveText(/attack Bento/);
  await expect(whoseTurn(gm)).toHaveText("Orc 1");
  await expect(cards(gm)).toHaveCount(0);
});

test("a monster with nothing to do says so, and one that is never suggested for shows nothing @node", async ({
  table,
}) => {
  const { gm, orcs } = await orcsAtTheGate(table, 2);
  await giveCondition(gm, orcs[0], "paralysed");
  await expect(sentence(gm)).toHaveText("Cannot act.");
  await suggestion(gm).locator("[data-play]").click();
  await expect(whoseTurn(gm)).toHaveText("Orc 2");
  await expect(cards(gm)).toHaveCount(0);

  await target(gm, orcs[0]);
  await expect(sentence(gm)).toHaveText(/^Has no help to give Orc 1/);
  await target(gm);
  await expect(sentence(gm)).toHaveText(/^Move/);
  await setSetting(gm, "suggestions", false);
  await expect(suggestion(gm)).toHaveCount(0);
  await setSetting(gm, "suggestions", true);
  await expect(suggestion(gm)).toHaveCount(1);
  await (await openSheet(gm, orcs[1])).locator('[name="system.manner"]').selectOption("never");
  await expect(suggestion(gm)).toHaveCount(0);
  await expect(drawing(gm)).toHaveCount(0);
});

test("the monsters play until a player's turn, wait for their ticks, and can be stopped @node", async ({ table }) => {
  const { gm, orcs } = await orcsAtTheGate(table, 4);
  await setSystem(gm, orcs[2], { life: { value: 1 } });
  await giveCondition(gm, orcs[2], "corroding", { amount: 5 });
  await gm.evaluate(
    () => void Hooks.once("moveToken", () => document.querySelector(".escala-running [data-stop]").click()),
  );
  await suggestion(gm).locator("[data-run]").click();
  await expect(whoseTurn(gm)).toHaveText("Orc 2");
  await expect(gm.locator(".escala-running")).toHaveCount(0);
  await expect(cards(gm)).toHaveCount(1);

  await suggestion(gm).locator("[data-run]").click();
  await expect(whoseTurn(gm)).toHaveText("Iara");
  await expect(gm.locator(".escala-running")).toHaveCount(0);
  expect(await Promise.all(orcs.map((orc) => columnOf(gm, orc)))).toEqual([6, 6, 2, 6]);
});

test("on the range board a monster closes by bands @node", async ({ table }) => {
  const { gm } = await orcsAtTheGate(table, 1);
  await gm.evaluate(() => game.combat.update({ system: { mapless: true } }).then(() => {}));
  await expect(sentence(gm)).toHaveText("Close 2 bands on Iara");
  await expect(drawing(gm)).toHaveCount(0);
  await suggestion(gm).locator("[data-play]").click();
  await expect(whoseTurn(gm)).toHaveText("Iara");
  await gm.evaluate(() => game.combat.nextRound().then(() => {}));
  await expect(sentence(gm)).toHaveText(/^Attack Iara with Club/);
});

for (const look of LOOKS) {
  test(`the suggestion and the running notice can be read (${look.lang}, ${look.theme}) @full`, async ({ table }) => {
    const { gm } = await orcsAtTheGate(table, 1, look);
    await expect(sentence(gm)).toContainText("Iara");
    await suggestion(gm).locator("[data-change]").click();
    await expect(suggestion(gm).locator("select")).toHaveCount(2);
    await expectPresentable(suggestion(gm));
    await gm.evaluate(() => void (game.combat.nextTurn = () => new Promise(() => {})));
    await suggestion(gm).locator("[data-run]").click();
    await expectPresentable(gm.locator(".escala-running"));
  });
}
