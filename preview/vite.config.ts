import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { coreIcons } from "./core-icons.ts";

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  root: here("."),
  base: "./",
  publicDir: false,
  plugins: [coreIcons()],
  build: {
    outDir: here("../lib/preview"),
    emptyOutDir: true,
    target: "es2023",
    // Hooks and stored rolls are named after classes, and readable stack traces are worth more here than size.
    minify: false,
    modulePreload: false,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 2000,
    rolldownOptions: { output: { keepNames: true } },
  },
});
