import { readFile } from "node:fs/promises";
import { expect, type Locator, type Page, type Table, test } from "./support/index.ts";
import { expectPresentable, LOOKS } from "./support/look.ts";

const BESTIARY = [
  "Mill monsters",
  "Nome;Tamanho;Muque;Vida;Altura;Imunidades;Ataques",
  "=Ogro;Grande;12;40;2,8;fogo;Mordida 2d6+1 perfuração, Club",
  "Rato;Mini;forte;;20 cm;;Bite",
].join("\n");

async function openWindow(table: Table, gm: Page, tab: "actors" | "items" = "actors"): Promise<Locator> {
  await (await table.driver.openSidebar(gm, tab)).locator(".escala-table-button").click();
  return gm.locator(".escala-table");
}

const world = (gm: Page) =>
  gm.evaluate(() => ({
    folders: game.folders.map(({ name }) => name),
    actors: game.actors.map(({ name, system, items }) =>
      [name, system.attributes.strength.value, system.life.value, ...items.map((item) => item.name).toSorted()].join(),
    ),
  }));

const importText = (gm: Page, text: string, options = {}) =>
  gm.evaluate(
    async ([table, how]) => {
      const { created, updated, problems } = await game.system.api.importCreatures(table, how);
      return { created: created.length, updated: updated.length, problems };
    },
    [text, options],
  );

test("a table is previewed, made, updated and taken back @node @v13", async ({ table }) => {
  const gm = await table.join("gm");
  const window = await openWindow(table, gm);
  await window.locator("textarea").fill(BESTIARY);
  await expect(window.locator("th.unread")).toContainText("“Muque” is not a known column");
  await gm.locator("#actors .escala-table-button").evaluate((button) => button.onclick());
  await expect(window.locator("textarea"), "opening it again keeps the text").toHaveValue(BESTIARY);
  await window.getByLabel("Read “Muque” as").selectOption("strength");
  await expect(window.locator(".unread")).toHaveText(["“forte” is not a number."]);
  expect(await world(gm)).toEqual({ folders: [], actors: [] });

  await window.getByRole("button", { name: "Make 2" }).dblclick();
  const made = { folders: ["Mill monsters"], actors: ["=Ogro,12,40,Club,Mordida", "Rato,0,10,Bite"] };
  await expect(window.locator(".ledger")).toContainText("Made: 2");
  expect(await world(gm)).toEqual(made);

  await window.locator("textarea").fill("Name,Life,Attacks\n=ogro,55,Claws");
  await window.getByRole("button", { name: "Update 1" }).click();
  await expect(window.locator(".ledger li")).toHaveCount(2);
  expect(await world(gm)).toEqual({ ...made, actors: ["=ogro,12,55,Claws", made.actors[1]] });

  await window.getByRole("button", { name: "Take back" }).first().click();
  await expect(window.locator(".ledger li")).toHaveCount(1);
  expect(await world(gm)).toEqual(made);
  await window.getByRole("button", { name: "Take back" }).click();
  await gm.locator('.escala-prompt [type="submit"]').click();
  await expect.poll(() => world(gm)).toEqual({ folders: [], actors: [] });
});

test("the API makes what it can and tells the rest, and only for a GM @node", async ({ table }) => {
  const gm = await table.join("gm");
  const problems = [{ row: 2, column: "Level", message: "“x” is not a number." }];
  expect(await importText(gm, "Name,Level\nImp,x")).toEqual({ created: 1, updated: 0, problems });
  expect(await importText(gm, "Imp\nLevel: 2", { update: true })).toEqual({ created: 0, updated: 1, problems: [] });
  expect((await importText(gm, "Name,Price\nRope,1")).problems[0].message).toContain("a table of items");

  const player = await table.join("player");
  expect((await importText(player, "Name\nImp")).problems[0].message).toContain("Only the GM");
  await expect((await table.driver.openSidebar(player, "actors")).locator(".escala-table-button")).toHaveCount(0);
});

test("the compendia's creatures and items are exported, and their files read back the same @full", async ({
  table,
}) => {
  const gm = await table.join("gm", { lang: "pt-BR" });
  for (const [tab, pack] of [
    ["actors", "creatures"],
    ["items", "items"],
  ] as const) {
    await gm.evaluate(async (name) => {
      const all = await game.packs.get(`escala.${name}-pt-br`).getDocuments();
      await all[0].constructor.createDocuments(all.map((each) => each.toObject()));
    }, pack);
    const window = await openWindow(table, gm, tab);
    const exported = async () => {
      const [file] = await Promise.all([gm.waitForEvent("download"), window.locator(".exports button").click()]);
      return readFile(await file.path());
    };
    const buffer = await exported();
    await gm.evaluate((name) => game[name].documentClass.deleteDocuments([...game[name].keys()]).then(() => {}), tab);
    await window.locator('[type="file"]').setInputFiles({ name: "all.csv", mimeType: "text/csv", buffer });
    await expect(window.getByRole("status")).toHaveText("Tudo foi lido.");
    await window.locator('[data-action="confirm"]').click();
    expect(String(await exported())).toBe(String(buffer));
    await table.driver.closeWindows(gm);
  }
});

for (const look of LOOKS) {
  test(`the window of tables is presentable, and refuses a garbled file (${look.lang}, ${look.theme}) @full`, async ({
    table,
  }) => {
    const gm = await table.join("gm", look);
    const window = await openWindow(table, gm);
    const buffer = Buffer.from(BESTIARY, "latin1");
    await window.locator('[type="file"]').setInputFiles({ name: "old.csv", mimeType: "text/csv", buffer });
    await expect(window.getByRole("status")).toContainText("CSV UTF-8");
    await expect(window.locator("textarea")).toHaveValue("");
    await expectPresentable(window);
    await window.locator("textarea").fill(BESTIARY);
    await expect(window.locator("tbody tr")).toHaveCount(2);
    await expectPresentable(window);
  });
}
