import type { Data } from "../../../shared/objects.ts";
import type { ClientDocument } from "../../documents/client-document.ts";
import { ApplicationV2 } from "../api/application.ts";
import { AdventureImporter } from "./adventure-importer.ts";
import { ActiveEffectConfig } from "./effect-config.ts";
import { HostSheet } from "./host-sheet.ts";
import { JournalEntryPageSheet, JournalEntrySheet } from "./journal-sheet.ts";
import { RegionBehaviorConfig, RegionConfig } from "./region-config.ts";
import { SceneConfig } from "./scene-config.ts";
import { RollTableSheet } from "./table-sheet.ts";
import { TokenConfig } from "./token-config.ts";

type SheetClass = new (options: Data) => ApplicationV2;

interface Registration {
  documentName: string;
  id: string;
  sheet: SheetClass;
  types?: string[];
  makeDefault?: boolean;
}

const HOST_SHEETS: Record<string, SheetClass> = {
  ActiveEffect: ActiveEffectConfig,
  Adventure: AdventureImporter,
  JournalEntry: JournalEntrySheet,
  JournalEntryPage: JournalEntryPageSheet,
  Region: RegionConfig,
  RegionBehavior: RegionBehaviorConfig,
  RollTable: RollTableSheet,
  Scene: SceneConfig,
  Token: TokenConfig,
};

let registrations: Registration[] = [];

export const DocumentSheetConfig = {
  registerSheet(
    { documentName }: { documentName: string },
    scope: string,
    sheet: SheetClass,
    options: Partial<Registration> = {},
  ): void {
    if (!(sheet.prototype instanceof ApplicationV2)) throw new Error(`${sheet.name} is not an ApplicationV2`);
    registrations.push({ ...options, documentName, id: `${scope}.${sheet.name}`, sheet });
  },

  unregisterSheet({ documentName }: { documentName: string }, scope: string, sheet: SheetClass): void {
    registrations = registrations.filter(
      (entry) => entry.documentName !== documentName || entry.id !== `${scope}.${sheet.name}`,
    );
  },
};

/** A new sheet for a document; `document.sheet` keeps it. */
export function createSheet(document: ClientDocument): ApplicationV2 {
  const { documentName, type } = document;
  const fitting = registrations.filter(
    (entry) => entry.documentName === documentName && (!entry.types?.length || entry.types.includes(type)),
  );
  const chosen =
    fitting.find(({ id }) => id === document.getFlag("core", "sheetClass")) ??
    fitting.findLast((entry) => entry.makeDefault);
  const Sheet = chosen?.sheet ?? HOST_SHEETS[documentName] ?? fitting.at(-1)?.sheet ?? HostSheet;
  return new Sheet({ document });
}
