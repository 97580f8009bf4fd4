import { stableId } from "../rules/pages.ts";

/** The scene that is never shown. It holds the tokens that give each NPC of a fight without a map its own life. */
export const BACKSTAGE_ID = stableId("escalaBackstage");

export function isOnMap(token: TokenDocument.Implementation | null | undefined): token is TokenDocument.Implementation {
  return Boolean(token?.parent && token.parent.id !== BACKSTAGE_ID);
}
