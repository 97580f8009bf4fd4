import { confirm, faces, press } from "./support/combat.ts";
import { lastCard, weapon } from "./support/fight.ts";
import { expect, forceDice, test } from "./support/index.ts";
import { expectPresentable, LOOKS } from "./support/look.ts";
import { beginInOrder, chip, dialog, openBoard, pick, recruit, trait } from "./support/space.ts";
import { addCreature, cards } from "./support/world.ts";

const ODD_NAME = `D'Ávila 3" <b>&`;

for (const look of LOOKS) {
  const { lang, theme } = look;

  test(`the board shows 6 against 12 at once, legible and accessible (${lang}, ${theme}) @full`, async ({ table }) => {
    test.slow();
    const [gm, player] = await Promise.all([table.join("gm", look), table.join("player", look)]);
    const items = [weapon("Sword", {}), weapon("Bow", {}, { range: { key: "shot" } })];
    for (const name of ["Ana", "Beto", "Caio", ODD_NAME, "Iara", "Maximiliano de Albuquerque"])
      await addCreature(gm, { name, player, items });
    const master = await openBoard(table, gm);
    await expectPresentable(master);
    await master.locator('[data-action="party"]').click();
    await expect(master.locator(".chip")).toHaveCount(5);
    await recruit(master, "Goblin", { count: 9 });
    await recruit(master, "Kobold", { count: 3 });
    await gm.evaluate(async () => {
      const ids = game.combat.combatants.map(({ id }) => id);
      const pairs = ids.flatMap((a, i) =>
        ids.slice(0, i).map((b, j) => [game.system.api.rules.pairKey(a, b), (i + j) % 5]),
      );
      await game.combat.update({ system: { bands: Object.fromEntries(pairs) } });
    });
    await beginInOrder(gm, []);

    const board = await openBoard(table, player);
    await pick(board, "Goblin 4");
    for (const window of [board, master]) {
      await expect(window.locator(".chip")).toHaveCount(17);
      await expect(window.locator("tbody .band-mark")).toHaveCount(72);
      await expectPresentable(window);
    }
    await expect(board.locator("tbody .band-mark").last()).toBeInViewport({ ratio: 1 });
    await expect(board.locator("tbody")).toContainText(ODD_NAME);
  });

  test(`the dialogs and cards of moves, ledges and loads are legible and accessible (${lang}, ${theme}) @full`, async ({
    table,
  }) => {
    test.slow();
    const gm = await table.join("gm", look);
    const items = [trait("Parkour", "ledges"), { name: "Anvil", type: "gear", system: { weight: 70 } }];
    const ana = await addCreature(gm, { name: ODD_NAME, player: gm, items });
    const master = await openBoard(table, gm);
    await master.locator('[data-action="recruit"]').click();
    await expectPresentable(dialog(gm, "recruit"));
    await dialog(gm, "recruit").locator('[name="who"]').selectOption({ label: ODD_NAME });
    await confirm(gm);
    await recruit(master, "Goblin");
    await beginInOrder(gm, [ODD_NAME, "Goblin"]);
    await expect(chip(master, "Goblin")).toBeVisible();
    await table.driver.openSidebar(gm, "chat");

    const confirmAndLook = async (name: string, count: number) => {
      await expectPresentable(dialog(gm, name));
      await forceDice(gm, faces("d20: 19"));
      await confirm(gm);
      await expect(cards(gm)).toHaveCount(count);
      await expectPresentable(lastCard(gm));
    };
    await master.locator('[data-action="risk"]').click();
    await dialog(gm, "risk").locator('[value="ground"]').check();
    await expect(dialog(gm, "risk").locator('[name="attribute"]')).toBeVisible();
    await confirmAndLook("risk", 1);
    await press(table, lastCard(gm).locator("[data-choice]"));
    await confirmAndLook("move", 1);

    await gm.evaluate((uuid) => void fromUuidSync(uuid).climb({ rise: 2 }), ana);
    await dialog(gm, "climb").locator('[value="agile"]').check();
    await expect(dialog(gm, "climb").locator('[data-modifier="easedClimb"]')).toBeVisible();
    await confirmAndLook("climb", 2);

    await gm.evaluate((uuid) => void fromUuidSync(uuid).lift(fromUuidSync(uuid).items.getName("Anvil")), ana);
    await expect(dialog(gm, "lift").locator(".warning")).toBeVisible();
    await confirmAndLook("lift", 3);
  });
}
