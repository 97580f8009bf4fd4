import { join } from "node:path";
import { expect, test } from "vitest";
import { RULESETS } from "../../module/rules/rulesets.ts";
import { listFiles, readText } from "../../tools/files.ts";
import { ROOT } from "../../tools/paths.ts";

const TABLE = "module/rules/rulesets.ts";

function filesMatching(pattern: RegExp): string[] {
  return ["module", "templates", "styles"]
    .flatMap((folder) => listFiles(join(ROOT, folder), /\.(ts|hbs|css)$/).map((file) => `${folder}/${file}`))
    .filter((file) => pattern.test(readText(join(ROOT, file))))
    .map((file) => file.replaceAll("\\", "/"))
    .toSorted();
}

test("only the table of rulesets names one", () => {
  const keys = Object.keys(RULESETS);
  // "combat" is also Foundry's word for an encounter. The next test keeps it from being used as a ruleset.
  const quoted = `["'\`](${keys.filter((key) => key !== "combat").join("|")})["'\`]`;
  expect(filesMatching(new RegExp(`${quoted}|RULESETS\\.(${keys.join("|")})\\b`))).toEqual([TABLE]);
});

test("only the settings, and the window that sets them, ask which ruleset is active", () => {
  expect(filesMatching(/\brulesetKey\b|settings\.get\([^)]*"ruleset"/)).toEqual([
    "module/apps/rules-window.ts",
    "module/foundry/settings.ts",
  ]);
});
