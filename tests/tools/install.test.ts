import * as fs from "node:fs";
import { join } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { parsePort } from "../../tools/cli/arguments.ts";
import { findUserData } from "../../tools/cli/foundry-folders.ts";
import { installSystem } from "../../tools/cli/install.ts";
import { RECEIPT } from "../../tools/cli/installed-copy.ts";
import { Failure } from "../../tools/failure.ts";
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
  "Data/systems/escala/system.json": { ...manifest, version: "1.0.0", esmodules: ["gone.js"] },
  "Data/systems/escala/gone.js": "old",
};
const fail = () => {
  throw new Error("no space left");
};

const HOME = "Data/systems/escala";

function installed({ folder }) {
  const { [RECEIPT]: _, ...files } = snapshot(folder);
  return files;
}

describe("installing", () => {
  test.each([
    ["afresh", WORLD],
    ["over an older version", { ...WORLD, ...OLD }],
  ])("%s leaves exactly the new files, and the rest as it was", (_, files) => {
    const data = folderWith(files);
    expect(installed(installSystem(system, data))).toEqual(snapshot(system));
    expect(snapshot(data)).toMatchObject(WORLD);
    expect(fs.readdirSync(join(data, "Data/systems")).toSorted()).toEqual(["escala", "other"]);
  });

  test("leaves a link alone; by force it replaces the link, not what it points to", () => {
    const [data, checkout] = [folderWith(WORLD), folderWith({ "system.json": manifest, "work.js": "mine" })];
    const before = snapshot(checkout);
    fs.symlinkSync(checkout, join(data, HOME), "junction");
    expect(() => installSystem(system, data)).toThrow(/is a link to .*--force/);
    expect(fs.lstatSync(join(data, HOME)).isSymbolicLink()).toBe(true);
    expect(installed(installSystem(system, data, { force: true }))).toEqual(snapshot(system));
    expect(snapshot(checkout)).toEqual(before);
  });

  test.each([
    ["2.0.1", "2.0.0"],
    ["0.10.0", "0.9.0"],
    ["2.0.0", "2.0.0-beta.1"],
    ["2.0.0-beta.10", "2.0.0-beta.9"],
    ["2.1.0-beta.1", "2.0.0"],
  ])("goes back from %s to %s only by force", (newer, older) => {
    const build = (version) => folderWith({ "system.json": { ...manifest, version }, "escala.js": version });
    const data = folderWith(WORLD);
    for (const version of [older, newer, newer]) installSystem(build(version), data);
    expect(() => installSystem(build(older), data)).toThrow(`${newer}, which is newer than ${older}`);
    expect(snapshot(data)[`${HOME}/escala.js`]).toBe(newer);
    expect(installed(installSystem(build(older), data, { force: true }))["escala.js"]).toBe(older);
  });

  test("keeps the user's files where they were, and none of the old version's", () => {
    const packs = [{ path: "packs/items" }];
    const data = folderWith(WORLD);
    const older = {
      "system.json": { ...manifest, packs },
      "escala.js": "",
      "packs/items/CURRENT": "",
      "art/old.svg": "",
    };
    const { folder } = installSystem(folderWith(older), data);
    fs.writeFileSync(join(folder, "art/my map.png"), "mine");
    fs.writeFileSync(join(folder, "packs/items/000009.log"), "Foundry's");
    fs.symlinkSync(folderWith({ "song.ogg": "mine too" }), join(folder, "music"), "junction");
    for (let time = 0; time < 2; time++) {
      expect(installSystem(system, data).kept.toSorted()).toEqual(["art/my map.png", "music"]);
      expect(installed({ folder })).toMatchObject({ ...snapshot(system), "art/my map.png": "mine" });
      expect([fs.existsSync(join(folder, "packs")), fs.readdirSync(join(folder, "art"))]).toEqual([
        false,
        ["my map.png"],
      ]);
      expect(fs.readFileSync(join(folder, "music/song.ogg"), "utf8")).toBe("mine too");
    }
  });

  const STAGING = "Data/systems/.escala-install-abc123";
  const copyIn = (folder) => ({ [`${folder}/system.json`]: manifest, [`${folder}/notes.txt`]: "mine" });
  test.each([
    ["while copying", { ...copyIn(HOME), [`${STAGING}/next/escala.js`]: "ha" }],
    ["between the renames", { ...copyIn(`${STAGING}/previous`), [`${STAGING}/next/escala.js`]: "new" }],
    ["while tidying", { ...copyIn(HOME), ...copyIn(`${STAGING}/previous`) }],
  ])("clears up after an install that was killed %s", (_, files) => {
    const data = folderWith(files);
    expect(installed(installSystem(system, data))).toEqual({ ...snapshot(system), "notes.txt": "mine" });
    expect(fs.readdirSync(join(data, "Data/systems"))).toEqual(["escala"]);
  });

  test("does not clear away an old copy that never got back in place", () => {
    const data = folderWith({ ...OLD, ...copyIn(`${STAGING}/previous`), [`${STAGING}/next/escala.js`]: "new" });
    const before = snapshot(data);
    expect(() => installSystem(system, data)).toThrow("left an older copy in");
    expect(snapshot(data)).toEqual(before);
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
    ["a file in place of the systems folder", system, { "Data/systems": "oops" }, "is a file"],
    ["a file in its own place", system, { [HOME]: "oops" }, "does not look like Escala"],
    ["a git checkout", system, { ...OLD, "Data/systems/escala/.git/HEAD": "main" }, "git checkout"],
  ])("refuses %s", (_, source, files, message) => {
    const data = folderWith(files);
    const before = snapshot(data);
    expect(() => installSystem(source, data)).toThrow(message);
    expect(() => installSystem(source, data, { force: true })).toThrow(Failure);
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

  test("is asked for when there is none, and a damaged setting is named", () => {
    const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
    const home = folderWith({ ".local/share/.fvttrc.yml": "dataPath: [" });
    expect(() => findUserData(undefined, { platform: "linux", home, env: {} })).toThrow(/--data[^]*FoundryVTT/);
    expect(warn).toHaveBeenCalledWith(
      expect.stringContaining(".fvttrc.yml cannot be read, so its dataPath is ignored"),
    );
    warn.mockRestore();
  });
});

test.each(["", "abc", "-1", "80.5", "65536"])('the port "%s" is refused', (text) => {
  expect(() => parsePort(text)).toThrow("0 to 65535");
});
