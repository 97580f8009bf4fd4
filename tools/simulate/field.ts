/** Distances and paths on a map of 1 m squares, where a diagonal counts as one. */
import { type Gap, isDefeated, stepCost, verticalGap } from "../../module/rules/index.ts";
import type { Area, Encounter, Fighter, Square } from "./encounter.ts";

/** The open ground between the mill and the river. The scene has no walls to tell it by. */
const YARD: Area = { x: 0, y: 5, width: 16, height: 8 };

const STEPS = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y }))).filter(({ x, y }) => x || y);

export interface Route extends Square {
  cost: number;
  previous: Route | null;
}

export function isUp({ vitals }: Fighter): boolean {
  return !isDefeated(vitals.conditions);
}

function holds(area: Area, x: number, y: number): boolean {
  return x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
}

/** The empty squares between a fighter standing somewhere and another; negative when they overlap. */
export function across({ body }: Fighter, at: Square, other: Fighter): number {
  const [east, south] = [other.at.x - at.x, other.at.y - at.y];
  return Math.max(Math.max(east, south) - body.squares, -Math.min(east, south) - other.body.squares);
}

export function gapFrom(fighter: Fighter, at: Square, other: Fighter): Gap {
  const upright = ({ elevation, body }: Fighter) => ({ elevation, height: body.height });
  return { across: Math.max(0, across(fighter, at, other)), up: verticalGap(upright(fighter), upright(other)) };
}

/** Where some metres of walking can end, cheapest first. Friends can be passed, foes cannot, and nobody climbs. */
export function routes(fighter: Fighter, metres: number, { fighters, difficult }: Encounter): Route[] {
  const start = { ...fighter.at, cost: 0, previous: null };
  if (fighter.elevation > 0) return [start];
  const { squares } = fighter.body;
  const others = fighters.filter((other) => other !== fighter && other.elevation === 0 && isUp(other));
  const foes = others.filter(({ hero }) => hero !== fighter.hero);
  const bumps = (at: Square, crowd: Fighter[]) => crowd.some((other) => across(fighter, at, other) < 0);

  // A square costs the same from every side, so the first way into it is the cheapest.
  const byCost: Route[][] = [[start]];
  const seen = new Set([start.y * YARD.width + start.x]);
  for (let cost = 0; cost < metres; cost++) {
    for (const previous of byCost[cost] ?? []) {
      for (const step of STEPS) {
        const [x, y] = [previous.x + step.x, previous.y + step.y];
        const inYard = holds(YARD, x, y) && holds(YARD, x + squares - 1, y + squares - 1);
        if (!inYard || seen.has(y * YARD.width + x) || bumps({ x, y }, foes)) continue;
        seen.add(y * YARD.width + x);
        const muddy = difficult.some((area) => holds(area, x + squares / 2, y + squares / 2));
        const total = cost + stepCost(1, muddy ? 2 : 1, false);
        if (total <= metres) (byCost[total] ??= []).push({ x, y, cost: total, previous });
      }
    }
  }
  return byCost.flat().filter((route) => route === start || !bumps(route, others));
}

/** The squares stepped on, in order. */
export function pathOf({ x, y, previous }: Route): Square[] {
  return previous ? [...pathOf(previous), { x, y }] : [];
}
