import { join } from "node:path";
import { listFiles } from "../files.ts";
import { ROOT } from "../paths.ts";
import { runTool } from "../programs.ts";

/** Checks every TypeScript project, or those whose path contains one of the arguments. */
export default function run(filters: string[]): void {
  const preview = listFiles(join(ROOT, "preview"), /(^|\/)tsconfig\.json$/).map((file) => `preview/${file}`);
  for (const project of ["tsconfig.rules.json", "./tsconfig.json", "tools/tsconfig.json", ...preview]) {
    if (filters.length > 0 && !filters.some((filter) => project.includes(filter))) continue;
    const memory = join(ROOT, ".cache/types", project.replaceAll(/\W/g, "_"));
    runTool("tsc", ["-p", project, "--incremental", "--tsBuildInfoFile", memory]);
  }
}
