import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { listFiles, readText } from "../../tools/files.ts";
import { ROOT } from "../../tools/paths.ts";

const MODULE = join(ROOT, "module");

test("every procedure is loaded at start, since a GM carries out requests from dialogs that they never opened", () => {
  const atStart = new Set([join(MODULE, "escala.ts")]);
  for (const file of atStart)
    for (const [, path] of readText(file).matchAll(/^import (?!type )[^;]*?"(\.[^"]+)";/gm))
      atStart.add(join(dirname(file), path));
  const declaring = listFiles(MODULE, /\.ts$/).filter((file) => /= procedure\(/.test(readText(join(MODULE, file))));
  expect(declaring).toContain("actions/climb.ts");
  expect(declaring.filter((file) => !atStart.has(join(MODULE, file)))).toEqual([]);
});
