import { creature } from "../../../data/creature.ts";
import { t } from "../../../foundry/i18n.ts";
import { switches } from "../../../foundry/settings.ts";
import { keysOf } from "../../../rules/arithmetic.ts";
import { fieldView } from "../fields.ts";
import { derivedView } from "../sources.ts";
import type { Panel } from "./panel.ts";

export const counters: Panel = {
  name: "counters",
  slot: "side",
  context(actor) {
    const model = creature(actor);
    const { victorsChoice, mortality, persistence, sleep } = switches();
    const used = {
      money: true,
      courage: victorsChoice,
      exhaustion: mortality || persistence || sleep,
      motivation: sleep && actor.type === "character",
    };
    const keys = keysOf(used).filter((key) => used[key]);
    return { counters: keys.map((key) => derivedView(actor, key, model[key], t(`Counter.${key}`))) };
  },
};

/** Standing bonuses, which most creatures leave alone. */
export const tuning: Panel = {
  name: "tuning",
  slot: "effects",
  context(actor) {
    const { bonuses, sizeBonus } = creature(actor);
    const sides = switches().sizeModifiers ? keysOf(sizeBonus) : [];
    return {
      bonuses: keysOf(bonuses).map((key) => derivedView(actor, `bonuses.${key}`, bonuses[key])),
      sizeBonuses: sides.map((key) => fieldView(actor, `sizeBonus.${key}`, { placeholder: t("Sheet.perStep") })),
    };
  },
};
