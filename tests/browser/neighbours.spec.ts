// Cards as the rest of Foundry meets them: with the chat out of sight, in modules' hooks, and in an exported log.
import { faces, press } from "./support/combat.ts";
import { defence, lastCard } from "./support/fight.ts";
import { expect, forceDice, test } from "./support/index.ts";
import { addCreature, target, useItem } from "./support/world.ts";

const axe = { name: "Axe", type: "weapon", system: { damage: { formula: "1d6" } } };

test("whoever a card newly waits for is told, until they look or it is answered @full", async ({ table }) => {
  const [gm, player, other] = await Promise.all(["gm", "player", "player2"].map((user) => table.join(user)));
  const ana = await addCreature(gm, { name: "Ana <b>", player, at: [1, 1], items: [axe] });
  const orc = await addCreature(gm, { name: "Orc", at: [2, 1], items: [axe], system: { life: { value: 1, max: 9 } } });
  const alertOn = (page) => table.driver.notifications(page).filter({ hasText: "waits for" });
  for (const page of [gm, player, other]) await table.driver.openSidebar(page, "combat");

  await target(gm, ana);
  await useItem(gm, orc, "Axe", { fast: true });
  await expect(alertOn(player)).toHaveText("A card waits for Ana <b>. Open the chat");
  await expect(alertOn(gm)).toHaveCount(0);
  await forceDice(gm, faces("d20: 5 19"));
  await press(table, defence(lastCard(gm), "dodge"));
  await expect(alertOn(player)).toHaveCount(0);

  // The victor's choice comes with an update, which Foundry passes over in silence.
  await forceDice(gm, faces("d20: 19 2, d6: 6"));
  await target(player, orc);
  await useItem(player, ana, "Axe", { fast: true });
  await alertOn(player).getByText("Open the chat").click();
  await expect(lastCard(player).getByRole("button", { name: "Mercy" })).toBeInViewport();
  await expect(alertOn(player)).toHaveCount(0);
  await expect(alertOn(other)).toHaveCount(0);
});

test("a module finds the card in its hook, and keeps what it adds", async ({ table }) => {
  const gm = await table.join("gm");
  const ana = await addCreature(gm, { name: "Ana", at: [1, 1] });
  await gm.evaluate(async (uuid) => {
    Hooks.on("renderChatMessageHTML", (_message, html) => {
      html.querySelector(".message-content").insertAdjacentHTML("beforeend", "<mark>below</mark>");
      html.querySelector(".escala-card")?.insertAdjacentHTML("beforeend", "<mark>inside</mark>");
    });
    await fromUuidSync(uuid).rollAttribute("will", { fast: true });
  }, ana);
  await expect(table.driver.messages(gm).last().locator("mark")).toHaveText(["inside", "below"]);
});

test("the chat comes forward with the welcome card @full", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.evaluate(() => game.settings.set("escala", "welcomed", false));
  // Foundry may open with the chat out of sight.
  await gm.addInitScript(() => {
    const watch = setInterval(() => {
      if (!globalThis.Hooks) return;
      clearInterval(watch);
      Hooks.once("renderSidebar", (sidebar) => sidebar.changeTab("settings", "primary"));
    });
  });
  await table.reload(gm);
  await expect(gm.locator("#sidebar .card-welcome")).toBeVisible();
  // An open tab would take that script on to the next test.
  await table.leave(gm);
});
