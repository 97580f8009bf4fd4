import { createRequire } from "node:module";
import { join } from "node:path";
import { failOn } from "../failure.ts";
import { readJson, writeFile } from "../files.ts";
import { drawFigure, drawTile, drawToken, SIDES, type Side } from "./drawings.ts";

const PICTURE_PATH = /systems\/escala\/(icons|tokens\/\w+)\/([\w-]+)\.svg/g;

/** The whole bodies that stand in the size picture for icons that show only a head or a tool. */
const BODIES: Record<string, string[]> = {
  bowman: ["archer"],
  brute: ["cyclops", "ogre", "troll"],
  caveman: ["barbarian", "footprint", "orc-head"],
  "evil-minion": ["croc-jaws", "goblin-head", "lizardman"],
  gecko: ["salamander"],
  horse: ["horse-head", "horseshoe"],
  person: ["bandit", "cloak-dagger", "dwarf-face", "hobbit-door", "smoking-pipe", "woman-elf-face"],
  "polar-bear": ["bear-head"],
  robe: ["cowled", "healing", "monk-face", "witch-face", "wizard-face"],
  "rock-golem": ["golem-head"],
  "shambling-zombie": ["mummy-head"],
  swordman: ["visored-helm"],
  "vampire-cape": ["vampire-dracula"],
  velociraptor: ["dinosaur-rex"],
  wyvern: ["spiked-dragon-head"],
};

/** game-icons has no horse without a rider. */
const HORSE =
  '<path fill="currentColor" d="M40 335q-4-120 62-148q40-14 100-2q50 8 88-2q30-80 96-112l6-33l17 34l62 70q14 28-14 36l-47-28q-20 40-26 78q0 50-18 80l14 92l-4 80h-26l4-78l-18-60l-10 60l4 78h-26l-4-80l2-76q-60 10-104-8q-4 40-10 84l10 80h-26l-14-80l4-40l-26 44l-4 76h-26l-2-86l16-52q-30-50-26-112q-22 40-24 105z"/>';

let glyphs: Map<string, { body: string }> | undefined;

function findGlyph(name: string): string | undefined {
  if (!glyphs) {
    const set = readJson(createRequire(import.meta.url).resolve("@iconify-json/game-icons/icons.json"));
    glyphs = new Map(Object.entries((set as { icons: Record<string, { body: string }> }).icons));
  }
  return glyphs.get(name)?.body;
}

export function isIcon(name: string): boolean {
  return findGlyph(name) !== undefined;
}

export function iconPath(name: string): string {
  return `systems/escala/icons/${name}.svg`;
}

export function tokenPath(name: string, side: Side): string {
  return `systems/escala/tokens/${side}/${name}.svg`;
}

/** A token is drawn for every side, since its ring follows its disposition. */
function writePictures(name: string, glyph: string, asToken: boolean, dist: string): void {
  const body = Object.keys(BODIES).find((key) => BODIES[key]?.includes(name));
  writeFile(join(dist, "icons", `${name}.svg`), drawTile(glyph));
  writeFile(
    join(dist, "figures", `${name}.svg`),
    drawFigure(body === "horse" ? HORSE : (findGlyph(body ?? name) ?? glyph)),
  );
  for (const side of asToken ? SIDES : []) writeFile(join(dist, "tokens", side, `${name}.svg`), drawToken(glyph, side));
}

/** Writes into `dist` every icon and token whose path appears in the given texts, each with its figure. */
export function writeIcons(sources: { origin: string; text: string }[], dist: string): void {
  const problems = new Set<string>();
  const written = new Set<string>();
  for (const { origin, text } of sources) {
    for (const [path, folder, name = ""] of text.matchAll(PICTURE_PATH)) {
      const glyph = findGlyph(name);
      if (!glyph) problems.add(`${origin}: "${name}"`);
      else if (!written.has(path)) writePictures(name, glyph, folder !== "icons", dist);
      written.add(path);
    }
  }
  failOn([...problems], "game-icons has no icon with these names:");
}
