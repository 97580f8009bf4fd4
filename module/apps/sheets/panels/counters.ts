import { creature } from "../../../data/creature.ts";
import { t } from "../../../foundry/i18n.ts";
import { switches } from "../../../foundry/settings.ts";
import { keysOf } from "../../../rules/arithmetic.ts";
import { twiceBy } from "../../../rules/modifiers.ts";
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

/** A choice of three, over a number that effects add to. */
function twiceView(actor: Actor.Implementation) {
  const nameOf = (amount: number) => t(amount ? `Modifier.${twiceBy(amount)}` : "Twice.once");
  const { bonuses, _source: source } = creature(actor);
  const [typed, total] = [Math.sign(source.bonuses.twice), Math.sign(bonuses.twice)];
  return {
    ...fieldView(actor, "bonuses.twice", { label: t("Twice.standing") }),
    options: [0, 1, -1].map((id) => ({ id: String(id), label: nameOf(id), chosen: id === typed })),
    unit: total !== typed && t("Twice.withEffects", { dice: nameOf(total) }),
  };
}

/** Standing bonuses, which most creatures leave alone. */
export const tuning: Panel = {
  name: "tuning",
  slot: "effects",
  context(actor) {
    const { bonuses, sizeBonus } = creature(actor);
    const sides = switches().sizeModifiers ? keysOf(sizeBonus) : [];
    return {
      bonuses: keysOf(bonuses).flatMap((key) =>
        key === "twice" ? [] : derivedView(actor, `bonuses.${key}`, bonuses[key]),
      ),
      twice: twiceView(actor),
      sizeBonuses: sides.map((key) => fieldView(actor, `sizeBonus.${key}`, { placeholder: t("Sheet.perStep") })),
    };
  },
};
