import { CONDITION_KEYS, isConditionKey, type ConditionKey } from "../rules/conditions.ts";

const { StringField } = foundry.data.fields;

type KeyField<Key extends string> = foundry.data.fields.StringField<
  { required: true },
  Key | null | undefined,
  Key,
  Key
>;

const listed = new WeakMap<object, readonly string[]>();

/** A field for any condition's key, or one of some others. It has no `choices`, since a world adds keys of its own. */
export function conditionKey<Other extends string = never>(
  ...others: Other[]
): KeyField<ConditionKey | NoInfer<Other>> {
  type Key = ConditionKey | Other;
  const keys = [...others, ...CONDITION_KEYS];
  const validate = (key: unknown) => isConditionKey(key) || others.some((other) => other === key);
  const options = { required: true as const, blank: keys[0] === "", initial: keys[0], validate };
  const field = new StringField<{ required: true }, Key | null | undefined, Key, Key>(options);
  listed.set(field, keys);
  return field;
}

/** What such a field takes besides the keys of a world's own; undefined for any other field. */
export function keysListedIn(field: object): readonly string[] | undefined {
  return listed.get(field);
}
