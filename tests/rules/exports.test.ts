import { expect, test } from "vitest";
import * as rules from "../../module/rules/index.ts";
import released from "./released-names.json";

test("escala/rules exports every name that a release has, and no other", () => {
  expect(Object.keys(rules).toSorted()).toEqual(released.toSorted());
});
