import { asData, type Data, deepClone, deepEquals, isPlainObject, mergeChanges } from "../../shared/objects.ts";
import { PreviewError } from "../strict.ts";
import { expandObject } from "../utils/objects.ts";
import { decodeOperators, encodeOperators } from "../utils/operators.ts";
import { type DataSchema, SchemaField } from "./container-fields.ts";
import { type CleanOptions, DataModelValidationError } from "./data-field.ts";

export interface ModelContext {
  parent?: DataModel | null;
  pack?: string | null;
  strict?: boolean;
  stored?: boolean;
  /** The data is a part of the parent's source, and is clean already. */
  shareSource?: boolean;
}

export interface UpdateSourceOptions {
  dryRun?: boolean;
  recursive?: boolean;
  diff?: boolean;
}

const schemas = new WeakMap<object, SchemaField>();

/** The part of `changes` that makes a difference, with its cleaned values. */
function effectiveChanges(changes: Data, before: Data, after: Data, keepAll: boolean): Data {
  const diff: Data = {};
  for (const [key, change] of Object.entries(changes)) {
    const name = key.replace(/^[-=]=/, "");
    const [was, now] = [before[name], after[name]];
    if (!keepAll && deepEquals(was, now)) continue;
    if (now === undefined) diff[`-=${name}`] = null;
    else if (key !== name) diff[`==${name}`] = now;
    else if (isPlainObject(change) && isPlainObject(was) && isPlainObject(now)) {
      diff[key] = effectiveChanges(change, was, now, keepAll);
    } else diff[key] = now;
  }
  return deepClone(diff);
}

/** Fields are set inside this constructor, so a subclass's own class fields overwrite them, as in Foundry. */
export class DataModel {
  static LOCALIZATION_PREFIXES: string[] = [];

  declare _source: Data;
  declare readonly parent: DataModel | null;

  constructor(data: object = {}, context: ModelContext = {}) {
    Object.defineProperty(this, "parent", { value: context.parent ?? null });
    const source = context.shareSource ? data : this._initializeSource(data, context);
    Object.defineProperty(this, "_source", { value: source, writable: true });
    this._configure(context);
    if (!context.shareSource) this.validate({ strict: context.strict ?? true });
    this._initialize(context);
  }

  static defineSchema(): DataSchema {
    throw new Error(`${this.name} must define its schema.`);
  }

  static get schema(): SchemaField {
    const schema = schemas.get(this) ?? new SchemaField(this.defineSchema());
    schemas.set(this, schema);
    return schema;
  }

  static cleanData(source: Data = {}, options: CleanOptions = {}): Data {
    return asData(this.schema.clean(source, options));
  }

  static migrateData(source: Data): Data {
    this.schema.migrateSource(source, source);
    return source;
  }

  static migrateDataSafe(source: Data): Data {
    if (this.migrateData(source) !== source) {
      throw new PreviewError(`${this.name}.migrateData must change the object that it is given, and return it.`);
    }
    return source;
  }

  static validateJoint(_data: Data): void {}

  static fromSource<T>(
    this: new (data: Data, context: ModelContext) => T,
    source: Data,
    context: ModelContext = {},
  ): T {
    return new this(source, context);
  }

  static fromJSON(json: string): DataModel {
    return new this(asData(JSON.parse(json)));
  }

  protected get modelClass(): typeof DataModel {
    return this.constructor as typeof DataModel;
  }

  get schema(): SchemaField {
    return this.modelClass.schema;
  }

  get invalid(): boolean {
    return this.schema.validate(this._source) !== undefined;
  }

  _initializeSource(data: object, { stored }: ModelContext = {}): Data {
    const source = data instanceof DataModel ? data.toObject() : deepClone(asData(data));
    return this.modelClass.cleanData(this.modelClass.migrateDataSafe(source), { stored });
  }

  _configure(_context: ModelContext): void {}

  _initialize(_context: ModelContext = {}): void {
    this.schema.initializeInto(this, this._source, this);
  }

  reset(): void {
    this._initialize();
  }

  validate({ changes, strict = true, clean }: { changes?: Data; strict?: boolean; clean?: boolean } = {}): boolean {
    // A sheet's changes are partial at every depth, so they are tried on a copy of the source.
    if (changes && clean) return Boolean(this._checkChanges(changes));
    const source = { ...this._source, ...changes };
    const failure = this.schema.validate(changes ?? source, { partial: Boolean(changes), source });
    if (failure && !strict) return false;
    if (failure) throw new DataModelValidationError(`${this.constructor.name} validation errors: ${failure.message}`);
    this.modelClass.validateJoint(source);
    return true;
  }

  protected mergeSource(source: Data, changes: Data): void {
    mergeChanges(source, changes);
  }

  /** Cleans and validates changes, and returns those that make a difference, in the form that the store reads. */
  _checkChanges(changes: object, { recursive = true, diff = true }: UpdateSourceOptions = {}): Data {
    let encoded = encodeOperators(expandObject(changes));
    if (!recursive) {
      encoded = Object.fromEntries(Object.entries(encoded).map(([key, v]) => [key.replace(/^(?![-=]=)/, "=="), v]));
    }
    const touched: Data = {};
    for (const key of Object.keys(encoded)) {
      const name = key.replace(/^[-=]=/, "");
      touched[name] = deepClone(this._source[name]);
    }
    const names = Object.keys(touched);
    this.mergeSource(touched, encoded);
    for (const name of names) if (!(name in touched)) touched[name] = undefined;
    this.schema.clean(touched, { partial: true, source: { ...this._source, ...touched } });
    for (const name of names) {
      touched[name] = this.schema.get(name)?.clean(touched[name], { source: { ...this._source, ...touched } });
    }
    this.validate({ changes: touched });
    return effectiveChanges(encoded, this._source, touched, !diff);
  }

  updateSource(changes: object = {}, options: UpdateSourceOptions = {}): Data {
    const diff = this._checkChanges(changes, options);
    if (!options.dryRun) {
      this.mergeSource(this._source, diff);
      this._initialize();
    }
    return decodeOperators(diff);
  }

  clone(changes: object = {}, context: ModelContext = {}): unknown {
    const source = this.toObject();
    this.mergeSource(source, encodeOperators(expandObject(changes)));
    return new this.modelClass(source, { parent: this.parent, ...context });
  }

  toObject(source = true): Data {
    return source ? deepClone(this._source) : asData(this.schema.toObject(this));
  }

  toJSON(): Data {
    return this.toObject();
  }
}
