import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

/** Bundles the system's script. The rest of dist/ is made by tools/build. */
export default defineConfig({
  root: fileURLToPath(new URL(".", import.meta.url)),
  publicDir: false,
  logLevel: "warn",
  build: {
    target: "es2023",
    emptyOutDir: false,
    sourcemap: true,
    lib: { entry: "module/escala.ts", formats: ["es"], fileName: () => "escala.js" },
    rolldownOptions: {
      // Foundry stores class names in rolls and sheet settings, so they must survive minifying.
      output: { keepNames: true, minify: true, codeSplitting: false, comments: false },
    },
  },
});
