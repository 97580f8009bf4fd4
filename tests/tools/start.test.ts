import { spawnSync } from "node:child_process";
import { lstatSync, realpathSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { readText } from "../../tools/files.ts";
import { findBrowser } from "../../tools/find-browser.ts";
import { ROOT } from "../../tools/paths.ts";
import { copyOfCheckout, folderWith, serve } from "./support.ts";

const checkout = copyOfCheckout();
symlinkSync(join(ROOT, "node_modules"), join(checkout, "node_modules"), "junction");

function run(args: string[], env = {}) {
  const home = folderWith();
  const isolated = { ...process.env, HOME: home, XDG_DATA_HOME: home, APPDATA: home, FOUNDRY_URL: "", ...env };
  return spawnSync(process.execPath, ["tools/run.js", ...args], {
    cwd: checkout,
    env: isolated,
    encoding: "utf8",
    timeout: 100_000,
  });
}

describe("npm start", { timeout: 120_000 }, () => {
  const foundry = folderWith({ "main.js": 'console.log("launched with", process.argv.slice(2).join(" "))' });

  test("builds and serves the preview, and leaves a linked node_modules alone", async () => {
    const address = await serve(["tools/run.js", "start", "--preview", "--port", "0"], checkout);
    expect(await (await fetch(`${address}/systems/escala/system.json`)).json()).toMatchObject({ id: "escala" });
    expect(lstatSync(join(checkout, "node_modules")).isSymbolicLink()).toBe(true);

    const { port } = new URL(address);
    expect(run(["start", "--port", port])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(`Port ${port} is in use`),
    });
  });

  test("links the build into a configured Foundry and launches it", () => {
    const data = folderWith({ "Data/worlds/mine/world.json": "" });
    const config = { installPath: foundry, dataPath: data };
    const home = folderWith({ ".fvttrc.yml": config, "Library/Preferences/.fvttrc.yml": config });
    const { stdout } = run(["start", "--world", "mine"], { HOME: home, XDG_DATA_HOME: home, APPDATA: home });
    expect(stdout).toContain(`launched with --dataPath=${data} --port=30000 --noupnp --world=mine`);
    expect(realpathSync(join(data, "Data/systems/escala"))).toBe(join(checkout, "dist"));
  });

  test("does not replace an installed copy with its link", () => {
    const data = folderWith({ "Data/systems/escala/system.json": "installed" });
    expect(run(["start", "--foundry", foundry, "--data", data]).stderr).toContain("is an installed copy");
    expect(readText(join(data, "Data/systems/escala/system.json"))).toBe("installed");
  });

  test("names an unknown option, without a stack trace", () => {
    const { status, stderr } = run(["start", "--prot", "80"]);
    expect(status).toBe(1);
    expect(stderr).toContain("--prot");
    expect(stderr).not.toMatch(/^\s+at /m);
  });
});

test("npm run test:foundry says what it needs", () => {
  expect(run(["test-foundry"])).toMatchObject({ status: 1, stderr: expect.stringContaining("FOUNDRY_URL=") });
});

test("a browser is taken from ESCALA_BROWSER, or else from the PATH", () => {
  const folder = folderWith({ chromium: "", mine: "" });
  expect(findBrowser({ PATH: folder })).toBe(join(folder, "chromium"));
  expect(findBrowser({ PATH: folder, ESCALA_BROWSER: join(folder, "mine") })).toBe(join(folder, "mine"));
  expect(() => findBrowser({ ESCALA_BROWSER: join(folder, "typo") })).toThrow("does not exist");
});
