import { readdirSync } from "node:fs";
import { parse } from "node:path";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

const partials = readdirSync(new URL("templates/partials", import.meta.url)).map((file) => parse(file).name);

// Foundry stores class names in rolls and sheet settings, so they must survive minifying.
const keepNames = { class: true, function: false };

/** Bundles the system's script. The rest of dist/ is made by tools/build. */
export default defineConfig({
  root: fileURLToPath(new URL(".", import.meta.url)),
  publicDir: false,
  logLevel: "warn",
  define: { ESCALA_PARTIALS: JSON.stringify(partials) },
  build: {
    target: "es2023",
    emptyOutDir: false,
    sourcemap: true,
    lib: { entry: "module/escala.ts", formats: ["es"], fileName: () => "escala.js" },
    rolldownOptions: {
      output: {
        minify: { compress: { keepNames }, mangle: { keepNames }, codegen: { removeWhitespace: true } },
        // What starts with the game goes in parts of its own, so that no part imports the entry, whose address is the
        // host's. The engine's part needs no Foundry, so the forecast's worker can share it.
        codeSplitting: {
          groups: [
            { name: "engine", tags: ["$initial"], test: /module[\\/](rules|fight)[\\/]/, priority: 1 },
            { name: "start", tags: ["$initial"] },
          ],
        },
        chunkFileNames: ({ name }) => (name === "worker" ? "scripts/worker.js" : "scripts/[name]-[hash].js"),
        comments: false,
      },
    },
  },
});
