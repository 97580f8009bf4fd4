import type { Data } from "../../shared/objects.ts";
import type { Offset } from "./base-grid.ts";

type ActionCost = (cost: number, from: Offset, to: Offset, distance: number, segment: Data) => number;

export interface MovementAction {
  label: string;
  icon: string;
  order?: number;
  teleport?: boolean;
  measure?: boolean;
  walls?: string | null;
  /** Only on v14. */
  costMultiplier?: number;
  canSelect?: (token: unknown) => boolean;
  deriveTerrainDifficulty?: ((difficulties: Record<string, number>) => number) | null;
  getCostFunction?: (token: unknown, options: Data) => ActionCost;
}

export function movementActions(): Record<string, MovementAction> {
  const doubled = { getCostFunction: (): ActionCost => (cost) => cost * 2 };
  const asWalk = ({ walk = 1 }: Record<string, number>) => walk;
  const actions: [string, string, Partial<MovementAction>?][] = [
    ["walk", "person-walking"],
    ["fly", "feather"],
    ["swim", "person-swimming"],
    ["burrow", "person-digging"],
    ["crawl", "person-praying", { ...doubled, deriveTerrainDifficulty: asWalk }],
    ["climb", "person-through-window", { ...doubled, deriveTerrainDifficulty: asWalk }],
    ["jump", "person-running", { ...doubled, deriveTerrainDifficulty: ({ walk = 1, fly = 1 }) => Math.max(walk, fly) }],
    ["blink", "person-rays", { teleport: true, deriveTerrainDifficulty: () => 1 }],
    [
      "displace",
      "bolt",
      { teleport: true, measure: false, walls: null, canSelect: () => false, deriveTerrainDifficulty: () => 1 },
    ],
  ];
  return Object.fromEntries(
    actions.map(([id, icon, extra], order) => [
      id,
      { label: `TOKEN.MOVEMENT.ACTIONS.${id}.label`, icon: `fa-solid fa-${icon}`, order, ...extra },
    ]),
  );
}
