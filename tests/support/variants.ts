/** `npm run test:full` plays every variant of a test, and more seeds. `npm test` plays the fewest that reach its checks. */
export const FULL = Boolean(process.env.ESCALA_FULL);

export function variants<Variant>(all: Variant[]): Variant[] {
  return FULL ? all : all.slice(0, 1);
}
