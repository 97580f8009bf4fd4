import { isBelonging } from "../../data/items/models.ts";
import { holderOf } from "../../data/trove.ts";
import { actorOf } from "../../foundry/lookup.ts";
import { onDemand } from "../../foundry/on-demand.ts";

/** A thing that is dragged from a sheet to a token is handed to it. Of tokens that overlap, the smallest is meant. */
export function onCanvasDrop(
  { tokens }: foundry.canvas.Canvas,
  { x, y, uuid }: { x: number; y: number; uuid?: string },
): false | undefined {
  const [holder = "", id = ""] = String(uuid).split(".Item.");
  const from = actorOf(holder);
  const thing = from?.items.get(id)?.system;
  const under = tokens?.placeables.filter(
    ({ center, w, h, actor, isVisible }) =>
      isVisible && holderOf(actor) && Math.abs(x - center.x) <= w / 2 && Math.abs(y - center.y) <= h / 2,
  );
  const to = under?.toSorted((a, b) => a.w - b.w)[0]?.actor;
  if (!from || !to || to === from || !isBelonging(thing)) return undefined;
  void onDemand(import("./give.ts")).then(({ promptHandover }) => promptHandover({ from, to, thing }));
  return false;
}
