import { DiceTerm } from "./terms.ts";

function compare(value: number, comparison: string, target: number): boolean {
  return (
    (comparison.includes("=") && value === target) ||
    comparison.startsWith(value < target ? "<" : value > target ? ">" : "=")
  );
}

export class Die extends DiceTerm {
  static override DENOMINATION = "d";

  protected override applyModifier(modifier: string): void {
    const [, name, first = "", comparison, second] =
      /^([a-z]+)(\d*)(?:([<>]=?|=)(\d+))?$/.exec(modifier.toLowerCase()) ?? [];
    const count = Number(first || 1);
    // A lone number is the face to match; it is a cap only before a comparison.
    const cap = comparison && first ? Number(first) : Infinity;
    const matches = (face: number) => (value: number) =>
      compare(value, comparison ?? "=", Number(second ?? (first || face)));

    if (name === "k" || name === "kh") this.discard(this.values.length - count, 1);
    else if (name === "kl") this.discard(this.values.length - count, -1);
    else if (name === "d" || name === "dl") this.discard(count, 1);
    else if (name === "dh") this.discard(count, -1);
    else if (name === "x" || name === "xo") this.rollAgain(matches(this.faces), cap, name === "x", { exploded: true });
    else if (name === "r" || name === "rr")
      this.rollAgain(matches(1), cap, name === "rr", { rerolled: true, active: false });
    else super.applyModifier(modifier);
  }

  /** Dropped dice stay listed. `order` is 1 to drop the lowest, and -1 the highest. */
  private discard(count: number, order: number): void {
    const ranked = this.results.filter(({ active }) => active).sort((a, b) => order * (a.result - b.result));
    for (const result of ranked.slice(0, Math.max(count, 0))) Object.assign(result, { active: false, discarded: true });
  }

  private rollAgain(matches: (value: number) => boolean, cap: number, recursive: boolean, marks: object): void {
    let left = cap;
    for (const result of recursive ? this.results : [...this.results]) {
      if (!result.active || !matches(result.result) || left-- <= 0) continue;
      Object.assign(result, marks);
      this.addResult();
    }
  }
}
