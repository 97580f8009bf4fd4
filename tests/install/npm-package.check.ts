// Real installs from the npm registry, which is why `npm run test:install` runs these and `npm test` does not.
import { execSync, spawnSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, test } from "vitest";
import { readJson } from "../../tools/files.ts";
import { ROOT } from "../../tools/paths.ts";
import { copyOfCheckout, folderWith, readPack, serve } from "../tools/support.ts";

const { version } = readJson(join(ROOT, "package.json"));
const env = { ...process.env, NODE_ENV: undefined };
const shell = (command: string, cwd: string) => execSync(command, { cwd, env, encoding: "utf8", stdio: "pipe" });

function tarball(): string {
  const checkout = copyOfCheckout();
  shell("npm pack", checkout);
  return join(checkout, `escala-${version}.tgz`);
}

function gitAddress(): string {
  const checkout = copyOfCheckout();
  shell("git init -q && git add -A && git -c user.name=Test -c user.email=test@example.com commit -qm Test", checkout);
  return `git+${pathToFileURL(checkout).href}`;
}

describe.each([
  ["a tarball", tarball],
  ["a git address", gitAddress],
])("installed from %s", (_, source) => {
  const project = folderWith({
    "package.json": { private: true, type: "module" },
    "use.js": 'import { damageDice } from "escala/rules"; console.log(damageDice("unarmed", 10));',
    "typed.ts": 'import { damageDice } from "escala/rules";\nexport const dice: number = damageDice("weapon", 1);',
  });
  beforeAll(() => void shell(`npm install --no-audit --no-fund "${source()}"`, project), 600_000);

  test("escala install puts a whole system into Foundry's folder", async () => {
    const data = folderWith({ "Data/worlds/mine/world.json": "" });
    expect(shell(`npx --no escala install --data "${data}"`, project)).toContain(`Installed Escala ${version}`);
    expect(await readPack(join(data, "Data/systems/escala/packs/rules-en"))).toHaveLength(1);
  });

  test("escala preview serves its page and the system", async () => {
    const address = await serve(["node_modules/escala/lib/cli.js", "preview", "--port", "0"], project);
    expect(await (await fetch(address)).text()).toContain("<script");
    expect(await (await fetch(`${address}/systems/escala/system.json`)).json()).toMatchObject({ version });
  });

  test("escala/rules runs, and has types", () => {
    expect(shell("node use.js", project).trim()).toBe("2d4+1");
    const tsc = [
      join(ROOT, "node_modules/typescript/bin/tsc"),
      "--noEmit",
      "--strict",
      "--module",
      "nodenext",
      "typed.ts",
    ];
    const { stdout } = spawnSync(process.execPath, tsc, { cwd: project, encoding: "utf8" });
    expect(stdout.trim()).toMatch(/^typed\.ts.*'string' is not assignable to type 'number'\.$/);
  });
});
