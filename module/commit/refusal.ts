import type { TextData } from "../foundry/i18n.ts";

/** Thrown by a procedure that will not go on. Nothing has changed, and whoever asked is told why. */
export class Refusal extends Error {
  constructor(
    readonly key: string,
    readonly data: TextData = {},
  ) {
    super(key);
  }
}

export function refuse(key: string, data?: TextData): never {
  throw new Refusal(key, data);
}
