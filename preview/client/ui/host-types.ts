/** The part of Foundry's API that the interface and the map read. */
import type { ApplicationV2 } from "./api/application.ts";

export type Data = Record<string, unknown>;
export type Point = { x: number; y: number };
export type Offset = { i: number; j: number };

export interface Collection<T> extends Iterable<T> {
  size: number;
  contents: T[];
  get(id: string): T | undefined;
}

export interface Field {
  fieldPath: string;
  label?: string;
  hint?: string;
  required?: boolean;
  nullable?: boolean;
  blank?: boolean;
  integer?: boolean;
  min?: number;
  max?: number;
  step?: number;
  choices?: unknown;
  getInitialValue(data: Data): unknown;
}

export interface Doc {
  id: string;
  uuid: string;
  name: string;
  img?: string | null;
  type?: string;
  sort?: number;
  documentName: string;
  parent: Doc | null;
  pack: string | null;
  folder?: Folder | null;
  isOwner: boolean;
  visible: boolean;
  ownership?: Record<string, number>;
  apps: Record<string, ApplicationV2>;
  sheet: ApplicationV2 | null;
  schema: { fields: Record<string, Field> };
  _source: Data;
  flags?: { core?: { sheetClass?: string } };
  toObject(): Data;
  toDragData(): Data;
  validate(options: Data): boolean;
  update(changes: Data, options?: Data): Promise<unknown>;
  delete(): Promise<unknown>;
  importFromJSON(json: string): Promise<unknown>;
  toCompendium(pack: null, options: Data): Data;
  testUserPermission(user: User, level: number | string): boolean;
  createEmbeddedDocuments(name: string, data: Data[]): Promise<Doc[]>;
  updateEmbeddedDocuments(name: string, data: Data[]): Promise<Doc[]>;
}

export interface DocumentClass {
  documentName: string;
  TYPES: string[];
  create(data: Data, options?: Data): Promise<Doc | undefined>;
  canUserCreate(user: User): boolean;
  getSpeaker(): Data;
}

export interface Folder extends Doc {
  sorting: string;
}

export interface Effect extends Doc {
  statuses: Set<string>;
  isTemporary: boolean;
  showIcon?: number;
}

export interface Item extends Doc {
  effects: Collection<Effect>;
}

export interface Actor extends Item {
  items: Collection<Item>;
  token: TokenDocument | null;
  prototypeToken: Data;
  statuses: Set<string>;
  appliedEffects: Effect[];
  temporaryEffects: Effect[];
  getRollData(): Data;
  getTokenDocument(data: Data, options?: Data): Promise<TokenDocument>;
  toggleStatusEffect(id: string, options?: Data): Promise<unknown>;
}

export interface Position extends Point {
  elevation: number;
  width: number;
  height: number;
}

export interface Waypoint extends Position {
  action: string;
  cost?: number;
  explicit?: boolean;
  intermediate?: boolean;
  movementId?: string;
}

export interface Measurement {
  distance: number;
  cost: number;
  backward: { cost: number } | null;
}

export interface TokenDocument extends Doc, Position {
  actor: Actor | null;
  hidden: boolean;
  disposition: number;
  displayName: number;
  displayBars: number;
  texture: { src: string | null; scaleX: number; scaleY: number };
  inCombat: boolean;
  combatant: Combatant | null;
  movementAction: string;
  movementHistory: Waypoint[];
  getBarAttribute(name: string): { type: string; value: number; max?: number } | null;
  getSize(position?: Partial<Position>): { width: number; height: number };
  getCenterPoint(position?: Partial<Position>): Point;
  getSnappedPosition(position?: Partial<Position>): Point;
  getOccupiedGridSpaceOffsets(position?: Partial<Position>): Offset[];
  move(waypoints: Partial<Waypoint>[], options?: Data): Promise<boolean>;
  toggleCombatant(options?: Data): Promise<unknown>;
}

export interface Grid {
  type: number;
  size: number;
  sizeX: number;
  sizeY: number;
  distance: number;
  units: string;
  getOffset(point: Point): Offset;
  getVertices(offset: Offset): Point[];
}

export type RegionShape =
  | { type: "rectangle"; x: number; y: number; width: number; height: number }
  | { type: "circle"; x: number; y: number; radius: number }
  | { type: "ellipse"; x: number; y: number; radiusX: number; radiusY: number }
  | { type: "polygon"; points: number[] };

export interface Region extends Doc {
  _source: { color?: string; shapes: RegionShape[] };
}

export interface Scene extends Doc {
  active: boolean;
  grid: Grid;
  dimensions: Record<"width" | "height" | "sceneX" | "sceneY" | "sceneWidth" | "sceneHeight", number>;
  tokens: Collection<TokenDocument>;
  regions: Collection<Region>;
}

export interface Combatant extends Doc {
  actor: Actor | null;
  token: TokenDocument | null;
  hidden: boolean;
  isDefeated: boolean;
  initiative: number | null;
  resource?: unknown;
  players: User[];
}

export interface Combat extends Doc {
  active: boolean;
  started: boolean;
  round: number;
  turn: number | null;
  turns: Combatant[];
  scene: Scene | null;
  combatant?: Combatant | null;
  combatants: Collection<Combatant>;
  activate(): Promise<unknown>;
  rollInitiative(ids: string[]): Promise<unknown>;
}

export interface Roll {
  total: number;
  formula: string;
  evaluate(): Promise<Roll>;
  render(options?: Data): Promise<string>;
  toMessage(data?: Data, options?: Data): Promise<unknown>;
  toJSON(): Data;
}

export type RollClass = new (formula: string, data?: Data) => Roll;

export interface ChatMessage extends Doc {
  alias: string;
  author: User | null;
  blind: boolean;
  content: string;
  flavor?: string;
  isContentVisible: boolean;
  isRoll: boolean;
  rolls: Roll[];
  speakerActor?: Actor | null;
  style: number;
  timestamp: number;
  whisper: string[];
  getRollData?(): Data;
  renderHTML(options?: Data): Promise<HTMLElement>;
}

export interface Macro extends Doc {
  execute(): unknown;
}

export interface User extends Doc {
  isGM: boolean;
  hotbar: Record<string, string>;
  targets: Set<object>;
  can(permission: string): boolean;
  assignHotbarMacro(macro: Doc | null, slot: number | string): Promise<unknown>;
}

export interface WorldCollection<T> extends Collection<T> {
  importFromCompendium(pack: Pack, id: string): Promise<T>;
}

export interface IndexEntry {
  _id: string;
  uuid: string;
  name: string;
  img?: string;
  folder?: string | null;
  sort?: number;
}

export interface PackFolder {
  name: string;
  packs?: string[];
  folders?: PackFolder[];
}

export interface Pack {
  metadata: { name: string };
  collection: string;
  documentName: string;
  title: string;
  apps: ApplicationV2[];
  locked: boolean;
  visible: boolean;
  folders: Collection<Folder>;
  getIndex(): Promise<Collection<IndexEntry>>;
}

export interface Setting {
  namespace: string;
  key: string;
  name?: string;
  hint?: string;
  scope?: string;
  config?: boolean;
  type?: unknown;
  choices?: Record<string, string>;
  range?: { min: number; max: number; step: number };
  requiresReload?: boolean;
}

export interface SettingsMenu {
  name: string;
  label: string;
  hint?: string;
  icon?: string;
  restricted?: boolean;
  type: new () => ApplicationV2;
}

export interface Game {
  release: { generation: number };
  system: { id: string; title: string; version: string; packFolders?: PackFolder[] };
  user: User;
  users: Collection<User>;
  actors: WorldCollection<Actor>;
  scenes: WorldCollection<Scene>;
  combats: Collection<Combat> & { apps: { render(): unknown }[]; combats: Combat[]; viewed: Combat | null };
  resetWorld(): Promise<void>;
  messages: Collection<ChatMessage>;
  macros: Collection<Macro>;
  folders: Collection<Folder>;
  packs: Collection<Pack>;
  collections: { get(name: string): WorldCollection<Doc> | undefined };
  i18n: {
    lang: string;
    translations: Data;
    has(key: string): boolean;
    localize(key: string): string;
    format(key: string, data: Data): string;
  };
  settings: {
    settings: Map<string, Setting>;
    menus: Map<string, SettingsMenu>;
    get(namespace: string, key: string): unknown;
    set(namespace: string, key: string, value: unknown): Promise<unknown>;
  };
}

export interface Enricher {
  id?: string;
  pattern: RegExp;
  replaceParent?: boolean;
  enricher(match: RegExpMatchArray, options: Data): Promise<HTMLElement | null>;
  onRender?(element: HTMLElement): void;
}

export interface MovementAction {
  label: string;
  icon: string;
  order?: number;
  canSelect?(token: TokenDocument): boolean;
}

export interface Config {
  ui: Record<string, new () => ApplicationV2>;
  ux: Data;
  TextEditor: { enrichers: Enricher[] };
  Token: { objectClass: unknown; rulerClass: unknown; movement: { actions: Record<string, MovementAction> } };
  Combat: { initiative: { decimals: number } };
  statusEffects: Iterable<{ id: string; name: string; img: string; hud?: unknown }>;
  specialStatusEffects: { DEFEATED: string };
}

export interface HookRegistry {
  on(name: string, listener: (...args: never[]) => unknown): number;
  call(name: string, ...args: unknown[]): boolean;
  callAll(name: string, ...args: unknown[]): boolean;
}

export interface Utils {
  expandObject(data: Data): Data;
  mergeObject(original: Data, other: Data): Data;
  getProperty(data: object, path: string): unknown;
}
