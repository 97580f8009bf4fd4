import { confirm, expectLeft } from "./support/combat.ts";
import { lastCard } from "./support/fight.ts";
import { expect, forceDice, test } from "./support/index.ts";
import { beginInOrder, chip, dialog, openBoard, recruit, stepButton } from "./support/space.ts";
import { addCreature } from "./support/world.ts";

const DOOR = 'The "red" <b>door';

test("the GM adds a place, a player walks to it and takes that back, and a push opens a band @full", async ({
  table,
}) => {
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player")]);
  await addCreature(gm, { name: "Ana", player });
  await addCreature(gm, { name: "Orc", system: { defence: "dodge" } });
  const board = await openBoard(table, gm);
  for (const name of ["Ana", "Orc"]) await recruit(board, name);
  const { Ana: ana, Orc: orc } = await beginInOrder(gm, ["Ana", "Orc"]);

  const form = dialog(gm, "place");
  await board.getByRole("button", { name: "Add a place" }).click();
  await form.locator("[type=submit]").click();
  await expect(form.locator(".prompt-status")).toHaveText("Give the place a name.");
  await form.locator('[name="name"]').fill(DOOR);
  await form.locator('[name="party"]').selectOption("1");
  await confirm(gm);

  const own = await openBoard(table, player);
  await expect(chip(own, DOOR, 1)).toHaveCount(1);
  await expect(own.locator('[data-action="place"]')).toHaveCount(0);
  await stepButton(own, DOOR, "toward").click();
  await expect(chip(own, DOOR, 0)).toHaveCount(1);
  await expectLeft(player, "Ana", 1, 1);
  await expect(lastCard(player)).toContainText(`Approaches ${DOOR}`);
  await player.evaluate(() => game.system.api.undo(game.messages.contents.at(-1)));
  await expect(chip(own, DOOR, 1)).toHaveCount(1);
  expect(await gm.evaluate(() => game.combat.turns.length)).toBe(2);

  await chip(board, DOOR).locator(".marker").click();
  await form.locator('[name="removed"]').check();
  await confirm(gm);
  await expect(own.locator(".chip.place")).toHaveCount(0);

  await board.locator('[data-action="set"][data-scope="all"][data-band="0"]').click();
  await expect(chip(own, "Orc", 0)).toHaveCount(1);
  await forceDice(gm, [
    [20, 18],
    [20, 2],
  ]);
  await player.evaluate(
    ([from, to]) => void fromUuidSync(from).attack("push", { fast: true, targets: [fromUuidSync(to)] }),
    [ana, orc],
  );
  await expect(chip(own, "Orc", 1)).toHaveCount(1);
});
