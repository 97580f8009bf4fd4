import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { listFiles, writeJson } from "../../tools/files.ts";
import { readManifest } from "../../tools/manifest.ts";
import { compilePacks } from "../../tools/packs/compile.ts";
import { buildDocuments } from "../../tools/packs/documents.ts";
import { stableId } from "../../tools/packs/ids.ts";
import { renderMarkdown } from "../../tools/packs/markdown.ts";
import { ROOT } from "../../tools/paths.ts";
import { folderWith, readPack } from "./support.ts";

const text = (en: string, pt = `${en} (pt)`) => ({ en, "pt-BR": pt });
const page = (body: string) => `<!-- en -->\n# Start\n${body}\n<!-- pt-BR -->\n# Início\n${body}`;
const club = {
  name: text("Club", "Clava"),
  type: "weapon",
  icon: "wood-club",
  description: text("See [](rule:reach).", "Veja [](rule:reach)."),
  system: { weight: 2, damage: { type: "blunt", bonus: 0 } },
  effects: [{ changes: [{ key: "system.size", mode: "override", value: "large" }] }],
};
const ogre = {
  name: text("Ogre", "Ogro"),
  icon: "ogre",
  biography: text("Big."),
  system: { size: "large", favourite: { idOf: "item:club" } },
  items: [{ item: "club", system: { damage: { bonus: 3 } } }],
};
const yard = {
  name: text("Yard"),
  width: 10,
  height: 8,
  tokens: [{ creature: "ogre", x: 2, y: 3 }],
  regions: [{ name: text("Mud"), color: "#663300", areas: [{ x: 1, y: 1, width: 2, height: 1 }], difficult: true }],
};
const toll = {
  name: text("Toll"),
  icon: "ogre",
  caption: text("A fight."),
  description: text("Play it."),
  creatures: ["ogre"],
  journals: ["story"],
  scenes: ["yard"],
};
const result = (weight: number) => ({ name: text("Oops"), text: text("You slip."), weight });
const SOURCES = {
  "items/weapons/_folder.yaml": { name: text("Weapons", "Armas") },
  "items/weapons/club.yaml": club,
  "creatures/ogre.yaml": ogre,
  "tables/fumbles.yaml": {
    name: text("Fumbles"),
    icon: "ogre",
    description: text("Roll."),
    results: [result(1), result(3)],
  },
  "adventure/toll.yaml": toll,
  "adventure/scenes/yard.yaml": yard,
  "adventure/journals/story.yaml": { name: text("Story"), pages: ["start"] },
  "adventure/journals/story/start.md": page("An [](creature:ogre) with a [stick](item:club)."),
};

function checkout(changes = {}): string {
  const files = Object.entries({ ...SOURCES, ...changes }).map(([path, content]) => [`packs/${path}`, content]);
  const root = folderWith(Object.fromEntries(files));
  cpSync(join(ROOT, "system.json"), join(root, "system.json"));
  cpSync(join(ROOT, "lang"), join(root, "lang"), { recursive: true });
  cpSync(join(ROOT, "packs/rules"), join(root, "packs/rules"), { recursive: true, force: false });
  return root;
}

const packs = buildDocuments(checkout());
const first = (name: string, from = packs) => from.find((pack) => pack.name === name).documents[0];

describe("a pack", () => {
  test("has the same ids in both languages, and they never change", () => {
    const ids = (suffix: string) =>
      JSON.stringify(packs.filter(({ name }) => name.endsWith(suffix))).match(/"_id":"\w+"/g);
    expect(ids("-pt-br")).toEqual(ids("-en"));
    expect(first("items-en")._id).toBe("eZi4pi9zxexEUZOC");
  });

  test("links within its own language, and files entries in folders", () => {
    const { folders, documents } = packs.find(({ name }) => name === "items-pt-br");
    expect(documents[0]).toMatchObject({ name: "Clava", folder: folders[0]._id, _stats: { coreVersion: "13.351" } });
    expect(documents[0].system.description).toBe(
      "<p>Veja @UUID[Compendium.escala.rules-pt-br.JournalEntry.escalaRules00000.JournalEntryPage.pagereach0000000]{Alcance no mapa}.</p>",
    );
  });

  test("is stamped with the build that it is shaped for, even when the system asks for a later one", () => {
    const root = checkout();
    writeJson(join(root, "system.json"), { ...readManifest(ROOT), compatibility: { minimum: "14.360" } });
    const stamps = JSON.stringify(buildDocuments(root)).match(/"coreVersion":"[^"]*"/g);
    expect(new Set(stamps)).toEqual(new Set(['"coreVersion":"13.351"']));
  });

  test("copies a condition into the item that carries it", () => {
    const system = { amount: 2, note: text("Itches."), changes: [{ key: "system.bonuses.check", value: -1 }] };
    const root = checkout({
      "items/weapons/rot.yaml": { ...club, type: "condition", system, effects: [] },
      "items/weapons/club.yaml": { ...club, system: { damage: { type: "chemical", agent: "own:rot" } }, effects: [] },
    });
    expect(first("items-en", buildDocuments(root, undefined, ["en"])).effects).toMatchObject([
      {
        transfer: false,
        changes: [{ key: "system.bonuses.check", mode: 2, value: "-1" }],
        flags: { escala: { amount: 2, own: { key: "own:rot", note: "Itches." } } },
      },
    ]);
  });

  test("gives a creature its own changed copy of an item", () => {
    const { items, system } = first("creatures-en");
    expect(items[0].system).toMatchObject({ weight: 2, damage: { type: "blunt", bonus: 3 } });
    expect(items[0].effects[0].changes).toEqual([{ key: "system.size", mode: 5, value: "large" }]);
    expect(system.favourite).toBe(items[0]._id);
    expect(first("items-en").system.damage.bonus).toBe(0);
  });

  test.each([
    [{ size: "mini" }, 0.5, 0.4],
    [{}, 1, 1],
    [{ size: "giant" }, 3, 1],
    [{ size: "colossal", space: 6 }, 6, 1],
  ])("sizes the token of %j", (system, squares, scaleX) => {
    const built = buildDocuments(checkout({ "creatures/ogre.yaml": { ...ogre, system } }));
    expect(first("creatures-en", built).prototypeToken).toMatchObject({
      width: squares,
      height: squares,
      texture: { scaleX },
    });
  });

  test("reads a page alike with a byte-order mark, Windows' line ends and trailing spaces", () => {
    const file = "adventure/journals/story/start.md";
    const saved = `\uFEFF${SOURCES[file].replaceAll("\n", " \r\n")}\r\n\r\n`;
    expect(first("adventure-en", buildDocuments(checkout({ [file]: saved }))).journal).toEqual(
      first("adventure-en").journal,
    );
  });

  test("turns a table's weights into a die and ranges", () => {
    expect(first("tables-en")).toMatchObject({ formula: "1d4", results: [{ range: [1, 1] }, { range: [2, 4] }] });
  });

  test("puts whole copies in an adventure, and links to them", () => {
    const { actors, journal, scenes, folders } = first("adventure-en");
    expect(journal[0].pages[0].text.content).toBe(
      `<div class="escala-page"><p>An @UUID[Actor.${actors[0]._id}]{Ogre} with a @UUID[Compendium.escala.items-en.Item.${stableId("item", "club")}]{stick}.</p></div>`,
    );
    expect(scenes[0].tokens).toMatchObject([{ actorId: actors[0]._id, x: 200, y: 300, width: 2, actorLink: false }]);
    expect(scenes[0].regions[0].behaviors).toMatchObject([{ system: { difficulties: { walk: 2 } } }]);
    expect(folders.map(({ _id }) => _id)).toEqual([actors[0].folder, journal[0].folder, scenes[0].folder]);
  });

  test("comes out of LevelDB as it went in, with its icons beside it", async () => {
    const dist = folderWith();
    await compilePacks(packs, dist);
    for (const { name, documents, folders } of packs) {
      const stored = await readPack(join(dist, "packs", name));
      expect(stored).toHaveLength(documents.length + folders.length);
      for (const document of [...documents, ...folders]) {
        expect(stored.find(({ _id }) => _id === document._id)).toMatchObject(document);
      }
    }
    expect(listFiles(join(dist, "icons"))).toEqual(["ogre.svg", "wood-club.svg"]);
  });
});

describe("the build fails on", () => {
  const withClub = (changes: object) => ({ "items/weapons/club.yaml": { ...club, ...changes } });
  const linking = (link: string) => withClub({ description: text(link) });

  test.each([
    ["a missing key", withClub({ icon: undefined }), "club.yaml: icon:"],
    ["an unknown key", withClub({ wieght: 1 }), "wieght"],
    ["an unknown type", withClub({ type: "sword" }), '"sword" is not one of'],
    ["a condition that no file defines", withClub({ system: { inflicts: "own:rot" } }), 'there is no item "rot"'],
    ["giving what is no condition", withClub({ gives: ["club"] }), '"club" is not a condition'],
    ["a condition's unknown key", withClub({ type: "condition" }), "weight"],
    ["an unknown limit", withClub({ system: { uses: { per: "day" } } }), "system.uses.per"],
    ["an unknown damage type", withClub({ effects: [{ against: { fire: "immune" } }] }), "fire"],
    ["an immunity to nothing", withClub({ effects: [{ immunities: ["own:rot"] }] }), 'there is no item "rot"'],
    ["an immunity to death", { "creatures/ogre.yaml": { ...ogre, system: { immunities: ["dead"] } } }, "immune to"],
    ["an unknown icon", withClub({ icon: "no-such" }), 'no icon "no-such"'],
    [
      "an unknown size",
      { "creatures/ogre.yaml": { ...ogre, system: { size: "huge" } } },
      "system.size: must be one of",
    ],
    ["a name in one language", withClub({ name: { en: "Club" } }), "name.pt-BR: the translation is missing"],
    ["a name in no language", withClub({ name: "Club" }), "name: needs a text in en and in pt-BR"],
    ["data in one language", withClub({ system: { note: { en: "Hi" } } }), "note: the translation is missing"],
    ["a page in one language", { "adventure/journals/story/start.md": "<!-- en -->\n# A\nB" }, "<!-- pt-BR -->"],
    ["a bad id", withClub({ id: "short" }), "id: must be 16 letters and digits"],
    [
      "a repeated id",
      { "items/mace.yaml": { ...club, id: stableId("item", "club") } },
      "repeats the id of items/mace.yaml",
    ],
    ["a repeated slug", { "items/club.yaml": club }, "repeats the slug"],
    [
      "a repeated owned item",
      { "creatures/ogre.yaml": { ...ogre, items: ["club", "club"] } },
      /Ogre items: the id \w+ is repeated/,
    ],
    ["a link to no item", linking("[x](item:mace)"), 'there is no item "mace"'],
    ["a link to no rule", linking("[x](rule:flying)"), 'there is no rule page "flying"'],
    ["a link to a path", linking("[x](other.md)"), "is not kind:slug"],
    ["a link into an adventure", linking("[x](scene:yard)"), "only from an adventure"],
    ["an unchecked link", linking("@UUID[Item.abc]"), "write links as"],
    ["a link to no page", { "adventure/journals/story/start.md": page("[x](journal:story/end)") }, 'no page "end"'],
    ["an item that is not there", { "creatures/ogre.yaml": { ...ogre, items: ["mace"] } }, "ogre.yaml: broken link"],
    [
      "a token without its actor",
      { "adventure/toll.yaml": { ...toll, creatures: [] } },
      'does not list the creature "ogre"',
    ],
    ["a token off the map", { "adventure/scenes/yard.yaml": { ...yard, width: 2 } }, "outside the scene"],
    [
      "a missing picture",
      { "adventure/scenes/yard.yaml": { ...yard, background: "assets/no.svg" } },
      "no file assets/no.svg",
    ],
    ["a scene in no adventure", { "adventure/scenes/cave.yaml": yard }, "cave.yaml: nothing lists it"],
    ["a folder without a name", { "items/tools/rope.yaml": club }, "items/tools/_folder.yaml is missing"],
    ["a stray file", { "items/rope.yml": club }, "no pack takes this file"],
    ["broken YAML", { "items/rope.yaml": "name: [" }, "items/rope.yaml"],
    ["a number that the rules lack", { "rules/aim.md": page("{{NO_SUCH}}") }, "no number NO_SUCH"],
    ["a header that does not fit", { "rules/aim.md": page("| A |\n|---|\n| {{rows sizes}} |") }, "header does not fit"],
  ])("%s", (_, changes, message) => {
    expect(() => buildDocuments(checkout(changes))).toThrow(message);
  });

  test("a missing rule page", () => {
    const root = checkout();
    rmSync(join(root, "packs/rules/sleep.md"));
    expect(() => buildDocuments(root)).toThrow("rules/sleep.md");
  });
});

test.each(["[[/r 2d6*2*3]]", "[[/r 1d6[fire]]]{a *b* c}", "@Check[a_b_c|*x*]{Go}"])(
  "Markdown leaves %s alone",
  (syntax) => {
    expect(renderMarkdown(`*Roll* ${syntax}.`, () => "")).toBe(`<p><em>Roll</em> ${syntax}.</p>`);
  },
);
