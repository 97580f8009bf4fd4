/** The actor of the token that something is dropped on. Of tokens that overlap, the smallest is meant. */
export function actorUnder(
  { tokens }: foundry.canvas.Canvas,
  { x, y }: { x: number; y: number },
): Actor.Implementation | null {
  const under = tokens?.placeables.filter(
    ({ center, w, h, actor, isVisible }) =>
      isVisible && actor && Math.abs(x - center.x) <= w / 2 && Math.abs(y - center.y) <= h / 2,
  );
  return under?.toSorted((a, b) => a.w - b.w)[0]?.actor ?? null;
}
