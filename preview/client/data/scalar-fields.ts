import type { Data } from "../../shared/objects.ts";
import { splitUuid } from "../utils/misc.ts";
import { type CleanOptions, DataField } from "./data-field.ts";

export type Choices = unknown[] | Data | (() => unknown[] | Data);

function assertChoice(choices: Choices | undefined, value: string | number): void {
  if (!choices) return;
  const list = typeof choices === "function" ? choices() : choices;
  if (!(Array.isArray(list) ? list.includes(value) : String(value) in list)) {
    throw new Error(`${value} is not a valid choice`);
  }
}

export class AnyField extends DataField {
  static override get _defaults(): Data {
    return { ...super._defaults, nullable: true };
  }
}

export class BooleanField extends DataField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true, initial: false };
  }

  override _cast(value: unknown): boolean {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }

  protected override _applyOperation(type: string, value: unknown, delta: unknown): unknown {
    if (type === "add" || type === "upgrade") return Boolean(value) || delta;
    if (type === "multiply" || type === "downgrade") return Boolean(value) && delta;
    return super._applyOperation(type, value, delta);
  }
}

export class NumberField extends DataField {
  declare min: number | undefined;
  declare max: number | undefined;
  declare step: number | undefined;
  declare integer: boolean;
  declare positive: boolean;
  declare choices: Choices | undefined;

  constructor(options: Data = {}) {
    super(options);
    if (this.choices && !("nullable" in options)) this.nullable = false;
  }

  static override get _defaults(): Data {
    const unset = { min: undefined, max: undefined, step: undefined, choices: undefined };
    return { ...super._defaults, ...unset, nullable: true, integer: false, positive: false };
  }

  override _cast(value: unknown): number | null {
    return value === "" && this.nullable ? null : Number(value);
  }

  override _cleanType(value: unknown): unknown {
    if (typeof value !== "number") return value;
    let number = this.integer ? Math.round(value) : value;
    if (this.step) number = Number((Math.round(number / this.step) * this.step).toFixed(8));
    return Math.min(Math.max(number, this.min ?? -Infinity), this.max ?? Infinity);
  }

  override _validateType(value: unknown): void {
    if (typeof value !== "number" || !Number.isFinite(value)) throw new Error("must be a finite number");
    if (this.positive && value <= 0) throw new Error("must be a positive number");
    if (this.integer && !Number.isInteger(value)) throw new Error("must be an integer");
    if (value < (this.min ?? value) || value > (this.max ?? value)) throw new Error("is out of range");
    assertChoice(this.choices, value);
  }

  protected override _applyOperation(type: string, value: unknown, delta: unknown): unknown {
    const [a, b] = [Number(value), Number(delta)];
    const results: Data = {
      add: a + b,
      subtract: a - b,
      multiply: a * b,
      upgrade: Math.max(a, b),
      downgrade: Math.min(a, b),
    };
    return results[type] ?? super._applyOperation(type, value, delta);
  }
}

export class StringField extends DataField {
  declare blank: boolean;
  declare trim: boolean;
  declare choices: Choices | undefined;

  constructor(options: Data = {}) {
    super(options);
    if (this.choices && !("blank" in options)) this.blank = false;
  }

  static override get _defaults(): Data {
    return { ...super._defaults, blank: true, trim: true, choices: undefined, textSearch: false };
  }

  override getInitialValue(source?: Data): unknown {
    return this.initial === undefined && this.required && this.blank ? "" : super.getInitialValue(source);
  }

  override clean(value: unknown, options?: CleanOptions): unknown {
    const text = typeof value === "string" && this.trim ? value.trim() : value;
    if (text === "" && !this.blank && this.nullable) return null;
    return super.clean(text, options);
  }

  override _cast(value: unknown): unknown {
    return String(value);
  }

  override _validateType(value: unknown): void {
    if (typeof value !== "string") throw new Error("must be a string");
    if (value === "" && !this.blank) throw new Error("may not be a blank string");
    if (value === "") return;
    assertChoice(this.choices, value);
    this.validateText(value);
  }

  protected validateText(_text: string): void {}

  protected override _applyOperation(type: string, value: unknown, delta: unknown): unknown {
    return type === "add" ? [value, delta].join("") : super._applyOperation(type, value, delta);
  }
}

export class HTMLField extends StringField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }
}

class NullableStringField extends StringField {
  static override get _defaults(): Data {
    return { ...super._defaults, nullable: true, blank: false, initial: null };
  }
}

export class ColorField extends NullableStringField {
  protected override validateText(text: string): void {
    if (!/^#[\da-f]{6}$/i.test(text)) throw new Error("must be a hexadecimal colour");
  }
}

const FILE_EXTENSIONS: Record<string, string[] | undefined> = {
  IMAGE: ["apng", "avif", "bmp", "gif", "jpeg", "jpg", "png", "svg", "tiff", "webp"],
  VIDEO: ["m4v", "mp4", "ogv", "webm"],
  AUDIO: ["aac", "flac", "m4a", "mid", "mp3", "ogg", "opus", "wav", "webm"],
};

export class FilePathField extends NullableStringField {
  declare categories: string[];

  constructor(options: Data = {}) {
    super(options);
    if (!this.categories.length) throw new Error("A FilePathField needs categories.");
  }

  static override get _defaults(): Data {
    return { ...super._defaults, categories: [], base64: false, wildcard: false };
  }

  protected override validateText(text: string): void {
    const extension = /\.(\w+)(?:\?.*)?$/.exec(text)?.[1]?.toLowerCase() ?? "";
    const known = this.categories.some((category) => FILE_EXTENSIONS[category]?.includes(extension));
    if (!known && !text.startsWith("data:")) throw new Error("does not have a valid file extension");
  }
}

const DOCUMENT_ID = /^[A-Za-z0-9]{16}$/;

export class DocumentIdField extends NullableStringField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true, readonly: true };
  }

  override _cast(value: unknown): unknown {
    return typeof value === "object" && value && "_id" in value ? value._id : String(value);
  }

  protected override validateText(text: string): void {
    if (!DOCUMENT_ID.test(text)) throw new Error("must be a valid 16-character alphanumeric ID");
  }
}

export class DocumentUUIDField extends NullableStringField {
  declare type: string | undefined;
  declare embedded: boolean | undefined;

  static override get _defaults(): Data {
    return { ...super._defaults, required: true, type: undefined, embedded: undefined };
  }

  protected override validateText(text: string): void {
    const { path } = splitUuid(text);
    if (path.length % 2 || !DOCUMENT_ID.test(path.at(-1) ?? "")) throw new Error("must be a valid UUID");
    if (this.type && path.at(-2) !== this.type) throw new Error(`must be the UUID of a ${this.type}`);
    if (this.embedded !== undefined && this.embedded !== path.length > 2) {
      throw new Error(`must ${this.embedded ? "" : "not "}be an embedded document`);
    }
  }
}

export class IntegerSortField extends NumberField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true, nullable: false, integer: true, initial: 0 };
  }
}

export class JSONField extends StringField {
  override _cast(value: unknown): unknown {
    return typeof value === "string" ? value : JSON.stringify(value);
  }

  protected override validateText(text: string): void {
    JSON.parse(text);
  }

  override initialize(value: unknown): unknown {
    return typeof value === "string" && value ? JSON.parse(value) : value;
  }

  override toObject(value: unknown): unknown {
    return JSON.stringify(value);
  }
}
