import { clientId } from "./lease.ts";

/** The options of the committer's own writes. They name its tab, and need no second look from what they change. */
export function committed(): object {
  return { escalaCommitted: clientId() };
}

export function isCommitted(options: object): options is { escalaCommitted: unknown } {
  return "escalaCommitted" in options;
}
