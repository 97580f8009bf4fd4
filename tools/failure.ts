/** A problem that the person at the terminal can mend. It is printed without a stack trace. */
export class Failure extends Error {}

/** Fails with every problem at once, so that mending them takes one run. */
export function failOn(problems: Iterable<string>, heading: string): void {
  const lines = [...new Set(problems)].map((problem) => `  ${problem}`);
  if (lines.length > 0) throw new Failure([heading, ...lines].join("\n"));
}

export function errorCode(error: unknown): string {
  return error instanceof Error && "code" in error ? String(error.code) : "";
}

export function errorMessage(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function reportFailure(error: unknown): void {
  const expected = error instanceof Failure || errorCode(error).startsWith("ERR_PARSE_ARGS");
  console.error(expected ? errorMessage(error) : error);
  process.exitCode = 1;
}
