import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Plugin } from "vite";

/** Names that Foundry is known to have under icons/svg/, and the game-icons glyph that stands in for each. */
const CORE_ICONS = {
  "mystery-man": "cowled",
  "item-bag": "swap-bag",
  aura: "aura",
  skull: "death-skull",
  unconscious: "knocked-out-stars",
  sleep: "night-sleep",
  daze: "star-swirl",
  falling: "falling",
  net: "fishing-net",
  paralysis: "frozen-body",
  blind: "blindfold",
  deaf: "hearing-disabled",
  silenced: "silenced",
  terror: "terror",
  fire: "flame",
  frozen: "snowflake-2",
  lightning: "focused-lightning",
  acid: "acid",
  blood: "blood",
  poison: "poison-bottle",
  hazard: "hazard-sign",
  upgrade: "upgrade",
  downgrade: "armor-downgrade",
  invisible: "invisible",
  target: "targeting",
  eye: "semi-closed-eye",
  shield: "shield",
  "mage-shield": "magic-shield",
  sword: "broadsword",
  combat: "crossed-swords",
  book: "open-book",
  chest: "chest",
  coins: "two-coins",
  explosion: "bright-explosion",
  light: "light-bulb",
  wing: "feathered-wing",
  walk: "walk",
  pawprint: "paw-print",
  trap: "wolf-trap",
  "dice-target": "dice-target",
  "d20-black": "dice-twenty-faces-twenty",
};

const CREDIT = "game-icons.net, CC BY 3.0 (creativecommons.org/licenses/by/3.0), recoloured";

/** Foundry's icons are white on nothing, so a system has to give them a dark ground. */
export function coreIcons(): Plugin {
  return {
    name: "core-icons",
    generateBundle() {
      const file = createRequire(import.meta.url).resolve("@iconify-json/game-icons/icons.json");
      const { icons } = JSON.parse(readFileSync(file, "utf8")) as { icons: Record<string, { body: string }> };
      for (const [name, glyph] of Object.entries(CORE_ICONS)) {
        const body = icons[glyph]?.body ?? this.error(`game-icons has no "${glyph}"`);
        const color = name.endsWith("-black") ? "#000" : "#fff";
        const source = `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="0 0 512 512" color="${color}"><desc>${CREDIT}</desc>${body}</svg>`;
        this.emitFile({ type: "asset", fileName: `icons/svg/${name}.svg`, source });
      }
    },
  };
}
