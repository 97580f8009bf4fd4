import { Failure } from "../failure.ts";

export function parsePort(text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  if (!/^\d+$/.test(text) || Number(text) > 65535) {
    throw new Failure(`--port takes a whole number from 0 to 65535, not "${text}".`);
  }
  return Number(text);
}
