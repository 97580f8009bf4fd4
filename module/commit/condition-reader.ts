import { isConditionKey, type ConditionKey } from "../rules/conditions.ts";
import { text, type Reader } from "./readers.ts";
import { refuse } from "./refusal.ts";

export const anyCondition: Reader<ConditionKey> = (value, sender) => {
  const key = text(value, sender);
  return isConditionKey(key) ? key : refuse("Request.malformed");
};
