export type { Term } from "../fight/derivation.ts";
