import { join } from "node:path";
import { listFiles, readJson } from "../../tools/files.ts";
import { ROOT } from "../../tools/paths.ts";

const FOLDER = join(ROOT, "tests/saved-worlds");

/** Each world's documents, by document name. */
export const SAVED_WORLDS = listFiles(FOLDER, /\.json$/).map((name) => ({ name, data: readJson(join(FOLDER, name)) }));
