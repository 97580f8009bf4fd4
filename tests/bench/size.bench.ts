import { existsSync } from "node:fs";
import { SourceMap } from "node:module";
import { cpus } from "node:os";
import { join, posix } from "node:path";
import { gzipSync } from "node:zlib";
import { test } from "@playwright/test";
import { sum } from "../../module/rules/arithmetic.ts";
import { listFiles, readJson, readText } from "../../tools/files.ts";
import { DIST } from "../../tools/paths.ts";
import { markdownTable, publish } from "./publish.ts";

const zipped = (text: string) => gzipSync(text, { level: 9 }).length / 1000;

/** The folder or package of each character of a built file, by its source map. */
function* origins(file: string): Generator<[origin: string, character: string]> {
  const path = join(DIST, file);
  const map = existsSync(`${path}.map`) ? new SourceMap(readJson(`${path}.map`)) : null;
  for (const [row, line] of readText(path).split("\n").entries()) {
    for (let column = 0; column < line.length; column++) {
      const { originalSource = "" } = map?.findEntry(row, column) ?? {};
      const [, folder, library] =
        /module\/((?:apps|fight)\/\w+\/|\w+\/)|node_modules\/([\w-]+)/.exec(originalSource) ?? [];
      yield [folder ? `\`${folder}\`` : library ? `${library}, a library` : "entry and API", line[column]];
    }
  }
}

/** Each origin's share of some files, every one gzipped by itself as a server would. */
function shares(files: string[]): Map<string, number> {
  const total = new Map<string, number>();
  for (const file of files) {
    const texts = new Map<string, string>();
    for (const [origin, character] of origins(file)) texts.set(origin, (texts.get(origin) ?? "") + character);
    // Folders share words, so their own zipped sizes add up to more than the whole.
    const scale = zipped(readText(join(DIST, file))) / sum([...texts.values()].map(zipped));
    for (const [origin, text] of texts) total.set(origin, (total.get(origin) ?? 0) + zipped(text) * scale);
  }
  return total;
}

/** The entry, and all that it imports without waiting to be asked. */
function atStart(): string[] {
  const files = new Set(["escala.js"]);
  for (const file of files)
    for (const [, path] of readText(join(DIST, file)).matchAll(/(?:import|from) ?"(\.[^"]+\.js)"/g))
      files.add(posix.join(posix.dirname(file), path));
  return [...files];
}

test("the machine", ({ browser }) => {
  const [{ model }] = cpus();
  publish("machine", `Measured on ${cpus().length} cores of ${model.trim()}, in Chromium ${browser.version()}.`);
});

test("the shipped script's size", () => {
  const files = listFiles(DIST, /\.js$/);
  const [start, all] = [atStart(), files].map(shares);
  const rows = [...all].toSorted(([, a], [, b]) => b - a).map(([name, size]) => [name, start.get(name) ?? 0, size]);
  const whole = ["**Whole**", sum([...start.values()]), sum([...all.values()])];
  publish("size", markdownTable(["Gzipped, kB", "At start", "In all"], [...rows, whole]));
});
