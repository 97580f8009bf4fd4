import { join } from "node:path";
import { readJson } from "./files.ts";

/** The part of system.json that the tools read. */
export interface Manifest {
  id: string;
  version: string;
  esmodules: string[];
  styles: { src: string }[];
  languages: { lang: string; path: string }[];
  documentTypes: Record<string, Record<string, { htmlFields?: string[] }>>;
  packs: { name: string; path: string; type: string }[];
  grid: { type: number; distance: number; units: string };
}

export function readManifest(folder: string): Manifest {
  return readJson(join(folder, "system.json")) as Manifest;
}

/** The files and the pack folders that a manifest names. That of an installed copy may lack any of these lists. */
export function namedPaths({ esmodules = [], styles = [], languages = [], packs = [] }: Partial<Manifest>) {
  return {
    files: [...esmodules, ...styles.map(({ src }) => src), ...languages.map(({ path }) => path)],
    packs: packs.map(({ path }) => path),
  };
}
