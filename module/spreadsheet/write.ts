import Papa from "papaparse";
import { FORMULA, type Context } from "./column.ts";
import { COLUMNS, type Kind } from "./kinds.ts";
import type { Source } from "./source.ts";
import { word } from "./words.ts";

/** The text of a CSV file, as a spreadsheet in the user's language opens it. With no sources it is a blank table to fill in. */
export function writeTable(kind: Kind, sources: Source[], context: Context): string {
  const columns = Object.values(COLUMNS[kind]).filter(({ readOnly }) => !readOnly);
  const header = columns.map(({ terms: [term = ""] }) => word(context.language, term));
  const rows = sources.map((source) =>
    columns.map((column) => ((column.types?.includes(source.type) ?? true) ? column.write(source, context) : "")),
  );
  const delimiter = context.language === "en" ? "," : ";";
  // Without the mark, Excel takes the file for one in an older encoding.
  return `\uFEFF${Papa.unparse([header, ...rows], { delimiter, escapeFormulae: FORMULA })}\r\n`;
}
