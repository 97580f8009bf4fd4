import { expect, test } from "../support/index.ts";

test.use({ system: "fixture" });

test("options merge down the chain, and the life cycle runs in Foundry's order @full", async ({ table }) => {
  const gm = await table.join("gm");
  const result = await gm.evaluate(async () => {
    const calls = [];
    class Parent extends foundry.applications.api.ApplicationV2 {
      static DEFAULT_OPTIONS = { classes: ["parent"], position: { width: 300 } };
    }
    class Child extends Parent {
      static DEFAULT_OPTIONS = { classes: ["child"], position: { height: 200 } };
    }
    const steps = [
      "_preFirstRender",
      "_preRender",
      "_renderHTML",
      "_replaceHTML",
      "_onFirstRender",
      "_onRender",
      "_preClose",
      "_onClose",
    ];
    for (const step of steps) Child.prototype[step] = () => void calls.push(step);
    for (const hook of ["renderChild", "renderParent", "closeChild"]) Hooks.on(hook, () => void calls.push(hook));
    const app = await new Child().render();
    const withoutForce = app.rendered;
    await Promise.all([app.render({ force: true }), app.close()]);
    return { calls, withoutForce, classes: app.options.classes, position: app.options.position };
  });
  expect(result).toEqual({
    calls: [
      "_preFirstRender",
      "_preRender",
      "_renderHTML",
      "_replaceHTML",
      "_onFirstRender",
      "_onRender",
      "renderChild",
      "renderParent",
      "_preClose",
      "_onClose",
      "closeChild",
    ],
    withoutForce: false,
    classes: ["application", "parent", "child"],
    position: { width: 300, height: 200 },
  });
});

test("templates throw on two roots and on whatever is missing or removed @full", async ({ table }) => {
  const gm = await table.join("gm");
  const template = (source: string) =>
    gm.evaluate((text) => {
      try {
        return Handlebars.compile(text)({});
      } catch (error) {
        // Playwright cannot read Handlebars' own kind of error.
        throw new Error(error.message, { cause: error });
      }
    }, source);
  await expect(template("{{add 1 2}}")).rejects.toThrow("Missing helper");
  await expect(template("{{> absent}}")).rejects.toThrow("could not be found");
  await expect(template('{{localize "FIXTURE.Absent"}}')).rejects.toThrow("FIXTURE.Absent");
  await expect(template("{{#select 1}}{{/select}}")).rejects.toThrow("removed");
  expect(await template('{{localize (concat "FIXTURE." "Hint")}}')).toBe("A translated hint");
  const twoRoots = gm.evaluate(async () => {
    const item = await Item.create({ name: "Rope", type: "tool" });
    await item.sheet.render({ force: true, twoRoots: true });
  });
  await expect(twoRoots).rejects.toThrow("single HTML element");
});

test("a dialog cleans its content, and yields typed flat data or null @full", async ({ table }) => {
  const gm = await table.join("gm");
  const content = `<input name="a.b" type="number" value="2" onfocus="window.ran = true"><input name="on" type="checkbox">
    <input name="twice" value="x"><input name="twice" value="y"><input name="off" value="z" disabled>`;
  const ask = () => gm.evaluate((html) => foundry.applications.api.DialogV2.input({ content: html }), content);
  const answered = ask();
  await expect(gm.locator('[name="a.b"]')).not.toHaveAttribute("onfocus");
  await gm.locator('[name="a.b"]').press("Enter");
  expect(await answered).toEqual({ "a.b": 2, on: false, twice: ["x", "y"] });
  const dismissed = ask();
  await gm.locator('[name="a.b"]').press("Escape");
  expect(await dismissed).toBeNull();
});

test("a context menu takes only its own generation's entries @full", async ({ table }) => {
  const gm = await table.join("gm");
  const open = (generation: number) =>
    gm.evaluate((shape) => {
      const target = document.body.appendChild(document.createElement("p"));
      const run = () => (document.title = "chosen");
      const entry = shape === 13 ? { name: "Pick", callback: run } : { label: "Pick", onClick: run };
      const menu = new foundry.applications.ux.ContextMenu.implementation(target, "p", [entry], { jQuery: false });
      target.dispatchEvent(new MouseEvent("contextmenu"));
      return menu.menuItems.length;
    }, generation);
  await open(table.generation);
  await gm.locator("#context-menu").getByText("Pick").click();
  await expect(gm).toHaveTitle("chosen");
  await open(table.generation === 13 ? 14 : 13);
  await table.expectError(/context menu entry/);
});

test("tooltips and notifications are HTML unless asked to be text @full", async ({ table }) => {
  const gm = await table.join("gm");
  const shown = (data: object) =>
    gm.evaluate((dataset) => {
      const element = document.body.appendChild(document.createElement("p"));
      Object.assign(element.dataset, dataset);
      game.tooltip.activate(element);
      return game.tooltip.tooltip.innerHTML;
    }, data);
  expect(await shown({ tooltip: "FIXTURE.Hint" })).toBe("A translated hint");
  expect(await shown({ tooltip: "<b>a</b>" })).toBe("<b>a</b>");
  expect(await shown({ tooltipHtml: '<b onclick="a()">a</b>' })).toBe("<b>a</b>");
  expect(await shown({ tooltipText: "<b>a</b>" })).toBe("&lt;b&gt;a&lt;/b&gt;");
  await gm.evaluate(() => {
    ui.notifications.info("<b>a</b>");
    ui.notifications.warn("{name}", { format: { name: "<b>a</b>" } });
  });
  await expect(table.driver.notifications(gm)).toHaveText(["a", "<b>a</b>"]);
});

test("a journal enriches links, rolls and custom text, and keeps secrets from readers @full", async ({ table }) => {
  const player = await table.join("player");
  await player.evaluate(() => {
    const enricher = async () => document.createElement("mark");
    const onRender = (element) => element.querySelector("mark").append("live");
    CONFIG.TextEditor.enrichers.push({ id: "mark", pattern: /@Mark/g, enricher, onRender });
  });
  const gm = await table.join("gm");
  await gm.evaluate(async () => {
    const journal = await JournalEntry.create({
      name: "Book",
      ownership: { default: 2 },
      pages: [{ name: "Two", type: "text", sort: 2 }],
    });
    const content = `<p>@UUID[${journal.pages.contents[0].uuid}]{Onward} [[2+3]] [[/r 1d6]] @Mark</p><section class="secret">Trap</section>`;
    await journal.createEmbeddedDocuments("JournalEntryPage", [
      { name: "One", type: "text", sort: 1, text: { content } },
    ]);
  });
  await player.waitForFunction(() => game.journal.contents[0]?.pages.size === 2);
  await (await table.driver.openSidebar(player, "journal")).getByText("Book").click();
  await expect(player.locator(".journal-page-content")).toHaveText("Onward 5 1d6 live");
  await player.locator("a.inline-roll.roll").click();
  await expect(table.driver.messages(gm).locator(".dice-formula")).toHaveText("1d6");
  await player.getByText("Onward").click();
  await expect(player.locator(".journal-page-header")).toHaveText("Two");
});
