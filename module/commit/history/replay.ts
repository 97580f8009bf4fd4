/** The part of history that only an undo or an amendment needs, and that is loaded with the first. */
export { enact } from "./enact.ts";
export { redo } from "./redo.ts";
export { restingOn } from "./retell.ts";
export { rewrite } from "./rewrite.ts";
