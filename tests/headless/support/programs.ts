/** The shipped script and the preview's client, built once and run afresh for each tab. */
import { join } from "node:path";
import { compileFunction } from "node:vm";
import Handlebars from "handlebars";
import { build } from "vite";
import { nest, readLanguage } from "../../../tools/build/lang.ts";
import { readJson, readText } from "../../../tools/files.ts";
import { ROOT } from "../../../tools/paths.ts";
import { memoised } from "../../support/memoised.ts";

/** Gives a function that runs a bundle with some globals of its own. */
async function program(filename: string, config, result = "") {
  const [{ output }] = await build({ logLevel: "error", ...config, build: { ...config.build, write: false } });
  const body = `"use strict";{${output[0].code}\nreturn ${result}}`;
  const compiled = memoised((names) => compileFunction(body, names.split(","), { filename }));
  return (globals) => compiled(Object.keys(globals).join())(...Object.values(globals));
}

export const runSystem = await program("escala.js", {
  configFile: join(ROOT, "vite.config.ts"),
  build: { rolldownOptions: { output: { codeSplitting: false } } },
});

export const runPreview = await program(
  "preview.js",
  {
    configFile: false,
    publicDir: false,
    build: {
      minify: false,
      lib: { entry: join(ROOT, "tests/headless/support/preview-entry.ts"), formats: ["iife"], name: "preview" },
      rolldownOptions: { external: ["handlebars"], output: { keepNames: true, globals: { handlebars: "Handlebars" } } },
    },
  },
  "preview",
);

export const manifest = readJson(join(ROOT, "system.json"));
export const texts = nest(readLanguage(join(ROOT, "lang/en")));

export const readTemplate = memoised((path) => readText(join(ROOT, path.replace("systems/escala/", ""))));

const compiledTemplate = memoised((text) =>
  compileFunction("return ".concat(Handlebars.precompile(text, { preventIndent: true })))(),
);

/** Helpers are a tab's own, but compiling is too slow to do for each. */
export function newHandlebars() {
  const handlebars = Handlebars.create();
  handlebars.compile = (text) => (context, options) => handlebars.template(compiledTemplate(text))(context, options);
  return handlebars;
}
