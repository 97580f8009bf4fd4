import { join } from "node:path";
import { build, normalizePath } from "vite";
import { listFiles } from "../files.ts";

/** Bundles every sheet in `folder`, those in base/ first, with the fonts and images that their `url()`s name. */
export async function buildStyles(folder: string, dist: string, fileName: string): Promise<void> {
  const sheets = listFiles(folder, /\.css$/);
  const isBase = (sheet: string) => sheet.startsWith("base/");
  const imports = [...sheets.filter(isBase), ...sheets.filter((sheet) => !isBase(sheet))]
    .map((sheet) => `@import "./${sheet}";`)
    .join("\n");
  const entry = normalizePath(join(folder, "generated-index.css"));

  await build({
    configFile: false,
    publicDir: false,
    logLevel: "warn",
    base: "./",
    plugins: [
      {
        name: "style-index",
        enforce: "pre",
        resolveId: (id) => (id === entry ? id : null),
        load: (id) => (id === entry ? `/* Bundled from styles/ */\n${imports}` : null),
      },
    ],
    build: {
      outDir: dist,
      emptyOutDir: false,
      assetsInlineLimit: 0,
      // A minifier would also rewrite nesting and light-dark(), which every browser that runs Foundry has.
      cssMinify: false,
      rolldownOptions: {
        input: entry,
        output: {
          assetFileNames: ({ names: [name = ""] }) => {
            if (name.endsWith(".css")) return fileName;
            return /\.(woff2?|[ot]tf)$/.test(name) ? "fonts/[name][extname]" : "assets/[name][extname]";
          },
        },
      },
    },
  });
}
