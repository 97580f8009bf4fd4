import { isBelonging } from "../../data/items/models.ts";
import { holderOf } from "../../data/trove.ts";
import { actorUnder } from "../../foundry/drop-target.ts";
import { actorOf } from "../../foundry/lookup.ts";
import { onDemand } from "../../foundry/on-demand.ts";

/** A thing that is dragged from a sheet to a token is handed to it. */
export function onCanvasDrop(
  canvas: foundry.canvas.Canvas,
  { x, y, uuid }: { x: number; y: number; uuid?: string },
): false | undefined {
  const [holder = "", id = ""] = String(uuid).split(".Item.");
  const from = actorOf(holder);
  const thing = from?.items.get(id)?.system;
  const to = actorUnder(canvas, { x, y });
  if (!from || !to || !holderOf(to) || to === from || !isBelonging(thing)) return undefined;
  void onDemand(import("./give.ts")).then(({ promptHandover }) => promptHandover({ from, to, thing }));
  return false;
}
