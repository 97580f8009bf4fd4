/** Adds the members that Foundry puts on JavaScript's own types. */
export function extendPrimitives(): void {
  if ("filterJoin" in Array.prototype) return;
  const add = (target: object, members: Record<string, unknown>) => {
    for (const [name, value] of Object.entries(members)) {
      Object.defineProperty(target, name, { value, configurable: true, writable: true });
    }
  };

  add(Math, {
    clamp: (value: number, min: number, max: number) => Math.min(max, Math.max(value, min)),
    toDegrees: (radians: number) => (radians * 180) / Math.PI,
    toRadians: (degrees: number) => (degrees * Math.PI) / 180,
  });
  add(Number, {
    isNumeric: (value: unknown) => !Array.isArray(value) && value !== null && value !== "" && !isNaN(Number(value)),
  });
  add(Number.prototype, {
    almostEqual(this: number, other: number, epsilon = 1e-8) {
      return Math.abs(this - other) < epsilon;
    },
    between(this: number, a: number, b: number, inclusive = true) {
      const [min, max] = [Math.min(a, b), Math.max(a, b)];
      return inclusive ? this >= min && this <= max : this > min && this < max;
    },
    signedString(this: number) {
      return `${this < 0 ? "−" : "+"}${Math.abs(this)}`;
    },
    toNearest(this: number, interval = 1, method: "round" | "floor" | "ceil" = "round") {
      return Number((Math[method](this / interval) * interval).toFixed(8));
    },
  });
  add(String.prototype, {
    capitalize(this: string) {
      return this.charAt(0).toUpperCase() + this.slice(1);
    },
    slugify(this: string, { replacement = "-", strict = false } = {}) {
      const plain = this.normalize("NFD").replace(/\p{M}/gu, "").trim().toLowerCase();
      return (strict ? plain.replace(/[^a-z0-9\s-]/g, "") : plain).replace(/[\s-]+/g, replacement);
    },
  });
  add(Array.prototype, {
    filterJoin(this: unknown[], separator: string) {
      return this.filter(Boolean).join(separator);
    },
  });

  type Visitor = (entry: unknown) => unknown;
  add(Set.prototype, {
    first(this: Set<unknown>) {
      return this.values().next().value;
    },
    every(this: Set<unknown>, test: Visitor) {
      return [...this].every(test);
    },
    some(this: Set<unknown>, test: Visitor) {
      return [...this].some(test);
    },
    find(this: Set<unknown>, test: Visitor) {
      return [...this].find(test);
    },
    filter(this: Set<unknown>, test: Visitor) {
      return new Set([...this].filter(test));
    },
    map(this: Set<unknown>, transform: Visitor) {
      return new Set([...this].map(transform));
    },
    reduce(this: Set<unknown>, reducer: (total: unknown, entry: unknown) => unknown, initial: unknown) {
      return [...this].reduce(reducer, initial);
    },
    toObject(this: Set<unknown>) {
      return [...this];
    },
  });
}
