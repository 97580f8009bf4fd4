/** The part of history that only an undo or an amendment needs, and that is loaded with the first. */
export { amendAttack } from "./amend-attack.ts";
export { amendHazard } from "./amend-hazard.ts";
export { enact } from "./enact.ts";
export { restingOn } from "./retell.ts";
export { lostIn, rewrite } from "./rewrite.ts";
