import { ITEM_MODELS } from "../../data/items/models.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { keysOf } from "../../rules/arithmetic.ts";
import { CharacterSheet, NpcSheet } from "./actor-sheet.ts";
import { EffectSheet } from "./effect-sheet.ts";
import { EscalaItemSheet } from "./item-sheet.ts";
import { TroveSheet } from "./trove-sheet.ts";

/** A weapon's sheet lists and counts its wielder's gear, and most sheets list the world's conditions. */
function redrawListing({ actor, type }: Item.Implementation): void {
  if (type === "gear") for (const item of actor?.items ?? []) if (item.type === "weapon") item.render();
  if (type !== "condition") return;
  for (const sheet of foundry.applications.instances.values())
    if (sheet instanceof EscalaItemSheet || sheet instanceof CharacterSheet) void sheet.render();
}

export function registerSheets(): void {
  const { DocumentSheetConfig } = foundry.applications.apps;
  const ours = { makeDefault: true, label: "ESCALA.Sheet.label" };
  DocumentSheetConfig.registerSheet(Actor, SYSTEM_ID, CharacterSheet, { ...ours, types: ["character"] });
  DocumentSheetConfig.registerSheet(Actor, SYSTEM_ID, NpcSheet, { ...ours, types: ["npc"] });
  DocumentSheetConfig.registerSheet(Actor, SYSTEM_ID, TroveSheet, { ...ours, types: ["trove"] });
  DocumentSheetConfig.registerSheet(Item, SYSTEM_ID, EscalaItemSheet, { ...ours, types: keysOf(ITEM_MODELS) });
  DocumentSheetConfig.registerSheet(Item, SYSTEM_ID, EffectSheet, { ...ours, types: ["condition"] });
  DocumentSheetConfig.registerSheet(ActiveEffect, SYSTEM_ID, EffectSheet, { ...ours, types: ["base"] });
  for (const hook of ["createItem", "updateItem", "deleteItem"] as const) Hooks.on(hook, redrawListing);
}
