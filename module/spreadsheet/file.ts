import { MOST_BYTES, TABLE_LIMITS, type Problem } from "./problem.ts";

const WORKBOOK = /\.(xls[xmb]?|ods|numbers)$/i;

/** What stops a file from being read, told from its name and size alone. */
export function fileProblem({ name, size }: { name: string; size: number }): Problem | null {
  if (WORKBOOK.test(name)) return { key: "Table.Refused.workbook" };
  return size > MOST_BYTES ? { key: "Table.Refused.tooLarge", data: TABLE_LIMITS } : null;
}

export function decode(bytes: ArrayBuffer | Uint8Array): string | Problem {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return { key: "Table.Refused.notUtf8" };
  }
}
