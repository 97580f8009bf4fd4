/** Why something was not read: a text key, and what fills it in. */
export interface Problem {
  key: string;
  data?: Record<string, string | number>;
}

export function isProblem(value: unknown): value is Problem {
  return typeof value === "object" && value !== null && "key" in value;
}

/** A problem that quotes what was typed. */
export function about(key: string, text: string, data: Problem["data"] = {}): Problem {
  return { key, data: { text: text.slice(0, 60), ...data } };
}

export const TABLE_LIMITS = {
  rows: 2000,
  columns: 100,
  /** Of a file, and as many characters of what is pasted. */
  megabytes: 5,
  /** Attacks, items or immunities in one cell. */
  entries: 50,
};

export const MOST_BYTES = TABLE_LIMITS.megabytes * 1_000_000;
