import { createRequire } from "node:module";
import { join } from "node:path";
import { failOn } from "../failure.ts";
import { readJson, writeFile } from "../files.ts";

const ICON_PATH = /systems\/escala\/icons\/([\w-]+)\.svg/g;
const CREDIT =
  "From game-icons.net; its artists are in CREDITS.md. CC BY 3.0 (creativecommons.org/licenses/by/3.0), recoloured and set on a tile";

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

/** The tile carries the glyph on a light ground, and its rim sets it off from a dark one. */
function drawIcon(glyph: string): string {
  return [
    // Firefox makes no texture of an SVG that lacks a width and a height.
    '<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="0 0 512 512">',
    `<desc>${CREDIT}</desc>`,
    '<rect x="7" y="7" width="498" height="498" rx="72" fill="#232a33" stroke="#76808d" stroke-width="14"/>',
    `<g transform="translate(56 56) scale(.78125)">${glyph.replaceAll("currentColor", "#f4efe4")}</g>`,
    "</svg>\n",
  ].join("");
}

/** Writes into `<dist>/icons` every icon whose path appears in the given texts. */
export function writeIcons(sources: { origin: string; text: string }[], dist: string): void {
  const problems: string[] = [];
  for (const { origin, text } of sources) {
    for (const name of new Set(Array.from(text.matchAll(ICON_PATH), (match) => match[1] ?? ""))) {
      const glyph = findGlyph(name);
      if (glyph) writeFile(join(dist, "icons", `${name}.svg`), drawIcon(glyph));
      else problems.push(`${origin}: "${name}"`);
    }
  }
  failOn(problems, "game-icons has no icon with these names:");
}
