/** The three ways in which a glyph of game-icons, 512 units square, is drawn. */
const CREDIT =
  "From game-icons.net; its artists are in CREDITS.md. CC BY 3.0 (creativecommons.org/licenses/by/3.0), recoloured and framed";
const PARCHMENT = "#f4efe4";

/** Firefox makes no texture of an SVG that lacks a width and a height. */
function picture(parts: string[], [x, y, width, height] = [0, 0, 512, 512]): string {
  const frame = `width="${width}" height="${height}" viewBox="${x} ${y} ${width} ${height}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${frame}><desc>${CREDIT}</desc>${parts.join("")}</svg>\n`;
}

function centred(glyph: string, scale: number): string {
  const margin = 256 * (1 - scale);
  return `<g transform="translate(${margin} ${margin}) scale(${scale})">${glyph.replaceAll("currentColor", PARCHMENT)}</g>`;
}

/** The tile carries the glyph on a light ground, and its rim sets it off from a dark one. */
export function drawTile(glyph: string): string {
  const tile = '<rect x="7" y="7" width="498" height="498" rx="72" fill="#232a33" stroke="#76808d" stroke-width="14"/>';
  return picture([tile, centred(glyph, 0.78125)]);
}

const circle = (radius: number, paint: string) => `<circle cx="256" cy="256" r="${radius}" ${paint}/>`;
const EDGE = 'stroke="#14181b" stroke-width="8"';

function teeth(count: number): string {
  const corners = Array.from({ length: count * 2 }, (_, index) => {
    const [radius, angle] = [index % 2 ? 206 : 252, (index * Math.PI) / count];
    return [Math.sin(angle), -Math.cos(angle)].map((share) => Math.round(256 + radius * share)).join(",");
  });
  return corners.join(" ");
}

/** A side shows in the ring's shape as well as its colour: a friend's is whole, a foe's toothed, and anyone else's broken. */
const RINGS = {
  friend: [
    circle(248, `fill="#4fc3c7" ${EDGE}`),
    circle(210, `fill="#123c44" stroke="${PARCHMENT}" stroke-width="14"`),
  ],
  foe: [
    `<polygon points="${teeth(14)}" fill="#e8553f" ${EDGE} stroke-linejoin="round"/>`,
    circle(190, 'fill="#3a1519"'),
  ],
  neutral: [
    circle(248, `fill="#2e3036" ${EDGE}`),
    circle(226, 'fill="none" stroke="#e0c068" stroke-width="32" stroke-dasharray="110 67.5"'),
  ],
};
export type Side = keyof typeof RINGS;
export const SIDES = Object.keys(RINGS) as Side[];

export function drawToken(glyph: string, side: Side): string {
  const clip = `<clipPath id="face">${circle(190, "")}</clipPath>`;
  return picture([clip, ...RINGS[side], `<g clip-path="url(#face)">${centred(glyph, 0.625)}</g>`]);
}

/** How many numbers each command of a path takes. The last two are where it ends, but for H and V. */
const ARGUMENTS: Record<string, number> = { m: 2, l: 2, t: 2, h: 1, v: 1, s: 4, q: 4, c: 6, a: 7 };

interface Point {
  x: number;
  y: number;
}

/** The point at `share` of the way along a Bézier curve. */
function along(controls: Point[], share: number): Point {
  if (controls.length === 1) return controls[0]!;
  const between = (a: Point, b: Point) => ({ x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share });
  return along(
    controls.slice(1).map((point, index) => between(controls[index]!, point)),
    share,
  );
}

/** The box round some points of a glyph's outline. A curve may bulge a little beyond it. */
function boundsOf(glyph: string): [number, number, number, number] {
  const points: Point[] = [];
  let [at, start] = [
    { x: 0, y: 0 },
    { x: 0, y: 0 },
  ];
  for (const [, letter = "", text = ""] of (/ d="([^"]*)"/.exec(glyph)?.[1] ?? "").matchAll(/([a-z])([^a-z]*)/gi)) {
    const command = letter.toLowerCase();
    const numbers = (text.match(/-?(?:\d*\.\d+|\d+)/g) ?? []).map(Number);
    const size = ARGUMENTS[command];
    if (!size) at = start;
    for (let end = size ?? Infinity; size && end <= numbers.length; end += size) {
      const [origin, last, before] = [letter === command ? at : { x: 0, y: 0 }, numbers[end - 1]!, numbers[end - 2]!];
      const x = command === "v" ? at.x : origin.x + (command === "h" ? last : before);
      if ("csq".includes(command)) {
        const given = numbers.slice(end - size, end);
        const controls = given.flatMap((dx, index) =>
          index % 2 ? [] : { x: origin.x + dx, y: origin.y + given[index + 1]! },
        );
        points.push(...[0.25, 0.5, 0.75].map((share) => along([at, ...controls], share)));
      }
      at = { x, y: command === "h" ? at.y : origin.y + last };
      if (command === "m" && end === size) start = at;
      points.push(at);
    }
  }
  const BULGE = 4;
  const span = (values: number[]) =>
    [Math.floor(Math.min(...values)) - BULGE, Math.ceil(Math.max(...values)) + BULGE] as const;
  const [[left, right], [top, bottom]] = [span(points.map(({ x }) => x)), span(points.map(({ y }) => y))];
  return [left, top, right - left, bottom - top];
}

/** Cut close, so that it stands on the ground of the size picture at its true height. The colour suits both themes. */
export function drawFigure(glyph: string): string {
  return picture([glyph.replaceAll("currentColor", "#c27a1e")], boundsOf(glyph));
}
