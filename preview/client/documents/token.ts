import { applyDelta } from "../../shared/hierarchy.ts";
import { asData, type Data } from "../../shared/objects.ts";
import { CONFIG, getDocumentClass } from "../config.ts";
import { CONST } from "../const.ts";
import type { ModelContext } from "../data/data-model.ts";
import { ArrayField, type DataSchema, ObjectField } from "../data/fields.ts";
import { game } from "../game.ts";
import type { BaseGrid, CostFunction, MeasuredPath, Offset, Point } from "../grid/base-grid.ts";
import { centerOf, occupiedOffsets, pixelSize, snappedPosition } from "../grid/footprint.ts";
import { Hooks } from "../hooks.ts";
import { host, type TokenObject } from "../host.ts";
import { isV14 } from "../strict.ts";
import { getProperty } from "../utils/objects.ts";
import type { Actor } from "./actor.ts";
import { ClientDocument } from "./client-document.ts";
import type { Combat } from "./combat.ts";
import type { Combatant } from "./combatant.ts";
import { type Texture, tokenFields } from "./prototype-token.ts";
import type { RegionDocument } from "./region.ts";
import type { Operation } from "./requests.ts";
import type { Scene } from "./scene.ts";
import { flag, identity, number, reference, text, unused } from "./schema.ts";
import { planMovement } from "./token-movement.ts";
import {
  completePath,
  fillWaypoints,
  measurePath,
  type Position,
  positionOf,
  type TokenWaypoint,
} from "./token-path.ts";
import type { User } from "./user.ts";
import { DEFAULT_LEVEL } from "./level.ts";

type Place = Partial<Position> & { depth?: number };

interface BarAttribute {
  type: "bar" | "value";
  attribute: string;
  value: number;
  max?: number;
  editable: boolean;
}

export class TokenDocument extends ClientDocument {
  static override documentName = "Token";

  declare readonly parent: Scene | null;
  declare x: number;
  declare y: number;
  declare elevation: number;
  declare width: number;
  declare height: number;
  declare depth: number | undefined;
  declare level: string | undefined;
  declare shape: number;
  declare hidden: boolean;
  declare disposition: number;
  declare displayName: number;
  declare displayBars: number;
  declare actorId: string | null;
  declare actorLink: boolean;
  declare texture: Texture;
  declare movementAction: string;
  declare _movementHistory: TokenWaypoint[];
  declare _syntheticActor: Actor | null;

  static override defineSchema(): DataSchema {
    return {
      ...identity(),
      ...tokenFields(),
      ...unused("_regions"),
      ...(isV14() && { level: text({ blank: false, initial: DEFAULT_LEVEL }) }),
      actorId: reference("Actor"),
      delta: new ObjectField(),
      shape: number(CONST.TOKEN_SHAPES.RECTANGLE_1),
      x: number(0, { integer: true }),
      y: number(0, { integer: true }),
      elevation: number(0),
      sort: number(0, { integer: true }),
      locked: flag(),
      hidden: flag(),
      _movementHistory: new ArrayField(new ObjectField()),
    };
  }

  static async createCombatants(tokens: TokenDocument[], { combat = game.combat } = {}): Promise<ClientDocument[]> {
    if (!combat && !game.user.isGM) throw new Error(game.i18n.localize("COMBAT.NoneActive"));
    const scene = host.viewedScene()?.id;
    const encounter = combat ?? ((await getDocumentClass("Combat").create({ scene, active: true })) as Combat);
    const joining = tokens.filter((token) => !encounter.getCombatantsByToken(token).length);
    return encounter.createEmbeddedDocuments(
      "Combatant",
      joining.map((token) => token._combatantData()),
    );
  }

  static async deleteCombatants(tokens: TokenDocument[], { combat = game.combat } = {}): Promise<ClientDocument[]> {
    const ids = tokens.flatMap((token) => combat?.getCombatantsByToken(token) ?? []).map(({ id }) => id);
    return combat?.deleteEmbeddedDocuments("Combatant", ids) ?? [];
  }

  get baseActor(): Actor | null {
    return game.collections.has("Actor") ? (game.actors.get(this.actorId) ?? null) : null;
  }

  get actor(): Actor | null {
    if (this.actorLink || !this.baseActor) return this.baseActor;
    if (this._syntheticActor) return this._syntheticActor;
    const context = { parent: this, shareSource: true };
    this._syntheticActor = new (getDocumentClass("Actor"))(this.actorSource(this.baseActor), context) as Actor;
    this._syntheticActor._safePrepareData();
    return this._syntheticActor;
  }

  get isLinked(): boolean {
    return this.actorLink;
  }

  get isSecret(): boolean {
    return this.disposition === CONST.TOKEN_DISPOSITIONS.SECRET && !this.testUserPermission(game.user, "OBSERVER");
  }

  get object(): TokenObject | null {
    return host.tokenObject(this);
  }

  get rendered(): boolean {
    return this.object !== null;
  }

  get grid(): BaseGrid {
    if (!this.parent) throw new Error("This token is on no scene, so it has no grid.");
    return this.parent.grid;
  }

  get combatant(): Combatant | null {
    return game.combat?.getCombatantsByToken(this)[0] ?? null;
  }

  get inCombat(): boolean {
    return this.combatant !== null;
  }

  get movementHistory(): TokenWaypoint[] {
    return this._movementHistory;
  }

  private actorSource(base: Actor): Data {
    const type = getDocumentClass("Actor");
    return type.cleanData(type.migrateDataSafe(applyDelta(base._source, asData(this._source.delta))), { stored: true });
  }

  /** Rebuilds the synthetic actor in place, if it was ever asked for. */
  _syncActor(): Actor | null {
    const base = this.actorLink ? null : this.baseActor;
    if (!base || this._syntheticActor?.id !== base.id) return (this._syntheticActor = null);
    this._syntheticActor._source = this.actorSource(base);
    this._syntheticActor.reset();
    return this._syntheticActor;
  }

  _replaceDelta(delta: Data): void {
    this._source.delta = delta;
    this.reset();
  }

  _combatantData(): Data {
    return { tokenId: this.id, sceneId: this.parent?.id, actorId: this.actorId, hidden: this.hidden };
  }

  override _configure(context: ModelContext): void {
    super._configure(context);
    Object.defineProperty(this, "_syntheticActor", { value: null, writable: true });
  }

  override prepareBaseData(): void {
    this._syncActor();
    this.movementAction ||= this._inferMovementAction();
  }

  _inferMovementAction(): string {
    return CONFIG.Token.movement.defaultAction;
  }

  override getUserLevel(user: User = game.user): number {
    return this.actor?.getUserLevel(user) ?? CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER;
  }

  hasStatusEffect(statusId: string): boolean {
    return this.actor?.statuses.has(statusId) ?? false;
  }

  getBarAttribute(barName: string, { alternative }: { alternative?: string } = {}): BarAttribute | null {
    const attribute = alternative ?? (getProperty(this, `${barName}.attribute`) as string | null);
    if (!attribute || !this.actor) return null;
    const held = getProperty(this.actor.system, attribute);
    if (typeof held === "number") return { type: "value", attribute, value: held, editable: true };
    const { value, max } = asData(held);
    if (value === undefined || max === undefined) return null;
    return { type: "bar", attribute, value: Math.trunc(Number(value)), max: Math.trunc(Number(max)), editable: true };
  }

  private at(place: Place): Position {
    const given = Object.entries(positionOf(place as Position)).filter(([, value]) => value !== undefined);
    return { ...positionOf(this), ...Object.fromEntries(given) };
  }

  getSize(place: Place = {}): { width: number; height: number } {
    return pixelSize(this.grid, this.at(place));
  }

  getCenterPoint(place: Place = {}): Point {
    return { ...centerOf(this.grid, this.at(place)), elevation: place.elevation ?? this.elevation };
  }

  getSnappedPosition(place: Place = {}): Point {
    const { distance, isGridless } = this.grid;
    const { elevation } = this.at(place);
    const snapped = isGridless ? elevation : Math.round(elevation / distance) * distance;
    return { ...snappedPosition(this.grid, this.at(place)), elevation: snapped };
  }

  getOccupiedGridSpaceOffsets(place: Place = {}): Offset[] {
    const cells = occupiedOffsets(this.grid, this.at(place));
    if (!isV14()) return cells;
    const floor = this.grid.getOffset(this.at(place)).k ?? 0;
    const layers = Math.max(1, Math.ceil(place.depth ?? this.depth ?? 1));
    return cells.flatMap((cell) => Array.from({ length: layers }, (_, layer) => ({ ...cell, k: floor + layer })));
  }

  testInsideRegion(region: RegionDocument, place: Place = {}): boolean {
    return region.testPoint(this.getCenterPoint(place));
  }

  getCompleteMovementPath(waypoints: Partial<TokenWaypoint>[]): TokenWaypoint[] {
    return completePath(this, waypoints);
  }

  /** Without `cost` it charges the distance: terrain and actions are priced by the token on the canvas. */
  measureMovementPath(waypoints: Partial<TokenWaypoint>[], { cost }: { cost?: CostFunction } = {}): MeasuredPath {
    return measurePath(this, waypoints, cost);
  }

  async move(
    route: Partial<TokenWaypoint> | Partial<TokenWaypoint>[],
    { method, constrainOptions, ...options }: Data = {},
  ): Promise<boolean> {
    const waypoints = fillWaypoints(this, [route].flat());
    const last = waypoints.at(-1);
    if (!last) return false;
    const { depth, level } = asData(last);
    if (typeof level === "string" && !this.parent?.levels?.has(level)) throw new Error(`There is no level "${level}".`);
    const solid = { ...(depth !== undefined && { depth }), ...(level !== undefined && { level }) };
    const movement = { [this.id]: { waypoints, method, constrainOptions } };
    const moved = await this.update({ ...positionOf(last), ...(isV14() && solid) }, { ...options, movement });
    // v14 tells whether the whole path was gone, and v13 whether any of it was.
    return (
      Boolean(moved) && (!isV14() || (this._source.x === Math.round(last.x) && this._source.y === Math.round(last.y)))
    );
  }

  /** Displaces the token to where a recorded movement began, or the first one, and rolls the history back. */
  async revertRecordedMovement(movementId?: string): Promise<boolean> {
    const history = this.movementHistory;
    const first = history.findIndex((step, index) => index > 0 && (!movementId || step.movementId === movementId));
    const start = history[first - 1];
    if (!start) return false;
    const movement = { [this.id]: { waypoints: [{ ...positionOf(start), action: "displace" }], method: "undo" } };
    const changes = { ...positionOf(start), _movementHistory: first > 1 ? history.slice(0, first) : [] };
    return Boolean(await this.update(changes, { movement }));
  }

  /** Keeps the centre, so the token can end up off the grid. */
  async resize(dimensions: Place, options: Data = {}): Promise<boolean> {
    const [center, size] = [this.getCenterPoint(), this.getSize(dimensions)];
    const corner = { x: Math.round(center.x - size.width / 2), y: Math.round(center.y - size.height / 2) };
    return this.move({ ...dimensions, ...corner, action: "displace" }, options);
  }

  _shouldRecordMovementHistory(): boolean {
    return this.combatant?.combat.started ?? false;
  }

  async clearMovementHistory(): Promise<void> {
    if (this.movementHistory.length) await this.update({ _movementHistory: [] }, { noHook: true });
  }

  async toggleCombatant({ active = !this.inCombat, ...options }: { active?: boolean } = {}): Promise<boolean> {
    const type = this.constructor as typeof TokenDocument;
    await (active ? type.createCombatants([this], options) : type.deleteCombatants([this], options));
    return this.inCombat;
  }

  async _preUpdateMovement(_movement: Data, _operation: Data): Promise<boolean | void> {}

  _onUpdateMovement(_movement: Data, _operation: Data, _user: User | undefined): void {}

  override async _preUpdate(changes: Data, options: Operation, user: User): Promise<boolean | void> {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    const movement = planMovement(this, changes, options);
    if (!movement) return;
    if ((await this._preUpdateMovement(movement, options)) === false) return false;
    if (!options.noHook && !Hooks.call("preMoveToken", this, movement, options)) return false;
    options._movement = { ...asData(options._movement), [this.id]: movement };
  }

  override _onUpdate(changed: Data, options: Operation, userId: string): void {
    super._onUpdate(changed, options, userId);
    if ("delta" in changed) this._syntheticActor?.render();
    const movement = asData(options._movement)[this.id];
    if (!movement) return;
    this._onUpdateMovement(asData(movement), options, game.users.get(userId));
    Hooks.callAll("moveToken", this, movement, options, game.users.get(userId));
  }

  override _onDelete(options: Operation, userId: string): void {
    super._onDelete(options, userId);
    for (const app of Object.values(this._syntheticActor?.apps ?? {})) app.close({ submit: false });
    if (userId !== game.userId) return;
    for (const combat of game.combats) TokenDocument.deleteCombatants([this], { combat }).catch(console.error);
  }
}
