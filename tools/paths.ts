import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** The checkout, or the installed package: both tools/ and the bundled lib/cli.js lie one level below it. */
export const ROOT = join(fileURLToPath(import.meta.url), "..", "..");
export const DIST = join(ROOT, "dist");
export const LIB = join(ROOT, "lib");
export const PREVIEW_CLIENT = join(LIB, "preview");
