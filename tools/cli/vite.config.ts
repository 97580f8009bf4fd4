import { defineConfig } from "vite";
import { fileURLToPath } from "node:url";

/** Bundles the `escala` command. The packages it imports stay outside, so they belong in `dependencies`. */
export default defineConfig({
  root: fileURLToPath(new URL("../..", import.meta.url)),
  publicDir: false,
  logLevel: "warn",
  ssr: { external: true },
  build: {
    ssr: "tools/cli/index.ts",
    target: "node20",
    outDir: "lib",
    emptyOutDir: false,
    rolldownOptions: { output: { entryFileNames: "cli.js", codeSplitting: false } },
  },
});
