import { asData, asList, type Data, isPlainObject, randomID } from "../../shared/objects.ts";
import { configOf, getDocumentClass } from "../config.ts";
import { game } from "../game.ts";
import { PreviewError } from "../strict.ts";
import { ObjectField, SchemaField } from "./container-fields.ts";
import { type CleanOptions, DataField } from "./data-field.ts";
import type { DataModel } from "./data-model.ts";
import { AnyField, DocumentIdField, NumberField, StringField } from "./scalar-fields.ts";
import type { TypeDataModel } from "./type-data-model.ts";

type Named = string | { documentName: string };

const nameOf = (document: Named) => (typeof document === "string" ? document : document.documentName);

export class DocumentTypeField extends StringField {
  constructor(
    readonly documentName: string,
    options: Data = {},
  ) {
    super({ required: true, blank: false, ...options });
  }

  override _cleanType(value: unknown): unknown {
    if (game.documentTypes[this.documentName]?.includes(String(value))) return value;
    throw new PreviewError(`"${String(value)}" is not a type of ${this.documentName} in the manifest's documentTypes.`);
  }
}

/** `system`: the data model registered for the document's type, or a plain object. */
export class TypeDataField extends ObjectField {
  constructor(readonly documentName: string) {
    super();
  }

  getModelForType(type: unknown): typeof TypeDataModel | undefined {
    return configOf(this.documentName).dataModels[typeof type === "string" ? type : "base"];
  }

  override migrateSource(source: Data, value: unknown): void {
    if (isPlainObject(value)) this.getModelForType(source.type)?.migrateDataSafe(value);
  }

  override _cleanType(value: unknown, { source, stored }: CleanOptions): unknown {
    return this.getModelForType(source?.type)?.cleanData(asData(value), { stored }) ?? value;
  }

  override _validateType(value: unknown, { source }: CleanOptions): unknown {
    const model = this.getModelForType(source?.type);
    return model?.schema.validate(value) ?? model?.validateJoint(asData(value));
  }

  override initialize(value: unknown, parent: DataModel): unknown {
    const model = this.getModelForType(parent._source.type);
    return model ? new model(asData(value), { parent, shareSource: true }) : super.initialize(value, parent);
  }

  override toObject(value: unknown): unknown {
    return isPlainObject(value) ? super.toObject(value) : (value as DataModel).toObject(false);
  }
}

export class ForeignDocumentField extends DocumentIdField {
  readonly documentName: string;
  declare idOnly: boolean;

  constructor(document: Named, options: Data = {}) {
    super(options);
    this.documentName = nameOf(document);
  }

  static override get _defaults(): Data {
    return { ...super._defaults, readonly: false, idOnly: false };
  }

  override initialize(value: unknown): unknown {
    return this.idOnly ? value : () => game.collections.get(this.documentName)?.get(value as string | null) ?? null;
  }

  override toObject(value: unknown): unknown {
    return asData(value)._id ?? value;
  }
}

export class EmbeddedCollectionField extends DataField {
  readonly documentName: string;

  constructor(document: Named) {
    super({ required: true, initial: [] });
    this.documentName = nameOf(document);
  }

  override migrateSource(_source: Data, value: unknown): void {
    for (const child of asList(value))
      if (isPlainObject(child)) getDocumentClass(this.documentName).migrateDataSafe(child);
  }

  override _cleanType(value: unknown, { stored }: CleanOptions): unknown {
    return asList(value).map((child) => {
      const source = getDocumentClass(this.documentName).cleanData(child, { stored });
      source._id ??= randomID();
      return source;
    });
  }

  override _validateType(value: unknown): unknown {
    const { schema } = getDocumentClass(this.documentName);
    return asList(value)
      .map((child) => schema.validate(child))
      .find(Boolean);
  }

  override initialize(_value: unknown, model: DataModel): unknown {
    return (model as DataModel & { _syncCollection(name: string): unknown })._syncCollection(this.documentName);
  }

  override toObject(value: unknown): unknown {
    return Array.from(value as Iterable<DataModel>, (child) => child.toObject(false));
  }
}

export class DocumentOwnershipField extends ObjectField {
  constructor(initial = 0) {
    super({ initial: { default: initial } });
  }

  override _validateType(value: unknown): unknown {
    const isEntry = ([key, level]: [string, unknown]) =>
      /^(default|[A-Za-z0-9]{16})$/.test(key) && [-1, 0, 1, 2, 3].includes(level as number);
    return Object.entries(asData(value)).every(isEntry);
  }
}

export class DocumentStatsField extends SchemaField {
  constructor() {
    const text = () => new StringField({ required: true, nullable: true, initial: null });
    const time = () => new NumberField({ required: true });
    super({
      coreVersion: text(),
      systemId: text(),
      systemVersion: text(),
      createdTime: time(),
      modifiedTime: time(),
      lastModifiedBy: text(),
      compendiumSource: text(),
      duplicateSource: text(),
      exportSource: new AnyField({ initial: null }),
    });
  }
}
