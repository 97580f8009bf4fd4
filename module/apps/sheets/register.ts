import { ITEM_MODELS } from "../../data/items/models.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { keysOf } from "../../rules/arithmetic.ts";
import { CharacterSheet, NpcSheet } from "./actor-sheet.ts";
import { EscalaItemSheet } from "./item-sheet.ts";

export function registerSheets(): void {
  const { DocumentSheetConfig } = foundry.applications.apps;
  const ours = { makeDefault: true, label: "ESCALA.Sheet.label" };
  DocumentSheetConfig.registerSheet(Actor, SYSTEM_ID, CharacterSheet, { ...ours, types: ["character"] });
  DocumentSheetConfig.registerSheet(Actor, SYSTEM_ID, NpcSheet, { ...ours, types: ["npc"] });
  DocumentSheetConfig.registerSheet(Item, SYSTEM_ID, EscalaItemSheet, { ...ours, types: keysOf(ITEM_MODELS) });
}
