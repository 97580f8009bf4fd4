/** Powers that can be used only so often. */
export const USE_PERIODS = ["fight", "sleep", "recharge"] as const;
export type UsePeriod = (typeof USE_PERIODS)[number];
export const RECHARGE_FACES = 6;

export interface UseLimit {
  /** When its uses come back: with the next fight, after a long sleep, or on a die at its owner's turn. */
  per: UsePeriod;
  max: number;
  /** The least face that recharges it. */
  recharge: number;
}

/** One power's count in one fight. A count that lasts until a long sleep has a blank `fight`. */
export interface UseCount {
  item: string;
  fight: string;
}

export interface SpentUses extends UseCount {
  count: number;
  /** The last round that owes it no die to recharge. */
  round: number;
}

/** A power is used, gets all its uses back, or fails to. */
export interface UseEvent extends UseCount {
  round: number;
  outcome: "spent" | "regained" | "unready";
}

/** Null outside a fight, where only what waits for a long sleep is counted. */
export function useCountOf(item: string, per: UsePeriod, fight: string): UseCount | null {
  if (per === "sleep") return { item, fight: "" };
  return fight ? { item, fight } : null;
}

export function spentIn(uses: readonly SpentUses[] | undefined, { item, fight }: UseCount): SpentUses | undefined {
  return uses?.find((spent) => spent.item === item && spent.fight === fight);
}

/** The list with one count replaced. What has nothing spent is not kept. */
export function withSpent(uses: readonly SpentUses[] | undefined, spent: SpentUses): SpentUses[] {
  const old = spentIn(uses, spent);
  const others = (uses ?? []).filter((other) => other !== old);
  return spent.count > 0 ? [...others, spent] : others;
}

export function usesAfter(uses: readonly SpentUses[] | undefined, event: UseEvent): SpentUses[] {
  const { item, fight, round, outcome } = event;
  const count = outcome === "regained" ? 0 : (spentIn(uses, event)?.count ?? 0) + Number(outcome === "spent");
  return withSpent(uses, { item, fight, round, count });
}
