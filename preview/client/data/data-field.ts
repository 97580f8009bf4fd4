import { type Data, deepClone } from "../../shared/objects.ts";
import { host } from "../host.ts";
import type { DataModel } from "./data-model.ts";

export interface CleanOptions {
  /** Leave absent keys absent. */
  partial?: boolean;
  /** The source of the model that the field belongs to. */
  source?: Data;
  /** The data was stored earlier: log a key outside the schema, instead of throwing. */
  stored?: boolean;
}

export const CHANGE_TYPES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"] as const;

export interface EffectChange {
  key: string;
  value: unknown;
  /** The operation on v13. */
  mode?: number;
  /** The operation on v14. */
  type?: string;
  phase?: string;
  priority?: number | null;
}

export function changeType(change: EffectChange): string {
  return change.type ?? CHANGE_TYPES[change.mode ?? 2] ?? "custom";
}

export class DataModelValidationError extends Error {
  override name = "DataModelValidationError";
}

export class DataModelValidationFailure {
  constructor(readonly message: string) {}

  asError(): DataModelValidationError {
    return new DataModelValidationError(this.message);
  }

  toString(): string {
    return this.message;
  }
}

const defaultsByType = new Map<object, Data>();

export class DataField {
  declare required: boolean;
  declare nullable: boolean;
  declare initial: unknown;
  declare readonly: boolean;
  declare label: string;
  declare hint: string;
  declare validationError: string;
  name: string | undefined;
  parent: DataField | undefined;

  constructor(readonly options: Data = {}) {
    const type = this.constructor as typeof DataField;
    if (!defaultsByType.has(type)) defaultsByType.set(type, type._defaults);
    const defaults = defaultsByType.get(type);
    for (const key in defaults) (this as Data)[key] = key in options ? options[key] : defaults[key];
  }

  static get _defaults(): Data {
    return {
      required: false,
      nullable: false,
      initial: undefined,
      readonly: false,
      gmOnly: false,
      label: "",
      hint: "",
      validationError: "is not a valid value",
    };
  }

  get fieldPath(): string {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  /** Makes `child` part of this field. A field can have only one place. */
  protected adopt<T extends DataField>(child: T, name: string): T {
    if (!(child instanceof DataField)) throw new Error(`"${name}" is not a DataField.`);
    if (child.parent) throw new Error(`The field "${child.fieldPath}" already belongs to another schema.`);
    child.name = name;
    child.parent = this;
    return child;
  }

  _getField(path: string[]): DataField | undefined {
    return path.length ? undefined : this;
  }

  /** Converts old shapes in place, in the models that this field holds. */
  migrateSource(_source: Data, _value: unknown): void {}

  getInitialValue(source: Data = {}): unknown {
    if (typeof this.initial === "function") return (this.initial as (source: Data) => unknown)(source);
    if (this.initial !== undefined) return deepClone(this.initial);
    if (!this.required) return undefined;
    return this.nullable ? null : this.emptyValue();
  }

  /** What a required field holds when it is given nothing. */
  protected emptyValue(): unknown {
    return undefined;
  }

  clean(value: unknown, options: CleanOptions = {}): unknown {
    if (value === null && this.nullable) return null;
    const given = value ?? this.getInitialValue(options.source);
    return given === undefined || given === null ? given : this._cleanType(this._cast(given), options);
  }

  _cast(value: unknown): unknown {
    return value;
  }

  _cleanType(value: unknown, _options: CleanOptions): unknown {
    return value;
  }

  validate(value: unknown, options: CleanOptions = {}): DataModelValidationFailure | undefined {
    try {
      if (value === undefined && this.required) throw new Error("may not be undefined");
      if (value === null && !this.nullable) throw new Error("may not be null");
      if (value === undefined || value === null) return undefined;
      const result = this._validateType(value, options);
      if (result instanceof DataModelValidationFailure) return result;
      const custom = this.options.validate as ((value: unknown, options: CleanOptions) => unknown) | undefined;
      if (result === false || custom?.(value, options) === false) throw new Error(this.validationError);
      return undefined;
    } catch (error) {
      const reason = error instanceof Error ? error.message : String(error);
      return new DataModelValidationFailure(`${this.fieldPath}: ${reason}`);
    }
  }

  _validateType(_value: unknown, _options: CleanOptions): unknown {
    return undefined;
  }

  initialize(value: unknown, _model: DataModel): unknown {
    return value;
  }

  toObject(value: unknown): unknown {
    return deepClone(value);
  }

  /** An effect's result is cleaned, so it is clamped and rounded like stored data. */
  applyChange(value: unknown, model: DataModel, change: EffectChange): unknown {
    const changed = this.clean(this._applyOperation(changeType(change), value, this._castChangeDelta(change.value)));
    const failure = this.validate(changed);
    if (!failure) return this.initialize(changed, model);
    console.warn(`An effect's change was ignored: ${failure.message}`);
    return value;
  }

  _castChangeDelta(delta: unknown): unknown {
    return this._cast(delta);
  }

  protected _applyOperation(type: string, value: unknown, delta: unknown): unknown {
    return type === "override" ? delta : value;
  }

  toInput(config: Data = {}): HTMLElement | HTMLCollection {
    return this._toInput({ name: this.fieldPath, ...config });
  }

  protected _toInput(config: Data): HTMLElement | HTMLCollection {
    return host.fieldToInput(this, config);
  }

  toFormGroup(groupConfig: Data = {}, inputConfig: Data = {}): HTMLElement {
    return host.fieldToFormGroup(this, groupConfig, inputConfig);
  }
}
