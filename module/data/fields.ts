import { LIMITS } from "../rules/limits.ts";
import type { Measure, Unit } from "../rules/measures.ts";

/** Foundry's fields, with `required`, `nullable` and `initial` always spelled out: its defaults differ by field. */
const { ArrayField, BooleanField, HTMLField, NumberField, ObjectField, SchemaField, SetField, StringField } =
  foundry.data.fields;

type DataField = foundry.data.fields.DataField.Any;
type DataSchema = foundry.data.fields.DataSchema;

interface Bounds {
  min?: number;
  max?: number;
}

export function integer(initial = 0, { min = 0, max = LIMITS.number }: Bounds = {}) {
  return new NumberField({ required: true, nullable: false, integer: true, initial, min, max });
}

export function signed() {
  return integer(0, { min: -LIMITS.number });
}

export function decimal() {
  return new NumberField({ required: true, nullable: false, initial: 0, min: 0, max: LIMITS.number });
}

/** A number that a user may leave blank, usually for the rules to work out. */
export function optional({ min = 0, max = LIMITS.number, whole = false }: Bounds & { whole?: boolean } = {}) {
  return new NumberField({ required: true, nullable: true, integer: whole, initial: null, min, max });
}

const units = new WeakMap<object, Unit>();

/** A number that may be typed or imported with this unit, or one of its neighbours. */
export function measured<Field extends object>(unit: Unit, field: Field): Field {
  units.set(field, unit);
  return field;
}

/** A length of time, kept in rounds and typed in any unit. Null is until removed. */
export function duration() {
  return measured("rounds", optional({ min: 1, max: LIMITS.duration, whole: true }));
}

export function measureOf(field: { integer?: boolean }): Measure {
  return { unit: units.get(field), integer: field.integer };
}

export function flag(initial = false) {
  return new BooleanField({ initial });
}

export function text() {
  return new StringField({ required: true, blank: true, initial: "" });
}

export function richText() {
  return new HTMLField({ required: true, blank: true, initial: "" });
}

type Choice<Key extends string> = foundry.data.fields.StringField<{ required: true }, Key | null | undefined, Key, Key>;

export function choice<Key extends string>(keys: readonly Key[], initial: NoInfer<Key>): Choice<Key> {
  const options = { required: true as const, blank: false, choices: [...keys], initial };
  return new StringField<{ required: true }, Key | null | undefined, Key, Key>(options);
}

/** One of some keys, or blank. */
export function optionalChoice<Key extends string>(keys: readonly Key[]): Choice<Key | ""> {
  const options = { required: true as const, blank: true, choices: [...keys], initial: "" };
  return new StringField<{ required: true }, Key | "" | null | undefined, Key | "", Key | "">(options);
}

export function choices<Key extends string>(keys: readonly Key[]) {
  return new SetField(choice<Key>(keys, keys[0]!));
}

export function group<Schema extends DataSchema>(schema: Schema): foundry.data.fields.SchemaField<Schema> {
  return new SchemaField<Schema>(schema);
}

type Nullable = { required: true; nullable: true; initial: null };

export function optionalGroup<Schema extends DataSchema>(
  schema: Schema,
): foundry.data.fields.SchemaField<Schema, Nullable> {
  return new SchemaField<Schema, Nullable>(schema, { required: true, nullable: true, initial: null });
}

export function list<Element extends DataField>(element: Element) {
  return new ArrayField(element);
}

/** Plain data whose shape varies, and which its reader checks. */
export function plain() {
  return new ObjectField();
}
