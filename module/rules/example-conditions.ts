import type { Condition, OwnCondition, OwnKey } from "./conditions.ts";
import type { StatChange } from "./stat-changes.ts";

type Example = Pick<Condition, "amount" | "rounds"> & Pick<OwnCondition, "img" | "changes" | "save">;

function bonuses(values: Record<string, number>): StatChange[] {
  return Object.entries(values).map(([key, value]) => ({
    key: `system.bonuses.${key}`,
    operation: "add",
    value: String(value),
  }));
}

/** Conditions of one's own that every world has. One in the world with the same identifier takes its place. */
export const EXAMPLE_CONDITIONS: Record<"poisoned" | "frightened" | "blinded" | "invisible", Example> = {
  poisoned: {
    img: "systems/escala/icons/poison-bottle.svg",
    rounds: 12,
    amount: 1,
    changes: bonuses({ check: -2 }),
    save: { attribute: "constitution", difficulty: "normal", repeats: true },
  },
  frightened: {
    img: "systems/escala/icons/screaming.svg",
    rounds: 3,
    changes: bonuses({ twice: -1 }),
    save: { attribute: "will", difficulty: "normal", repeats: false },
  },
  blinded: { img: "systems/escala/icons/blindfold.svg", changes: bonuses({ attack: -4, dodge: -4 }), save: null },
  invisible: { img: "systems/escala/icons/invisible.svg", changes: bonuses({ attack: 2, dodge: 4 }), save: null },
};

/** Foundry's own statuses for two of them, which its vision reads. */
export const CORE_STATUSES = { blind: "blinded", invisible: "invisible" } as const;

export function statusOf(key: OwnKey): string {
  return Object.entries(CORE_STATUSES).find(([, example]) => key === `own:${example}`)?.[0] ?? key;
}
