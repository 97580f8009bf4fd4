import { join } from "node:path";
import { readText, writeFile } from "../../tools/files.ts";
import { ROOT } from "../../tools/paths.ts";

const PAGE = join(ROOT, "docs/performance.md");

/** Three significant figures at most, and two decimals. */
export const figure = (value: number) =>
  Number(value.toPrecision(3)).toLocaleString("en", { maximumFractionDigits: 2 });

export function markdownTable(heading: string[], rows: (string | number)[][]): string {
  const rule = heading.map((_, column) => (column === 0 ? "---" : "--:"));
  const cells = rows.map((row) => row.map((cell) => (typeof cell === "number" ? figure(cell) : cell)));
  return [heading, rule, ...cells].map((row) => `| ${row.join(" | ")} |`).join("\n");
}

/** Prints figures and, if asked to, puts them between the page's marks of this name. */
export function publish(name: string, markdown: string): void {
  console.log(`\n${markdown}\n`);
  if (!process.env.ESCALA_BENCH_WRITE) return;
  const [start, end] = [`<!-- bench: ${name} -->`, "<!-- /bench -->"];
  const page = readText(PAGE);
  const from = page.indexOf(start);
  if (from < 0) throw new Error(`${PAGE} has no ${start}`);
  writeFile(PAGE, `${page.slice(0, from)}${start}\n\n${markdown}\n\n${page.slice(page.indexOf(end, from))}`);
}
