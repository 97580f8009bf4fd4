import { asData, type Data } from "../shared/objects.ts";
import type { TypeDataModel } from "./data/type-data-model.ts";
import type { Roll } from "./dice/roll.ts";
import type { DiceTerm, RollTerm } from "./dice/terms.ts";
import type { ClientDocument } from "./documents/client-document.ts";
import { type MovementAction, movementActions } from "./grid/movement-actions.ts";
import type { Renderable } from "./host.ts";
import { PreviewError } from "./strict.ts";

export interface DocumentConfig {
  documentClass: typeof ClientDocument;
  dataModels: Record<string, typeof TypeDataModel | undefined>;
  typeLabels: Record<string, string | undefined>;
  typeIcons: Record<string, string | undefined>;
  sheetClasses: Record<string, Data | undefined>;
  [key: string]: unknown;
}

export interface StatusEffect {
  id: string;
  name: string;
  img: string;
  _id?: string;
  hud?: unknown;
  [key: string]: unknown;
}

export interface Enricher {
  id?: string;
  pattern: RegExp;
  enricher(match: RegExpMatchArray, options: Data): Promise<HTMLElement | null>;
  onRender?(element: HTMLElement): void;
  replaceParent?: boolean;
}

type Modes = Record<string, { label: string; icon: string }>;

/** Boot supplies `documentClass`, since the classes import this module. */
function documentConfig<T extends object>(extra?: T): DocumentConfig & T {
  return { dataModels: {}, typeLabels: {}, typeIcons: {}, sheetClasses: {}, ...extra } as DocumentConfig & T;
}

const status = (id: string, name: string, icon: string): StatusEffect => ({ id, name, img: `icons/svg/${icon}.svg` });

export const CONFIG = {
  ActiveEffect: documentConfig({ legacyTransferral: false }),
  Actor: documentConfig({ trackableAttributes: {} as Data }),
  Adventure: documentConfig(),
  ChatMessage: documentConfig({ template: "templates/sidebar/chat-message.hbs" } as {
    template: string;
    modes?: Modes;
  }),
  Combat: documentConfig({ initiative: { formula: null as string | null, decimals: 2 } }),
  Combatant: documentConfig(),
  Folder: documentConfig(),
  Item: documentConfig(),
  JournalEntry: documentConfig(),
  JournalEntryPage: documentConfig(),
  Level: documentConfig(),
  Macro: documentConfig(),
  MeasuredTemplate: documentConfig(),
  Region: documentConfig(),
  RegionBehavior: documentConfig(),
  RollTable: documentConfig(),
  Scene: documentConfig(),
  Setting: documentConfig(),
  TableResult: documentConfig(),
  Token: documentConfig({
    movement: { actions: movementActions() as Record<string, MovementAction>, defaultAction: "walk", defaultSpeed: 6 },
  }),
  User: documentConfig(),
  Wall: documentConfig(),
  Dice: {
    rolls: [] as (typeof Roll)[],
    terms: {} as Record<string, typeof DiceTerm | undefined>,
    termTypes: {} as Record<string, typeof RollTerm | undefined>,
    functions: {} as Record<string, ((...args: number[]) => number) | undefined>,
    /** Only on v13; v14 has `CONFIG.ChatMessage.modes`. */
    rollModes: {} as Modes,
    /** Inverted: 0 gives the top face. */
    randomUniform: (): number => Math.random(),
  },
  TextEditor: { enrichers: [] as Enricher[] },
  debug: { hooks: false },
  queries: {} as Record<string, ((data: unknown, options: Data) => unknown) | undefined>,
  sounds: { dice: "sounds/dice.wav", notification: "sounds/notify.wav" },
  specialStatusEffects: {
    DEFEATED: "dead",
    INVISIBLE: "invisible",
    BLIND: "blind",
    BURROW: "burrow",
    HOVER: "hover",
    FLY: "fly",
  },
  statusEffects: [
    status("dead", "EFFECT.StatusDead", "skull"),
    status("unconscious", "EFFECT.StatusUnconscious", "unconscious"),
    status("prone", "EFFECT.StatusProne", "falling"),
    status("blind", "EFFECT.StatusBlind", "blind"),
    status("fly", "EFFECT.StatusFlying", "wing"),
    status("invisible", "EFFECT.StatusInvisible", "invisible"),
  ],
  time: { roundTime: 0, turnTime: 0 },
  ui: {} as Record<string, new () => Renderable>,
  ux: {} as Data,
};

export function configOf(documentName: string): DocumentConfig {
  const config = asData(asData(CONFIG)[documentName]);
  if (!config.documentClass) throw new PreviewError(`The preview has no document type "${documentName}".`);
  return config as DocumentConfig;
}

export function getDocumentClass(documentName: string): typeof ClientDocument {
  return configOf(documentName).documentClass;
}
