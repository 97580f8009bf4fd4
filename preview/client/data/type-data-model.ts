import type { Data } from "../../shared/objects.ts";
import type { SchemaField } from "./container-fields.ts";
import { DataModel } from "./data-model.ts";

/** The base of a document subtype's `system`. The document calls each of these methods after its own. */
export class TypeDataModel extends DataModel {
  static override get schema(): SchemaField {
    const schema = super.schema;
    schema.name = "system";
    return schema;
  }

  prepareBaseData(): void {}

  prepareDerivedData(): void {}

  async _preCreate(_data: Data, _options: Data, _user: unknown): Promise<boolean | void> {}

  _onCreate(_data: Data, _options: Data, _userId: string): void {}

  async _preUpdate(_changes: Data, _options: Data, _user: unknown): Promise<boolean | void> {}

  _onUpdate(_changed: Data, _options: Data, _userId: string): void {}

  async _preDelete(_options: Data, _user: unknown): Promise<boolean | void> {}

  _onDelete(_options: Data, _userId: string): void {}
}
