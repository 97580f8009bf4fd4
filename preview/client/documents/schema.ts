/** Short forms for the fields that core documents share. */
import type { Data } from "../../shared/objects.ts";
import * as fields from "../data/fields.ts";

export const text = (options: Data = {}) => new fields.StringField({ required: true, ...options });
export const optionalText = () => new fields.StringField({ required: true, nullable: true, initial: null });
export const flag = (initial = false) => new fields.BooleanField({ initial });
export const reference = (name: string) => new fields.ForeignDocumentField(name, { idOnly: true });

export function number(initial: number | null | (() => unknown), options: Data = {}): fields.NumberField {
  return new fields.NumberField({ required: true, nullable: initial === null, initial, ...options });
}

export function image(initial: unknown = null): fields.FilePathField {
  return new fields.FilePathField({ required: true, categories: ["IMAGE"], initial });
}

export function identity(): fields.DataSchema {
  return { _id: new fields.DocumentIdField(), flags: new fields.ObjectField() };
}

export function tracked(): fields.DataSchema {
  return { ...identity(), _stats: new fields.DocumentStatsField() };
}

export function typed(documentName: string, initial?: string): fields.DataSchema {
  return {
    type: new fields.DocumentTypeField(documentName, { initial }),
    system: new fields.TypeDataField(documentName),
  };
}

/** The fields of a document that is listed in a directory. */
export function filed(): fields.DataSchema {
  return {
    ...tracked(),
    name: text({ blank: false }),
    folder: new fields.ForeignDocumentField("Folder"),
    sort: new fields.IntegerSortField(),
    ownership: new fields.DocumentOwnershipField(),
  };
}

/** Fields that Foundry has and the preview only stores. */
export function unused(...names: string[]): fields.DataSchema {
  return Object.fromEntries(names.map((name) => [name, new fields.AnyField()]));
}
