/** The ready-made choices. Items are named by their identifiers in the item compendium. */
import { tableOf } from "../../rules/arithmetic.ts";
import { ATTRIBUTES } from "../../rules/attributes.ts";
import type { Scores } from "../../rules/budget.ts";
import type { Size } from "../../rules/size.ts";

export interface Kit {
  items: string[];
  money: number;
}

export const KITS = {
  warrior: { items: ["sword", "shield", "leather-armour", "healing-potion", "rations"], money: 10 },
  brute: { items: ["maul", "javelin", "leather-armour", "healing-potion", "rations"], money: 10 },
  hunter: { items: ["longbow", "arrows", "dagger", "leather-armour", "bandages", "rations"], money: 10 },
  rogue: { items: ["rapier", "throwing-knife", "leather-armour", "oil-flask", "rope"], money: 15 },
  mage: { items: ["dagger", "mana-potion", "healing-potion", "bandages"], money: 35 },
  healer: { items: ["mace", "leather-armour", "surgeons-kit", "bandages", "waterskin"], money: 15 },
  none: { items: [], money: 0 },
} satisfies Record<string, Kit>;
export type KitKey = keyof typeof KITS;

export interface Concept {
  img: string;
  /** Without one, the concept gives a character no pictures. */
  token?: string;
  size: Size;
  /** The scores that it would have by the default budget. Without any, the budget is left to spend. */
  wishes: Scores | null;
  abilities: string[];
}

/** In the order of `ATTRIBUTES`. */
const scores = (...values: number[]) => tableOf(ATTRIBUTES, (key) => values[ATTRIBUTES.indexOf(key)] ?? 0);

/** Each comes with the kit of its own key. */
export const CONCEPTS: Record<KitKey, Concept> = {
  warrior: {
    img: "systems/escala/icons/swordman.svg",
    token: "systems/escala/tokens/friend/swordman.svg",
    size: "normal",
    wishes: scores(8, 9, 5, 4, 9, 2, 5, 3, 4),
    abilities: ["parry", "second-wind", "athletics", "perception"],
  },
  brute: {
    img: "systems/escala/icons/barbarian.svg",
    token: "systems/escala/tokens/friend/barbarian.svg",
    size: "normal",
    wishes: scores(10, 7, 3, 4, 10, 1, 7, 2, 4),
    abilities: ["mighty-blow", "battle-cry", "athletics", "intimidation"],
  },
  hunter: {
    img: "systems/escala/icons/archer.svg",
    token: "systems/escala/tokens/friend/archer.svg",
    size: "normal",
    wishes: scores(5, 10, 7, 7, 5, 2, 6, 6, 2),
    abilities: ["sidestep", "second-wind", "perception", "survival"],
  },
  rogue: {
    img: "systems/escala/icons/cloak-dagger.svg",
    token: "systems/escala/tokens/friend/cloak-dagger.svg",
    size: "medium",
    wishes: scores(4, 9, 10, 8, 4, 3, 4, 3, 4),
    abilities: ["sidestep", "leg-sweep", "stealth", "thievery"],
  },
  mage: {
    img: "systems/escala/icons/wizard-face.svg",
    token: "systems/escala/tokens/friend/wizard-face.svg",
    size: "normal",
    wishes: scores(2, 5, 7, 5, 5, 10, 8, 6, 5),
    abilities: ["fire-dart", "grow", "blink", "lore", "persuasion"],
  },
  healer: {
    img: "systems/escala/icons/healing.svg",
    token: "systems/escala/tokens/friend/healing.svg",
    size: "normal",
    wishes: scores(6, 5, 3, 3, 7, 8, 10, 10, 4),
    abilities: ["healing-touch", "blessing", "stone-skin", "medicine", "perception"],
  },
  none: { img: "systems/escala/icons/quill-ink.svg", size: "normal", wishes: null, abilities: [] },
};
