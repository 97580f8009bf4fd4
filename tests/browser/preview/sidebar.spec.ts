import { expect, forceDice, test } from "../support/index.ts";
import { createHero } from "./ui-fixture.ts";

test.use({ system: "fixture" });

test("private and blind rolls show masked, and whispers not at all @full", async ({ table }) => {
  const [gm, player, other] = await Promise.all([table.join("gm"), table.join("player"), table.join("player2")]);
  await forceDice(player, [
    [20, 17],
    [20, 13],
  ]);
  const totals = (page) => table.driver.messages(page).locator(".dice-total");
  for (const [index, mode] of ["Private GM roll", "Blind GM roll"].entries()) {
    await player.getByRole("button", { name: mode }).click();
    await player.locator("#chat-message").fill("/r 1d20");
    await player.keyboard.press("Enter");
    await expect(totals(player)).toHaveCount(index + 1);
  }
  await expect(totals(gm)).toHaveText(["17", "13"]);
  await expect(totals(player)).toHaveText(["17", "?"]);
  await expect(totals(other)).toHaveText(["?", "?"]);

  await gm.evaluate(async () => {
    await ChatMessage.create({ content: "Psst", whisper: [game.user.id] });
  });
  await other.waitForFunction(() => game.messages.size === 3);
  await expect(table.driver.messages(other)).toHaveCount(2);
  await table.driver.messages(gm).nth(1).click({ button: "right" });
  await gm.getByText("Reveal to everyone").click();
  await expect(totals(other)).toHaveText(["?", "13"]);
});

test("the log draws its latest batch, redraws an updated message and stays light @full", async ({ table }) => {
  const gm = await table.join("gm", { theme: "dark" });
  await gm.evaluate(async () => {
    await ChatMessage.createDocuments(
      Array.from({ length: 105 }, (_, n) => ({ content: `Line ${n}`, timestamp: n + 1 })),
    );
  });
  await table.reload(gm);
  const messages = table.driver.messages(gm);
  await expect(messages).toHaveCount(100);
  await expect(messages.last()).toHaveCSS("color-scheme", "light");
  await gm.evaluate(async () => {
    Hooks.on("renderChatMessageHTML", (_message, html) => html.querySelector(".message-content").append("!"));
    await game.messages.find(({ content }) => content === "Line 104").update({ content: "Edited" });
  });
  await expect(messages.last().locator(".message-content")).toHaveText("Edited!");
  await messages.last().getByLabel("Delete").click();
  await expect(messages.last()).toContainText("Line 103");
  await gm.locator(".chat-scroll").evaluate((log) => log.scrollTo(0, 0));
  await expect(messages).toHaveCount(104);
});

test("the directory shares, exports, imports and deletes an actor @full", async ({ table }) => {
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player")]);
  await createHero(gm, { system: { life: { value: 3 } } });
  const directory = await table.driver.openSidebar(gm, "actors");
  const choose = async (label: string) => {
    await directory.getByText("Ana").click({ button: "right" });
    await gm.locator("#context-menu").getByText(label).click();
  };
  const seenByPlayer = (await table.driver.openSidebar(player, "actors")).locator("[data-entry-id]");
  await expect(seenByPlayer).toHaveCount(0);
  await choose("Ownership");
  await gm.getByLabel("Player", { exact: true }).selectOption("Owner");
  await gm.getByRole("button", { name: "Save" }).click();
  await expect(seenByPlayer).toHaveText("Ana");

  const [download] = await Promise.all([gm.waitForEvent("download"), choose("Export JSON")]);
  await gm.evaluate(async () => {
    await game.actors.contents[0].update({ "system.life.value": 9 });
  });
  await choose("Import JSON");
  await gm.getByLabel("File").setInputFiles(await download.path());
  await gm.getByRole("button", { name: "Import", exact: true }).click();
  await gm.waitForFunction(() => game.actors.contents[0].system.life.value === 3);

  await choose("Delete");
  await gm.getByRole("button", { name: "Yes" }).click();
  await expect(seenByPlayer).toHaveCount(0);
});

test("the settings window saves, and the hotbar runs a dropped macro @full", async ({ table }) => {
  const gm = await table.join("gm");
  await (await table.driver.openSidebar(gm, "settings")).locator('[data-app="configure"]').click();
  await gm.getByLabel("Loud dice").check();
  await gm.getByRole("button", { name: "Save" }).click();
  await gm.waitForFunction(() => game.settings.get("fixture", "loud"));

  await createHero(gm);
  await gm.evaluate(() => {
    Hooks.on("hotbarDrop", (_bar, { type }, slot) => {
      const macro = Macro.create({ name: "Greet", type: "script", command: `ui.notifications.info("${type}")` });
      void macro.then((created) => game.user.assignHotbarMacro(created, slot));
      return false;
    });
  });
  await (await table.driver.openSidebar(gm, "actors")).getByText("Ana").dragTo(gm.locator('#hotbar [data-slot="2"]'));
  await gm.locator("#hotbar").getByLabel("Greet").click();
  await expect(table.driver.notifications(gm)).toHaveText("Actor");
});
