type Placement = Partial<Pick<TokenDocument.Implementation, "x" | "y" | "elevation" | "width" | "height">> & {
  /** Only on v14. */
  level?: string;
};

/** Where a token is stored. Its own fields pass through every point on the way while it is animated. */
export function cornerOf({ _source: { x, y } }: TokenDocument.Implementation): { x: number; y: number } {
  return { x, y };
}

/** Puts a token somewhere without it counting as movement: no walls, no cost and no ruler. */
export async function placeAt(
  token: TokenDocument.Implementation,
  placement: Placement,
  options: object = {},
): Promise<boolean> {
  return token.move([{ ...placement, action: "displace" }], { ...options, showRuler: false });
}
