export const AREA_SHAPES = ["burst", "cone", "line"] as const;
export type AreaShape = (typeof AREA_SHAPES)[number];

/** `metres` is a burst's radius, or the length of a cone or line. */
export interface Area {
  shape: AreaShape;
  metres: number;
}

const LINE_WIDTH = 1;

/** How wide a cone or line is, and how tall, some metres from where it starts. */
export function breadthAt(shape: Exclude<AreaShape, "burst">, metres: number): number {
  return shape === "cone" ? metres : LINE_WIDTH;
}

const METRES_A_TARGET: Record<AreaShape, number> = { burst: 1, cone: 3, line: 6 };

/** How many creatures an area is taken to hold where there is no map. */
export function usuallyHolds({ shape, metres }: Area): number {
  return 1 + Math.floor(metres / METRES_A_TARGET[shape]);
}
