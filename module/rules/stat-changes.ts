/** In the order of v13's numeric modes; v14 uses the names. */
export const OPERATIONS = ["custom", "multiply", "add", "downgrade", "upgrade", "override"] as const;
export type Operation = (typeof OPERATIONS)[number];

export interface StatChange {
  /** A data path, such as `system.protection`. */
  key: string;
  operation: Operation;
  value: string;
  priority?: number;
}
