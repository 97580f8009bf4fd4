import { createHash } from "node:crypto";

export const ID = /^[A-Za-z0-9]{16}$/;

/** An id that depends only on the names given, so that it is the same in each language and release. */
export function stableId(...names: string[]): string {
  return createHash("sha512").update(names.join("/")).digest("base64").replaceAll(/[+/]/g, "").slice(0, 16);
}
