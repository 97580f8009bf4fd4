type Placement = Partial<Pick<TokenDocument.Implementation, "x" | "y" | "elevation" | "width" | "height">>;

/** Puts a token somewhere without it counting as movement: no walls, no cost and no ruler. */
export async function placeAt(
  token: TokenDocument.Implementation,
  placement: Placement,
  options: object = {},
): Promise<boolean> {
  return token.move([{ ...placement, action: "displace" }], { ...options, showRuler: false });
}
