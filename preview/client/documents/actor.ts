import { asData, type Data } from "../../shared/objects.ts";
import type { EmbeddedCollection } from "../collections/embedded.ts";
import { CONFIG, getDocumentClass } from "../config.ts";
import { CONST } from "../const.ts";
import { CHANGE_TYPES, changeType, type EffectChange } from "../data/data-field.ts";
import type { ModelContext } from "../data/data-model.ts";
import { type DataSchema, EmbeddedCollectionField, EmbeddedDataField } from "../data/fields.ts";
import { game } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { host, type TokenObject } from "../host.ts";
import { isV14, PreviewError } from "../strict.ts";
import { expandObject, getProperty, mergeObject, setProperty } from "../utils/objects.ts";
import type { ActiveEffect } from "./active-effect.ts";
import { ClientDocument } from "./client-document.ts";
import type { Combat } from "./combat.ts";
import type { Item } from "./item.ts";
import type { Folder } from "./library.ts";
import { PrototypeToken } from "./prototype-token.ts";
import type { Operation } from "./requests.ts";
import type { Scene } from "./scene.ts";
import { filed, image, typed } from "./schema.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

function priorityOf(change: EffectChange): number {
  const type = changeType(change).replace("subtract", "add");
  return change.priority ?? CHANGE_TYPES.findIndex((known) => known === type) * 10;
}

export class Actor extends ClientDocument {
  static override documentName = "Actor";
  static DEFAULT_ICON: string = CONST.DEFAULT_TOKEN;

  declare img: string;
  declare sort: number;
  declare folder: Folder | null;
  declare ownership: Record<string, number>;
  declare prototypeToken: PrototypeToken;
  declare items: EmbeddedCollection<Item>;
  declare effects: EmbeddedCollection<ActiveEffect>;
  declare statuses: Set<string>;
  declare overrides: Data;
  declare _completedPhases: Set<string>;

  static override defineSchema(): DataSchema {
    return {
      ...filed(),
      ...typed("Actor"),
      img: image((source: Data) => this.getDefaultArtwork(source).img),
      prototypeToken: new EmbeddedDataField(PrototypeToken),
      items: new EmbeddedCollectionField("Item"),
      effects: new EmbeddedCollectionField("ActiveEffect"),
    };
  }

  static getDefaultArtwork(_source: Data): { img: string; texture: { src: string } } {
    return { img: this.DEFAULT_ICON, texture: { src: this.DEFAULT_ICON } };
  }

  get token(): TokenDocument | null {
    return this.parent as TokenDocument | null;
  }

  get isToken(): boolean {
    return this.parent !== null;
  }

  get thumbnail(): string {
    return this.img;
  }

  get itemTypes(): Record<string, Item[]> {
    return this.items.documentsByType;
  }

  get appliedEffects(): ActiveEffect[] {
    return [...this.allApplicableEffects()].filter((effect) => effect.active);
  }

  get temporaryEffects(): ActiveEffect[] {
    return this.appliedEffects.filter((effect) => effect.isTemporary);
  }

  get inCombat(): boolean {
    return Boolean(game.combat?.getCombatantsByActor(this).length);
  }

  override _initializeSource(data: object, context?: ModelContext): Data {
    const source = super._initializeSource(data, context);
    asData(source.prototypeToken).name ||= source.name;
    return source;
  }

  override _configure(context: ModelContext): void {
    super._configure(context);
    Object.assign(this, { statuses: new Set(), overrides: {} });
    Object.defineProperty(this, "_completedPhases", { value: new Set() });
  }

  override prepareData(): void {
    super.prepareData();
    if (isV14()) this.applyActiveEffects("final");
  }

  override prepareBaseData(): void {
    if (!isV14()) return;
    this.overrides = {};
    this.statuses.clear();
    this._completedPhases.clear();
  }

  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    this.applyActiveEffects(isV14() ? "initial" : undefined);
  }

  *allApplicableEffects(): Generator<ActiveEffect> {
    yield* this.effects;
    for (const item of this.items) yield* item.transferredEffects;
  }

  applyActiveEffects(phase?: string): void {
    if (!isV14()) {
      this.overrides = {};
      this.statuses.clear();
    } else if (!phase) throw new PreviewError("On v14, applyActiveEffects needs its phase.");
    else if (this._completedPhases.has(phase)) throw new Error(`The effect phase "${phase}" has run already.`);
    else this._completedPhases.add(phase);

    const changes = this.appliedEffects.flatMap((effect) => {
      for (const status of effect.statuses) this.statuses.add(status);
      return effect.changes.filter((change) => change.key && change.phase === phase).map((c) => ({ ...c, effect }));
    });
    for (const change of changes.sort((a, b) => priorityOf(a) - priorityOf(b))) {
      mergeObject(this.overrides, change.effect.apply(this, change));
    }
  }

  async toggleStatusEffect(statusId: string, { active, overlay }: { active?: boolean; overlay?: boolean } = {}) {
    const status = CONFIG.statusEffects.find(({ id }) => id === statusId);
    if (!status) throw new Error(`"${statusId}" is not in CONFIG.statusEffects.`);
    const existing = this.effects.filter(({ id, statuses }) =>
      status._id ? id === status._id : statuses.size === 1 && statuses.has(statusId),
    );
    if (existing.length) {
      if (active) return true;
      await this.deleteEmbeddedDocuments(
        "ActiveEffect",
        existing.map(({ id }) => id),
      );
      return false;
    }
    if (active === false) return undefined;
    const type = getDocumentClass("ActiveEffect") as typeof ActiveEffect;
    const effect = await type.fromStatusEffect(statusId);
    if (overlay) effect.updateSource({ "flags.core.overlay": true });
    return type.create(effect, { parent: this, keepId: true });
  }

  getRollData(): object {
    return this.system;
  }

  getDependentTokens({ scenes, linked = false }: { scenes?: Scene | Scene[]; linked?: boolean } = {}): TokenDocument[] {
    const searched = scenes ? [scenes].flat() : game.scenes.contents;
    if (this.token) return searched.includes(this.token.parent as Scene) ? [this.token] : [];
    return searched.flatMap(({ tokens }) => tokens.filter((t) => t.baseActor === this && (t.actorLink || !linked)));
  }

  getActiveTokens(linked = false, document = false): (TokenDocument | TokenObject)[] {
    const tokens = this.getDependentTokens({ scenes: host.viewedScene() ?? [], linked });
    return document ? tokens : tokens.flatMap((token) => token.object ?? []);
  }

  async getTokenImages(): Promise<string[]> {
    const { randomImg, texture } = this.prototypeToken;
    if (!randomImg) return [texture.src];
    if (!game.user.isGM) throw new Error("Wildcard token art needs the permission to browse files.");
    return host.findFiles(texture.src);
  }

  async getTokenDocument(data: Data = {}, context: ModelContext = {}): Promise<TokenDocument> {
    const { randomImg, appendNumber, prependAdjective: _adjective, ...source } = this.prototypeToken.toObject();
    if (randomImg && !getProperty(data, "texture.src")) {
      const images = await this.getTokenImages();
      setProperty(source, "texture.src", images[Math.floor(Math.random() * images.length)] ?? CONST.DEFAULT_TOKEN);
    }
    if (appendNumber && !source.actorLink) {
      const taken = host.viewedScene()?.tokens.map(({ name }) => name) ?? [];
      let count = 1;
      while (taken.includes(`${this.prototypeToken.name} (${count})`)) count++;
      source.name = `${this.prototypeToken.name} (${count})`;
    }
    return new (getDocumentClass("Token"))(
      mergeObject({ ...source, actorId: this.id }, data),
      context,
    ) as TokenDocument;
  }

  async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    const held = getProperty(this.system, attribute);
    const current = Number(isBar ? asData(held).value : held);
    const next = isDelta ? current + value : value;
    if (next === current) return this;
    const updates = isBar
      ? { [`system.${attribute}.value`]: Math.min(Math.max(next, 0), Number(asData(held).max)) }
      : { [`system.${attribute}`]: next };
    const allowed = Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this);
    return allowed ? this.update(updates) : this;
  }

  async rollInitiative({ createCombatants = false, rerollInitiative = false, initiativeOptions = {} } = {}) {
    const scene = host.viewedScene();
    const start = () => getDocumentClass("Combat").create({ scene: scene?.id, active: true });
    const combat = game.combat ?? (game.user.isGM && scene ? ((await start()) as Combat) : null);
    if (!combat) {
      host.notify("warn", game.i18n.localize("COMBAT.NoneActive"));
      return null;
    }
    if (createCombatants) {
      const tokens = this.getDependentTokens({ scenes: scene ?? [] });
      const seats = tokens.filter((token) => !token.inCombat).map((token) => token._combatantData());
      await combat.createEmbeddedDocuments("Combatant", tokens.length ? seats : [{ actorId: this.id }]);
    }
    const waiting = combat
      .getCombatantsByActor(this)
      .filter(({ initiative }) => rerollInitiative || initiative === null);
    return combat.rollInitiative(
      waiting.map(({ id }) => id),
      initiativeOptions,
    );
  }

  /** Unlinked tokens follow their base actor wherever their delta does not differ. */
  _refreshTokenActors(): void {
    for (const { tokens } of game.scenes) {
      for (const token of tokens) if (token.actorId === this.id) token._syncActor()?.render();
    }
  }

  override async _preCreate(data: Data, options: Operation, user: User): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (this.prototypeToken.texture.src === CONST.DEFAULT_TOKEN) {
      const artwork = (this.constructor as typeof Actor).getDefaultArtwork(this._source);
      const src = "img" in data ? this.img : artwork.texture.src;
      this.updateSource(expandObject({ "prototypeToken.texture.src": src }));
    }
  }

  override async _preUpdate(changes: Data, options: Operation, user: User): Promise<boolean | void> {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    const path = "prototypeToken.texture.src";
    const isDefault = this.prototypeToken.texture.src === CONST.DEFAULT_TOKEN;
    if (changes.img && !this.isToken && isDefault && !getProperty(changes, path))
      setProperty(changes, path, changes.img);
  }
}
