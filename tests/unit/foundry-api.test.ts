import { join } from "node:path";
import { expect, test } from "vitest";
import { listFiles, readText } from "../../tools/files.ts";
import { ROOT } from "../../tools/paths.ts";

const page = readText(join(ROOT, "docs/foundry-api.md"));
const source = listFiles(join(ROOT, "module"), /\.ts$/)
  .map((file) => readText(join(ROOT, "module", file)))
  .join("\n");

/** Members of our own base classes. */
const OURS = new Set(["asked", "contents", "fight", "vouched"]);

const USES = {
  hooks:
    /(?:Hooks\.on(?:ce)?\(|[[,]\s*)"((?:init|ready)|(?:pre[A-Z]|create|update|delete|render|move|hotbar|target|user|import)\w*[A-Z]\w+)"/g,
  overrides: /override (?:async |get )?(\w+)/g,
  "CONFIG entries": /\b(CONFIG\.\w+)/g,
  utilities: /foundry\.utils\.(\w+)/g,
  classes: /foundry\.(?:abstract|applications\.\w+)\.([A-Z]\w+)/g,
  icons: /"icons\/svg\/([\w-]+\.svg)/g,
};

test.each(Object.entries(USES))("the page of Foundry's API lists the %s that the system uses", (_kind, pattern) => {
  const used = new Set(Array.from(source.matchAll(pattern), ([, name]) => name));
  expect(used.size).toBeGreaterThan(2);
  expect([...used].filter((name) => !OURS.has(name) && !page.includes(name))).toEqual([]);
});
