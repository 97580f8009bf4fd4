import type { Data } from "../../shared/objects.ts";
import { game } from "../game.ts";
import { isV14, PreviewError } from "../strict.ts";

/** Each mode's name on v13, and on v14. */
export const MODES = { publicroll: "public", gmroll: "gm", blindroll: "blind", selfroll: "self" } as const;

/** Sets who sees a message, given a mode in this generation's words. */
export function applyVisibility(data: Data, mode: unknown): Data {
  const given = mode && mode !== "roll" ? mode : game.settings.get("core", isV14() ? "messageMode" : "rollMode");
  const kind =
    isV14() && given === "ic" ? "public" : Object.entries(MODES).find((names) => names[isV14() ? 1 : 0] === given)?.[1];
  if (!kind) throw new PreviewError(`${JSON.stringify(given)} is not a message mode of this version of Foundry.`);
  const addressed = Array.isArray(data.whisper) && data.whisper.length > 0;
  if (kind === "self") data.whisper = [game.userId];
  else if (kind === "public") data.whisper = [];
  else if (!addressed) data.whisper = game.users.filter(({ isGM }) => isGM).map(({ id }) => id);
  data.blind = kind === "blind";
  return data;
}
