import { asData, asList, type Data, deepClone } from "../../shared/objects.ts";
import { CONFIG } from "../config.ts";
import { CHANGE_TYPES, changeType, type EffectChange } from "../data/data-field.ts";
import { DataModel, type ModelContext } from "../data/data-model.ts";
import * as fields from "../data/fields.ts";
import { TypeDataModel } from "../data/type-data-model.ts";
import { game } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { isV14 } from "../strict.ts";
import { getProperty, setProperty } from "../utils/objects.ts";
import { ClientDocument } from "./client-document.ts";
import { flag, image, number, optionalText, text, tracked, typed, unused } from "./schema.ts";

/** v14's base for effect data models. */
export class ActiveEffectTypeDataModel extends TypeDataModel {
  static override defineSchema(): fields.DataSchema {
    const change = new fields.SchemaField({
      key: text(),
      type: text({ blank: false, initial: "add" }),
      value: new fields.AnyField({ required: true, initial: "" }),
      phase: text({ blank: false, initial: "initial" }),
      priority: new fields.NumberField(),
    });
    return { changes: new fields.ArrayField(change) };
  }
}

function generationFields(): fields.DataSchema {
  if (isV14()) {
    const units = text({ initial: "seconds" });
    return {
      ...unused("folder"),
      origin: new fields.DocumentUUIDField(),
      duration: new fields.SchemaField({ value: number(null), units, expiry: optionalText(), expired: flag() }),
      start: new fields.AnyField({ initial: null }),
      showIcon: number(1, { choices: [0, 1, 2] }),
    };
  }
  const change = { key: text(), value: text(), mode: number(2, { integer: true }), priority: new fields.NumberField() };
  const counts = ["seconds", "rounds", "turns", "startTime", "startRound", "startTurn"].map((key) => [
    key,
    number(null),
  ]);
  return {
    origin: optionalText(),
    changes: new fields.ArrayField(new fields.SchemaField(change)),
    duration: new fields.SchemaField({ ...(Object.fromEntries(counts) as fields.DataSchema), combat: optionalText() }),
  };
}

function migrateToV14(source: Data): void {
  if (Array.isArray(source.changes)) {
    const convert = ({ mode, ...change }: Data) => ({ type: CHANGE_TYPES[Number(mode ?? 2)], ...change });
    setProperty(source, "system.changes", asList(source.changes).map(convert));
    delete source.changes;
  }
  const duration = asData(source.duration);
  const units = ["seconds", "rounds", "turns"].find((key) => typeof duration[key] === "number");
  if (units) Object.assign(duration, { value: duration[units], units, expiry: "turnStart" });
  for (const key of ["seconds", "rounds", "turns", "startTime", "startRound", "startTurn", "combat"])
    delete duration[key];
}

/** A key outside every schema is changed according to the type of the value that is there now. */
function fieldLike(value: unknown): fields.DataField {
  if (typeof value === "number") return new fields.NumberField();
  if (typeof value === "boolean") return new fields.BooleanField();
  return Array.isArray(value) ? new fields.ArrayField(new fields.AnyField()) : new fields.StringField();
}

export class ActiveEffect extends ClientDocument {
  static override documentName = "ActiveEffect";

  declare img: string | null;
  declare disabled: boolean;
  declare transfer: boolean;
  declare statuses: Set<string>;
  declare duration: Data;
  declare changes: EffectChange[];
  declare showIcon: number | undefined;

  static override defineSchema(): fields.DataSchema {
    return {
      ...tracked(),
      ...typed("ActiveEffect", "base"),
      ...generationFields(),
      name: text({ blank: false }),
      img: image(),
      disabled: flag(),
      description: new fields.HTMLField(),
      tint: new fields.ColorField({ initial: "#ffffff" }),
      transfer: flag(true),
      statuses: new fields.SetField(text({ blank: false })),
      sort: new fields.IntegerSortField(),
    };
  }

  static override migrateData(source: Data): Data {
    if (isV14()) migrateToV14(source);
    return super.migrateData(source);
  }

  static async fromStatusEffect(statusId: string, context: ModelContext = {}): Promise<ActiveEffect> {
    const status = CONFIG.statusEffects.find(({ id }) => id === statusId);
    if (!status) throw new Error(`"${statusId}" is not in CONFIG.statusEffects.`);
    const { id, hud: _hud, order: _order, ...rest } = deepClone(status);
    const statuses = [...new Set([id, ...((rest.statuses ?? []) as string[])])];
    const data = { ...(isV14() ? { showIcon: 2 } : {}), ...rest, name: game.i18n.localize(rest.name), statuses };
    return (this.implementation as typeof ActiveEffect)._fromStatusEffect(statusId, data, context);
  }

  /** Foundry drops the keys of a status that are no effect data. */
  static async _fromStatusEffect(_statusId: string, data: Data, context: ModelContext): Promise<ActiveEffect> {
    const known = Object.entries(data).filter(([key]) => key === "changes" || this.schema.has(key));
    return new this(Object.fromEntries(known), context);
  }

  get isSuppressed(): boolean {
    return Boolean(asData(this.system).isSuppressed ?? this.duration.expired);
  }

  get active(): boolean {
    return !this.disabled && !this.isSuppressed;
  }

  get target(): ClientDocument | null {
    return this.parent?.documentName === "Item" && this.transfer ? this.parent.parent : this.parent;
  }

  get modifiesActor(): boolean {
    return this.active && this.target?.documentName === "Actor";
  }

  get isTemporary(): boolean {
    const { value, seconds, rounds, turns } = this.duration;
    return isV14() ? value !== null : Number(seconds ?? rounds ?? turns) > 0 || this.statuses.size > 0;
  }

  override _configure(context: ModelContext): void {
    super._configure(context);
    if (isV14()) Object.defineProperty(this, "changes", { get: () => asData(this.system).changes });
  }

  /** Applies one change, and returns what it set, by path. */
  apply(actor: ClientDocument, change: EffectChange): Data {
    const current = getProperty(actor, change.key);
    if (changeType(change) === "custom") {
      const changes: Data = {};
      Hooks.call("applyActiveEffect", actor, change, current, change.value, changes);
      return changes;
    }
    const inSystem = change.key.startsWith("system.") && actor.system instanceof DataModel;
    const schema = inSystem ? (actor.system as DataModel).schema : actor.schema;
    const field = schema.getField(inSystem ? change.key.slice("system.".length) : change.key);
    const known = field ?? (current === undefined || current === null ? undefined : fieldLike(current));
    const value = known ? known.applyChange(current, actor, change) : change.value;
    setProperty(actor, change.key, value);
    return { [change.key]: value };
  }
}
