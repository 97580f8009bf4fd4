import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { drawFigure } from "../../tools/build/drawings.ts";
import { writeIcons } from "../../tools/build/icons.ts";
import { nest, readLanguage } from "../../tools/build/lang.ts";
import { buildStyles } from "../../tools/build/styles.ts";
import { listFiles, readText } from "../../tools/files.ts";
import { folderWith } from "./support.ts";

describe("language files", () => {
  test("merge at any depth, dotted keys included", () => {
    const folder = folderWith({
      "a.json": { E: { Size: { mini: "Mini" } } },
      "b.json": { "E.Size": { giant: "Giant" } },
    });
    expect(nest(readLanguage(folder))).toEqual({ E: { Size: { mini: "Mini", giant: "Giant" } } });
  });

  test.each([
    [{ "a.json": { E: { x: "1" } }, "b.json": { E: { x: "1" } } }, "E.x is defined in both a.json and b.json"],
    [{ "a.json": '{\n"x": "1",\n"x": "2"\n}' }, "a.json repeats a key on line 3"],
    [
      { "a.json": { E: { x: { y: "1" } } }, "b.json": { E: { x: "1" } } },
      "E.x is a text in b.json and a branch in a.json",
    ],
    [{ "a.json": { x: 1 } }, "x in a.json is not text"],
    [{ "a.json": "{" }, "a.json"],
  ])("fail on %j", (files, message) => {
    expect(() => readLanguage(folderWith(files))).toThrow(message);
  });
});

describe("icons", () => {
  test("are drawn for each path named, with their size and credit", () => {
    const dist = folderWith();
    writeIcons([{ origin: "a.ts", text: '"systems/escala/icons/ogre.svg" `systems/escala/icons/${name}.svg`' }], dist);
    expect(listFiles(dist)).toEqual(["figures/ogre.svg", "icons/ogre.svg"]);
    expect(readText(join(dist, "icons/ogre.svg"))).toMatch(/width="512".*game-icons\.net.*CC BY 3\.0.*<path/);
  });

  test("a token is drawn for each side, with rings that differ in more than colour, and keeps its icon", () => {
    const dist = folderWith();
    writeIcons([{ origin: "a.yaml", text: "systems/escala/tokens/foe/bat.svg" }], dist);
    const tokens = ["foe", "friend", "neutral"].map((side) => `tokens/${side}/bat.svg`);
    expect(listFiles(dist)).toEqual(["figures/bat.svg", "icons/bat.svg", ...tokens]);
    expect(new Set(tokens.map((file) => readText(join(dist, file)).replaceAll(/#\w+/g, ""))).size).toBe(3);
    const [, width, height] = /width="(\d+)" height="(\d+)"/.exec(readText(join(dist, "figures/bat.svg")));
    expect(width / height, "a bat's figure is cut to its wings").toBeCloseTo(2, 0);
  });

  test("a figure's frame takes in the bulge of a curve", () => {
    // Both ends are at y = 100, and its middle is at 25.
    expect(drawFigure('<path d="M0 100c0-100 200-100 200 0z"/>')).toContain('viewBox="-4 21 208 83"');
  });

  test.each(["no-such-icon", "constructor"])("fail on the unknown name %s", (name) => {
    const source = { origin: "a.hbs", text: `systems/escala/icons/${name}.svg` };
    expect(() => writeIcons([source], folderWith())).toThrow(`a.hbs: "${name}"`);
  });
});

test("styles are bundled with base first, and bring their fonts", async () => {
  const styles = folderWith({
    "apps/sheet.css": ".sheet { color: light-dark(black, white) }",
    "base/type.css": '@font-face { src: url("./display.woff2") }',
    "base/display.woff2": "font",
  });
  const dist = folderWith();
  await buildStyles(styles, dist, "all.css");
  expect(listFiles(dist)).toEqual(["all.css", "fonts/display.woff2"]);
  expect(readText(join(dist, "all.css"))).toMatch(/url\("\.\/fonts\/display\.woff2"\)[^]*light-dark\(black, white\)/);
});
