import { type Data, isPlainObject } from "../../shared/objects.ts";
import { deprecated, isV14 } from "../strict.ts";

export class DataFieldOperator {
  constructor(readonly value?: unknown) {}
}

export class ForcedDeletion extends DataFieldOperator {}

export class ForcedReplacement extends DataFieldOperator {
  static create(this: void, value: unknown): ForcedReplacement {
    return new ForcedReplacement(value);
  }

  static get(operator: unknown): unknown {
    return operator instanceof DataFieldOperator ? operator.value : operator;
  }
}

export const _del = new ForcedDeletion();

/** Turns this generation's way of deleting and replacing into the `-=` and `==` keys that the store reads. */
export function encodeOperators(changes: Data): Data {
  const encoded: Data = {};
  for (const [key, value] of Object.entries(changes)) {
    if (isV14() && /^[-=]=/.test(key)) deprecated(`The update key "${key}"`, "_del or _replace");
    if (key.startsWith("-=") && value !== null) throw new Error(`The deletion key "${key}" takes only null.`);
    if (value instanceof ForcedDeletion) encoded[`-=${key}`] = null;
    else if (value instanceof ForcedReplacement) encoded[`==${key}`] = value.value;
    else encoded[key] = isPlainObject(value) ? encodeOperators(value) : value;
  }
  return encoded;
}

/** The inverse of `encodeOperators`. */
export function decodeOperators(changes: Data): Data {
  if (!isV14()) return changes;
  const decoded: Data = {};
  for (const [key, value] of Object.entries(changes)) {
    if (key.startsWith("-=")) decoded[key.slice(2)] = _del;
    else if (key.startsWith("==")) decoded[key.slice(2)] = new ForcedReplacement(value);
    else decoded[key] = isPlainObject(value) ? decodeOperators(value) : value;
  }
  return decoded;
}
