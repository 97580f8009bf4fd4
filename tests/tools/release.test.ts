import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { unzipSync } from "fflate";
import { beforeAll, describe, expect, test } from "vitest";
import { installSystem } from "../../tools/cli/install.ts";
import { RECEIPT } from "../../tools/cli/installed-copy.ts";
import { listFiles, readJson, readText, writeFile, writeJson } from "../../tools/files.ts";
import { buildDocuments } from "../../tools/packs/documents.ts";
import { ROOT } from "../../tools/paths.ts";
import { publicationFrom, writeRelease } from "../../tools/release.ts";
import { copyOfCheckout, folderWith, readPack, snapshot } from "./support.ts";

const REPOSITORY = "https://git.example/table/escala";
const { version, dependencies } = readJson(join(ROOT, "package.json"));
const checkout = copyOfCheckout();
const dist = join(checkout, "dist");
let unzipped: string;

function unzip(release: string): string {
  const folder = folderWith();
  const files = unzipSync(readFileSync(join(release, "escala.zip")));
  for (const [path, content] of Object.entries(files)) writeFile(join(folder, path), content);
  return folder;
}

beforeAll(() => {
  symlinkSync(join(ROOT, "node_modules"), join(checkout, "node_modules"), "junction");
  const env = {
    ...process.env,
    NODE_ENV: "production",
    GITHUB_SERVER_URL: "https://git.example",
    GITHUB_REPOSITORY: "table/escala",
    GITHUB_REF_TYPE: "tag",
    GITHUB_REF_NAME: `v${version}`,
  };
  execFileSync(process.execPath, ["tools/run.js", "package"], { cwd: checkout, env, stdio: "pipe" });
  unzipped = unzip(join(checkout, "release"));
});

describe("the release zip", () => {
  test("holds the system, its licence and its credits, and nothing of the preview", () => {
    expect(listFiles(unzipped)).toEqual(listFiles(dist));
    expect(listFiles(unzipped)).toEqual(expect.arrayContaining(["system.json", "escala.js", "LICENSE", "CREDITS.md"]));
    expect(listFiles(unzipped, /^(preview|lib|tools|tests|node_modules)\/|\.ts$|\/LOCK$/)).toEqual([]);
  });

  test("holds the very manifest that is published beside it", () => {
    expect(readText(join(unzipped, "system.json"))).toBe(readText(join(checkout, "release/system.json")));
  });

  test("opens every pack with all its entries, installed afresh and then over a used older version", async () => {
    const expected = buildDocuments(ROOT).map(({ name, documents, folders }) => [
      name,
      documents.length + folders.length,
    ]);
    const counts = (system: string) =>
      Promise.all(expected.map(async ([name]) => [name, (await readPack(join(system, "packs", name))).length]));
    const data = folderWith({ "Data/worlds/mine/world.json": "my world" });

    const system = installSystem(unzipped, data).folder;
    expect(await counts(system)).toEqual(expected);

    const retired = folderWith({ "a.json": { _id: "retired000000000", _key: "!items!retired000000000", name: "Old" } });
    await compilePack(retired, join(system, "packs/items-en"));
    expect(await counts(system)).not.toEqual(expected);

    expect(await counts(installSystem(unzipped, data).folder)).toEqual(expected);
    expect(snapshot(system)).toEqual({ ...snapshot(unzipped), [RECEIPT]: expect.any(String) });
    expect(readText(join(data, "Data/worlds/mine/world.json"))).toBe("my world");
  });
});

describe("the published manifest", () => {
  test("of each version brings that version's own zip and compatibility", () => {
    const later = folderWith();
    cpSync(dist, later, { recursive: true });
    writeJson(join(later, "system.json"), {
      ...readJson(join(dist, "system.json")),
      version: "99.0.0",
      compatibility: { minimum: "14" },
    });
    const laterRelease = folderWith();
    writeRelease(later, laterRelease, { repository: REPOSITORY, tag: "v99.0.0" });

    const published = new Map([
      [`${REPOSITORY}/releases/download/v${version}/escala.zip`, join(checkout, "release")],
      [`${REPOSITORY}/releases/download/v99.0.0/escala.zip`, laterRelease],
    ]);
    const install = (release: string) =>
      readJson(join(unzip(published.get(readJson(join(release, "system.json")).download)), "system.json"));
    const manifest = `${REPOSITORY}/releases/latest/download/system.json`;
    expect(install(join(checkout, "release"))).toMatchObject({
      version,
      manifest,
      compatibility: { minimum: "13.351" },
    });
    expect(install(laterRelease)).toMatchObject({ version: "99.0.0", manifest, compatibility: { minimum: "14" } });
  });

  test("has no address when no repository is known", () => {
    const release = folderWith();
    writeRelease(dist, release, publicationFrom({}));
    expect(readText(join(release, "system.json"))).not.toMatch(/https?:/);
  });

  test.each([
    [{ repository: REPOSITORY, tag: "v98.0.0" }, "The tag is v98.0.0"],
    [{ repository: "table/escala" }, "not the address of a repository"],
  ])("is refused for %j", (publication, message) => {
    expect(() => writeRelease(dist, folderWith(), publication)).toThrow(message);
  });
});

test("the command imports no package that its users would lack", () => {
  const imported = readText(join(checkout, "lib/cli.js")).matchAll(/^import .*"((?:@[^/"]+\/)?[^/"]+)[^"]*";$/gm);
  const packages = new Set(Array.from(imported, ([, name]) => name).filter((name) => !name.startsWith("node:")));
  expect([...packages].toSorted()).toEqual(Object.keys(dependencies));
});
