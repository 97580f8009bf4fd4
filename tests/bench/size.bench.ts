import { SourceMap } from "node:module";
import { cpus } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { test } from "@playwright/test";
import { readJson, readText } from "../../tools/files.ts";
import { DIST } from "../../tools/paths.ts";
import { markdownTable, publish } from "./publish.ts";

const kilobytes = (text: string) => Buffer.byteLength(text) / 1000;
const zipped = (text: string) => gzipSync(text, { level: 9 }).length / 1000;

/** The minified text, split by the folder that the source map gives for each character. */
function byFolder(script: string, map: SourceMap): Map<string, string> {
  const folders = new Map<string, string>();
  for (const [row, line] of script.split("\n").entries()) {
    for (let column = 0; column < line.length; column++) {
      const { originalSource = "" } = map.findEntry(row, column);
      const folder = /module\/(apps\/\w+\/|\w+\/)/.exec(originalSource)?.[1] ?? "entry and API";
      folders.set(folder, (folders.get(folder) ?? "") + line[column]);
    }
  }
  return folders;
}

test("the machine", ({ browser }) => {
  const [{ model }] = cpus();
  publish("machine", `Measured on ${cpus().length} cores of ${model.trim()}, in Chromium ${browser.version()}.`);
});

test("the shipped script's size", () => {
  const script = readText(join(DIST, "escala.js"));
  const map = readJson(join(DIST, "escala.js.map"));
  const folders = [...byFolder(script, new SourceMap(map))].toSorted(([, a], [, b]) => b.length - a.length);
  // Folders share words, so their own zipped sizes add up to more than the whole.
  const scale = zipped(script) / folders.reduce((total, [, text]) => total + zipped(text), 0);
  const rows = folders.map(([name, text]) => [
    name.endsWith("/") ? `\`${name}\`` : name,
    kilobytes(text),
    zipped(text) * scale,
  ]);
  const outside = map.sources.filter((source) => source.includes("node_modules")).length;
  const table = markdownTable(
    ["Folder", "Minified, kB", "Gzipped, kB"],
    [...rows, ["**Whole**", kilobytes(script), zipped(script)]],
  );
  publish("size", `${table}\n\nFiles bundled from other packages: ${outside}.`);
});
