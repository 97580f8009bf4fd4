import * as fields from "../data/fields.ts";
import { isV14 } from "../strict.ts";
import { ClientDocument } from "./client-document.ts";
import { identity, number, unused } from "./schema.ts";
import { CONST } from "../const.ts";
import type { Point } from "../grid/base-grid.ts";
import { levelsField } from "./level.ts";

function sideOf(from: Point, to: Point, { x, y }: Point): number {
  return (to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x);
}

/** It stops tokens, from both sides, and hides nothing. */
export class WallDocument extends ClientDocument {
  static override documentName = "Wall";

  declare c: [number, number, number, number];
  declare move: number;
  declare door: number;
  declare ds: number;
  declare levels: Set<string> | undefined;

  static override defineSchema(): fields.DataSchema {
    const sense = () => number(20, { choices: [0, 10, 20, 30, 40] });
    const oneOfThree = () => number(0, { choices: [0, 1, 2] });
    return {
      ...identity(),
      c: new fields.ArrayField(number(0, { integer: true }), { validate: ({ length }: number[]) => length === 4 }),
      move: number(20, { choices: [0, 20] }),
      light: sense(),
      sight: sense(),
      sound: sense(),
      dir: oneOfThree(),
      door: oneOfThree(),
      ds: oneOfThree(),
      ...(isV14() && { levels: levelsField() }),
      ...unused("doorSound", "threshold", "animation"),
    };
  }

  get isOpen(): boolean {
    return this.door > 0 && this.ds === CONST.WALL_DOOR_STATES.OPEN;
  }

  /** How far along a straight move it stops a token's centre, from 0 to 1. Infinity if it does not. */
  _stops(from: Point, to: Point, level: string | undefined): number {
    if (!this.move || this.isOpen || (level && this.levels?.size && !this.levels.has(level))) return Infinity;
    const [a, b] = [
      { x: this.c[0], y: this.c[1] },
      { x: this.c[2], y: this.c[3] },
    ];
    const [start, end] = [sideOf(a, b, from), sideOf(a, b, to)];
    const crosses = start !== 0 && start * end <= 0 && sideOf(from, to, a) * sideOf(from, to, b) <= 0;
    return crosses ? start / (start - end) : Infinity;
  }
}
