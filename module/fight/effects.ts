import { sum } from "../rules/arithmetic.ts";
import { OPERATIONS, type StatChange } from "../rules/stat-changes.ts";

export { OPERATIONS, type Operation, type StatChange } from "../rules/stat-changes.ts";

export function priorityOf({ operation, priority }: Pick<StatChange, "operation" | "priority">): number {
  return priority ?? OPERATIONS.indexOf(operation) * 10;
}

/** An effect as plain data. One that counts rounds ends as its last round begins. */
export interface Enchantment {
  name: string;
  img: string;
  changes: StatChange[];
  statuses: string[];
  rounds: number | null;
}

export interface Effect extends Enchantment {
  id: string;
  /** The id of the item that gives it for as long as that is in use. */
  item?: string;
}

/** Players write their own items, and ownership is what every request is checked against. */
export function harmless(changes: StatChange[]): StatChange[] {
  return changes.filter(({ key }) => !key.startsWith("ownership"));
}

/** What an effect adds to its bearer's protection. */
export function protectionOf({ changes }: Pick<Enchantment, "changes">): number {
  const adding = changes.filter(({ key, operation }) => key === "system.protection" && operation === "add");
  return sum(adding.map(({ value }) => Number(value) || 0));
}
