import { join } from "node:path";
import { listFiles, readText } from "../../../tools/files.ts";
import { ROOT } from "../../../tools/paths.ts";
import { expect, test } from "../support/index.ts";

/** Characters that are only read, in what users type. */
const NEVER_SHOWN = /typed-numbers\.ts$/;

function charactersOfTheSystem(): string {
  const texts = ["lang", "module", "packs", "styles", "templates"].flatMap((folder) =>
    listFiles(join(ROOT, folder), /\.(css|hbs|json|md|ts|ya?ml)$/)
      .filter((file) => !NEVER_SHOWN.test(file))
      .map((file) => readText(join(ROOT, folder, file))),
  );
  return [...new Set(texts.join("").match(/\S/gu))].join(" ");
}

test("every character of the system is drawn by a font that comes with it or the host", async ({ table }) => {
  const characters = charactersOfTheSystem();
  expect(characters).toContain("→");
  const gm = await table.join("gm");
  const devtools = await gm.context().newCDPSession(gm);
  await devtools.send("DOM.enable");
  await devtools.send("CSS.enable");
  const fontsOf = async (font: string) => {
    await gm.evaluate(
      async ([text, shorthand]) => {
        const sample = Object.assign(document.createElement("p"), { id: "sample", className: "escala" });
        sample.textContent = text;
        sample.style.font = shorthand;
        document.body.prepend(sample);
        sample.getBoundingClientRect();
        while (document.fonts.status === "loading") {
          await document.fonts.ready;
          sample.getBoundingClientRect();
        }
      },
      [characters, font],
    );
    const { root } = await devtools.send("DOM.getDocument");
    const { nodeId } = await devtools.send("DOM.querySelector", { nodeId: root.nodeId, selector: "#sample" });
    return (await devtools.send("CSS.getPlatformFontsForNode", { nodeId })).fonts;
  };

  for (const [font, family] of [
    ["400 14px var(--escala-sans)", "Signika"],
    ["700 14px var(--escala-sans)", "Signika"],
    ["700 14px var(--escala-display)", "Fraunces"],
  ]) {
    const used = await fontsOf(font);
    expect(used.filter(({ isCustomFont }) => !isCustomFont)).toEqual([]);
    expect(used.toSorted((a, b) => b.glyphCount - a.glyphCount)[0].familyName).toContain(family);
  }
});
