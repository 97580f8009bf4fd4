import * as fs from "node:fs";
import { join } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { parsePort } from "../../tools/cli/arguments.ts";
import { findUserData } from "../../tools/cli/foundry-folders.ts";
import { installSystem } from "../../tools/cli/install.ts";
import { folderWith, snapshot } from "./support.ts";

vi.mock("node:fs", async (original) => {
  const real = await original();
  return { ...real, cpSync: vi.fn(real.cpSync), renameSync: vi.fn(real.renameSync) };
});
afterEach(() => vi.resetAllMocks());

const manifest = { id: "escala", version: "2.0.0", esmodules: ["escala.js"], styles: [], languages: [], packs: [] };
const system = folderWith({ "system.json": manifest, "escala.js": "new" });
const WORLD = { "Data/worlds/mine/world.json": "my world", "Data/systems/other/system.json": "another system" };
const OLD = {
  "Data/systems/escala/system.json": { ...manifest, version: "1.0.0" },
  "Data/systems/escala/gone.js": "old",
};
const fail = () => {
  throw new Error("no space left");
};

describe("installing", () => {
  test.each([
    ["afresh", WORLD],
    ["over an older version", { ...WORLD, ...OLD }],
  ])("%s leaves exactly the new files, and the rest as it was", (_, files) => {
    const data = folderWith(files);
    expect(snapshot(installSystem(system, data))).toEqual(snapshot(system));
    expect(snapshot(data)).toMatchObject(WORLD);
    expect(fs.readdirSync(join(data, "Data/systems")).toSorted()).toEqual(["escala", "other"]);
  });

  test("over a link replaces the link, not what it points to", () => {
    const [data, checkout] = [folderWith(WORLD), folderWith({ "work.js": "mine" })];
    fs.symlinkSync(checkout, join(data, "Data/systems/escala"), "junction");
    expect(snapshot(installSystem(system, data))).toEqual(snapshot(system));
    expect(snapshot(checkout)).toEqual({ "work.js": "mine" });
  });

  const renameAsUsual = vi.mocked(fs.renameSync).getMockImplementation();
  test.each([
    ["the copy", () => vi.mocked(fs.cpSync).mockImplementationOnce(fail)],
    ["moving the old version aside", () => vi.mocked(fs.renameSync).mockImplementationOnce(fail)],
    [
      "moving the new one in",
      () => vi.mocked(fs.renameSync).mockImplementationOnce(renameAsUsual).mockImplementationOnce(fail),
    ],
  ])("changes nothing when %s fails", (_, sabotage) => {
    const data = folderWith({ ...WORLD, ...OLD });
    const before = snapshot(data);
    sabotage();
    expect(() => installSystem(system, data)).toThrow(/no space left\nNothing was changed/);
    expect(snapshot(data)).toEqual(before);
    expect(fs.readdirSync(join(data, "Data/systems"))).toHaveLength(2);
  });

  test("keeps the old version, and says where, when even putting it back fails", () => {
    const data = folderWith(OLD);
    vi.mocked(fs.renameSync).mockImplementationOnce(renameAsUsual).mockImplementation(fail);
    expect(() => installSystem(system, data)).toThrow("The previous version is safe in");
    expect(Object.values(snapshot(data))).toContain("old");
  });

  test.each([
    ["an incomplete build", folderWith({ "system.json": manifest }), OLD, "escala.js"],
    ["a folder that is not Escala", system, { "Data/systems/escala/notes.txt": "mine" }, "does not look like Escala"],
    ["a git checkout", system, { ...OLD, "Data/systems/escala/.git/HEAD": "main" }, "git checkout"],
  ])("refuses %s", (_, source, files, message) => {
    const data = folderWith(files);
    const before = snapshot(data);
    expect(() => installSystem(source, data)).toThrow(message);
    expect(snapshot(data)).toEqual(before);
  });
});

describe("the user data folder", () => {
  test.each(["", "Data", "Data/systems"])("can be given as <folder>/%s", (below) => {
    const data = folderWith(WORLD);
    expect(findUserData(join(data, below))).toBe(data);
  });

  test("is not made up from a wrong path", () => {
    expect(() => findUserData(join(folderWith(), "typo"))).toThrow("has no Data folder");
    expect(() => findUserData("")).toThrow("has no Data folder");
  });

  test.each([
    ["win32", "AppData/Local/FoundryVTT"],
    ["darwin", "Library/Application Support/FoundryVTT"],
    ["linux", ".local/share/FoundryVTT"],
  ])("is found on %s", (platform, folder) => {
    const home = folderWith({ [`${folder}/Data/worlds/a`]: "" });
    expect(findUserData(undefined, { platform, home, env: {} })).toBe(join(home, folder));
  });

  test.each([".local/share/FoundryVTT/Config/options.json", ".local/share/.fvttrc.yml"])("follows %s", (file) => {
    const dataPath = folderWith(WORLD);
    const home = folderWith({ [file]: { dataPath }, ".local/share/FoundryVTT/Data/old": "" });
    expect(findUserData(undefined, { platform: "linux", home, env: {} })).toBe(dataPath);
  });

  test("is asked for when there is none", () => {
    const home = folderWith({ ".local/share/.fvttrc.yml": "dataPath: [" });
    expect(() => findUserData(undefined, { platform: "linux", home, env: {} })).toThrow(/--data[^]*FoundryVTT/);
  });
});

test.each(["", "abc", "-1", "80.5", "65536"])('the port "%s" is refused', (text) => {
  expect(() => parsePort(text)).toThrow("0 to 65535");
});
