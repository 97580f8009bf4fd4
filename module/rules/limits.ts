/** Bounds well above real play. Input beyond them is refused, so that nothing typed can freeze a client. */
export const LIMITS = {
  dice: 40,
  faces: 100,
  /** Room for the most dice written one by one. */
  formulaLength: 300,
  /** Pools, counters, bonuses, weights and distances. */
  number: 1_000_000,
  targets: 50,
  combatants: 200,
  /** Missed rounds that a condition makes up for at once. */
  rounds: 100,
  /** The longest duration, and the most time that passes at once: a hundred years, in rounds. */
  duration: 630_720_000,
  modifiers: 30,
  /** The corners of one movement that reactions look at. */
  waypoints: 200,
  /** Names and notes kept on a card. */
  text: 200,
} as const;
