import type { Dice } from "../../module/rules/index.ts";

export type Thrown = [faces: number, face: number];

/** Dice that give the same faces for the same seed, and remember them. */
export class SeededDice {
  #state: number;
  #thrown: Thrown[] = [];

  constructor(seed: number) {
    this.#state = seed;
  }

  /** A Weyl sequence through MurmurHash3's finaliser. */
  #uniform(): number {
    this.#state = (this.#state + 0x9e3779b9) | 0;
    let bits = Math.imul(this.#state ^ (this.#state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  }

  die(faces: number): number {
    const face = 1 + Math.floor(this.#uniform() * faces);
    this.#thrown.push([faces, face]);
    return face;
  }

  roll({ terms, bonus }: Dice): number {
    let total = bonus;
    for (const { count, faces } of terms)
      for (let die = 0; die < Math.abs(count); die++) total += Math.sign(count) * this.die(faces);
    return total;
  }

  /** Every 1 counts, and adds another die. */
  rollAgainOnOnes({ count, faces }: Dice["terms"][number]): number {
    let total = 0;
    for (let left = count; left > 0; left--) {
      const face = this.die(faces);
      total += face;
      if (face === 1) left++;
    }
    return total;
  }

  /** The dice thrown since this was last called. */
  take(): Thrown[] {
    return this.#thrown.splice(0);
  }
}
