import { asData, type Data } from "../shared/objects.ts";
import type { SchemaField } from "./data/container-fields.ts";
import type { DataField } from "./data/data-field.ts";
import { isV14, PreviewError } from "./strict.ts";
import { getProperty, mergeObject } from "./utils/objects.ts";

interface LocalizedModel {
  schema: SchemaField;
  LOCALIZATION_PREFIXES: string[];
}

/** Text that reads as a key: dotted, without spaces, under a capitalised namespace. */
const KEY = /^[A-Z][A-Za-z0-9_]+(\.[\w-]+)+$/;

export class Localization {
  lang = "en";
  readonly translations: Data = {};
  /** Always empty, so that a key missing from one language is not hidden by English. */
  readonly _fallback: Data = {};

  /** Not Foundry's: adds the contents of a language file. */
  add(translations: object): void {
    mergeObject(this.translations, translations);
  }

  has(key: string): boolean {
    return typeof getProperty(this.translations, key) === "string";
  }

  /** Text that is no key comes back as it is, since Foundry passes titles and labels through here. */
  localize(key: string, data?: object): string {
    if (typeof key !== "string") throw new PreviewError(`localize needs a string, not ${String(key)}.`);
    if (data && !isV14()) throw new PreviewError(`localize("${key}", data) interpolates only on v14. Use format.`);
    if (data) return this.format(key, data);
    const text = getProperty(this.translations, key);
    if (typeof text === "string") return text;
    if (KEY.test(key)) throw new PreviewError(`There is no ${this.lang} translation of "${key}".`);
    return key;
  }

  format(key: string, data: object = {}): string {
    return this.localize(key).replace(/{([^}]+)}/g, (_match, name: string) => {
      const value = asData(data)[name];
      if (value === undefined) throw new PreviewError(`"${key}" was given no value for {${name}}.`);
      return String(value as string);
    });
  }

  getListFormatter({ style = "long", type = "conjunction" }: Intl.ListFormatOptions = {}): Intl.ListFormat {
    return new Intl.ListFormat(this.lang, { style, type });
  }

  sortObjects<T>(objects: T[], key: string): T[] {
    return objects.sort((a, b) => String(getProperty(a, key)).localeCompare(String(getProperty(b, key)), this.lang));
  }

  /** Sets each field's label and hint from `<prefix>.FIELDS.<path>`. */
  localizeDataModel(model: LocalizedModel, { prefixes = model.LOCALIZATION_PREFIXES } = {}): void {
    const visit = (field: DataField, texts: Data) => {
      if (typeof texts.label === "string") field.label = texts.label;
      if (typeof texts.hint === "string") field.hint = texts.hint;
      const { fields, element } = asData(field);
      const children = Object.entries({ ...asData(fields), ...(element ? { element } : {}) });
      for (const [name, child] of children) if (texts[name]) visit(child as DataField, asData(texts[name]));
    };
    for (const prefix of prefixes) visit(model.schema, asData(getProperty(this.translations, `${prefix}.FIELDS`)));
  }
}
