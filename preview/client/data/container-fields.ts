import { asData, type Data, deepClone, isPlainObject } from "../../shared/objects.ts";
import { PreviewError } from "../strict.ts";
import { type CleanOptions, DataField, DataModelValidationFailure } from "./data-field.ts";
import type { DataModel } from "./data-model.ts";

export type DataSchema = Record<string, DataField>;

function combine(failures: (DataModelValidationFailure | undefined)[]): DataModelValidationFailure | undefined {
  const messages = failures.flatMap((failure) => failure?.message ?? []);
  return messages.length ? new DataModelValidationFailure(messages.join("; ")) : undefined;
}

function mapValues(object: unknown, transform: (value: unknown) => unknown): Data {
  return Object.fromEntries(Object.entries(asData(object)).map(([key, value]) => [key, transform(value)]));
}

export class ObjectField extends DataField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }

  protected override emptyValue(): unknown {
    return {};
  }

  override _cast(value: unknown): unknown {
    const { toObject } = asData(value);
    if (typeof toObject === "function") return toObject.call(value);
    return isPlainObject(value) ? value : {};
  }

  override _validateType(value: unknown, _options: CleanOptions): unknown {
    return isPlainObject(value);
  }

  override initialize(value: unknown, _model: DataModel): unknown {
    return deepClone(value);
  }
}

export class SchemaField extends DataField {
  readonly fields: DataSchema = {};
  readonly #entries: [string, DataField][];

  constructor(fields: DataSchema, options: Data = {}) {
    super(options);
    for (const [name, field] of Object.entries(fields)) this.fields[name] = this.adopt(field, name);
    this.#entries = Object.entries(this.fields);
  }

  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }

  [Symbol.iterator](): Iterator<DataField> {
    return this.values()[Symbol.iterator]();
  }

  keys(): string[] {
    return Object.keys(this.fields);
  }

  values(): DataField[] {
    return Object.values(this.fields);
  }

  entries(): [string, DataField][] {
    return this.#entries;
  }

  has(name: string): boolean {
    return Object.hasOwn(this.fields, name);
  }

  get(name: string): DataField | undefined {
    return this.has(name) ? this.fields[name] : undefined;
  }

  getField(path: string | string[]): DataField | undefined {
    return this._getField(typeof path === "string" ? path.split(".") : path);
  }

  override _getField([name, ...rest]: string[]): DataField | undefined {
    return name === undefined ? this : this.get(name)?._getField(rest);
  }

  override migrateSource(source: Data, value: unknown): void {
    if (isPlainObject(value)) for (const [name, field] of this.entries()) field.migrateSource(source, value[name]);
  }

  protected override emptyValue(): unknown {
    return {};
  }

  override _cast(value: unknown): unknown {
    return ObjectField.prototype._cast.call(this, value);
  }

  override _cleanType(value: unknown, options: CleanOptions): Data {
    const data = asData(value);
    const inner = { ...options, source: options.source ?? data };
    for (const key of Object.keys(data)) {
      if (this.has(key)) continue;
      const error = new PreviewError(`"${[this.fieldPath, key].filter(Boolean).join(".")}" is outside the schema.`);
      if (!options.stored) throw error;
      console.error(error);
      delete data[key];
    }
    for (const [name, field] of this.entries()) {
      if (options.partial && !(name in data)) continue;
      data[name] = field.clean(data[name], inner);
      if (data[name] === undefined) delete data[name];
    }
    return data;
  }

  override _validateType(value: unknown, options: CleanOptions): unknown {
    if (!isPlainObject(value)) return false;
    const inner = { ...options, source: options.source ?? value };
    const present = this.entries().filter(([name]) => !options.partial || name in value);
    return combine(present.map(([name, field]) => field.validate(value[name], inner)));
  }

  override initialize(value: unknown, model: DataModel): unknown {
    if (!value) return value;
    const data: Data = {};
    this.initializeInto(data, asData(value), model);
    return data;
  }

  /** A field that initialises to a function becomes a getter. */
  initializeInto(target: object, source: Data, model: DataModel): void {
    // Assigning is far quicker, but a model's class may have an accessor of the same name.
    const isPlain = isPlainObject(target);
    for (const [name, field] of this.entries()) {
      const value = field.initialize(source[name], model);
      if (typeof value === "function")
        Object.defineProperty(target, name, { get: value as () => unknown, configurable: true, enumerable: true });
      else if (isPlain || !(name in target)) (target as Data)[name] = value;
      else Object.defineProperty(target, name, { value, writable: true, configurable: true, enumerable: true });
    }
  }

  override toObject(value: unknown): unknown {
    if (!value) return value;
    return Object.fromEntries(this.entries().map(([name, field]) => [name, field.toObject(asData(value)[name])]));
  }
}

export class TypedObjectField extends ObjectField {
  readonly element: DataField;
  declare validateKey: ((key: string) => boolean | undefined) | undefined;

  constructor(element: DataField, options: Data = {}) {
    super(options);
    this.element = this.adopt(element, "element");
  }

  static override get _defaults(): Data {
    return { ...super._defaults, validateKey: undefined };
  }

  override _getField([key, ...rest]: string[]): DataField | undefined {
    return key === undefined ? this : this.element._getField(rest);
  }

  override migrateSource(source: Data, value: unknown): void {
    for (const entry of Object.values(asData(value))) this.element.migrateSource(source, entry);
  }

  override _cleanType(value: unknown, options: CleanOptions): unknown {
    const rejected = Object.keys(asData(value)).find((key) => this.validateKey?.(key) === false);
    if (rejected !== undefined) throw new PreviewError(`"${this.fieldPath}.${rejected}" is outside the schema.`);
    return mapValues(value, (entry) => this.element.clean(entry, options));
  }

  override _validateType(value: unknown, options: CleanOptions): unknown {
    return isPlainObject(value) && combine(Object.values(value).map((entry) => this.element.validate(entry, options)));
  }

  override initialize(value: unknown, model: DataModel): unknown {
    return value && mapValues(value, (entry) => this.element.initialize(entry, model));
  }

  override toObject(value: unknown): unknown {
    return value && mapValues(value, (entry) => this.element.toObject(entry));
  }
}

export class ArrayField extends DataField {
  readonly element: DataField;
  declare min: number;
  declare max: number;

  constructor(element: DataField, options: Data = {}) {
    super(options);
    this.element = this.adopt(element, "element");
  }

  static override get _defaults(): Data {
    return { ...super._defaults, required: true, min: 0, max: Infinity };
  }

  override _getField([key, ...rest]: string[]): DataField | undefined {
    return key === undefined ? this : this.element._getField(rest);
  }

  override migrateSource(source: Data, value: unknown): void {
    if (Array.isArray(value)) for (const entry of value) this.element.migrateSource(source, entry);
  }

  protected override emptyValue(): unknown {
    return [];
  }

  /** An object with numeric keys, as `list.0.x` expands to, becomes a whole new array. */
  override _cast(value: unknown): unknown[] {
    if (Array.isArray(value) || value instanceof Set) return [...(value as Iterable<unknown>)];
    if (!isPlainObject(value)) return [value];
    const list: unknown[] = [];
    for (const [key, entry] of Object.entries(value)) if (/^\d+$/.test(key)) list[Number(key)] = entry;
    return [...list];
  }

  override _cleanType(value: unknown, options: CleanOptions): unknown {
    return this._cast(value).map((entry) => this.element.clean(entry, { ...options, partial: false }));
  }

  override _validateType(value: unknown, options: CleanOptions): unknown {
    if (!Array.isArray(value)) return false;
    if (value.length < this.min || value.length > this.max) throw new Error("has too few or too many elements");
    return combine(value.map((entry) => this.element.validate(entry, { ...options, partial: false })));
  }

  override initialize(value: unknown, model: DataModel): unknown {
    return value && this._cast(value).map((entry) => this.element.initialize(entry, model));
  }

  override toObject(value: unknown): unknown {
    return value && this._cast(value).map((entry) => this.element.toObject(entry));
  }

  override _castChangeDelta(delta: unknown): unknown {
    const parsed: unknown = typeof delta === "string" && delta.startsWith("[") ? JSON.parse(delta) : delta;
    return (Array.isArray(parsed) ? parsed : [parsed]).map((entry) => this.element._castChangeDelta(entry));
  }

  protected override _applyOperation(type: string, value: unknown, delta: unknown): unknown {
    const [current, given] = [this._cast(value ?? []), this._cast(delta)];
    if (type === "subtract") return current.filter((entry) => !given.includes(entry));
    return type === "add" ? [...current, ...given] : super._applyOperation(type, value, delta);
  }
}

export class SetField extends ArrayField {
  override initialize(value: unknown, model: DataModel): unknown {
    return value && new Set(super.initialize(value, model) as unknown[]);
  }
}

/** A model inside another. */
export class EmbeddedDataField extends SchemaField {
  constructor(
    readonly model: typeof DataModel,
    options: Data = {},
  ) {
    super(model.defineSchema(), options);
  }

  override migrateSource(_source: Data, value: unknown): void {
    if (isPlainObject(value)) this.model.migrateDataSafe(value);
  }

  override _validateType(value: unknown, options: CleanOptions): unknown {
    return super._validateType(value, options) ?? this.model.validateJoint(asData(value));
  }

  override initialize(value: unknown, model: DataModel): unknown {
    return value && new this.model(asData(value), { parent: model, shareSource: true });
  }
}
