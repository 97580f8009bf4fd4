import { creature } from "../../../data/creature.ts";
import { conditionChoices } from "../../../data/own-conditions.ts";
import { Derivation } from "../../../fight/derivation.ts";
import { effectChanges } from "../../../foundry/effects.ts";
import { t } from "../../../foundry/i18n.ts";
import { DAMAGE_TYPES } from "../../../rules/damage.ts";
import { AGAINST, isAvoidable, keysIn } from "../../../rules/nature.ts";
import { update } from "../editing.ts";
import { fieldView, named } from "../fields.ts";
import type { Panel } from "./panel.ts";

/** Which effects give something at a path, in words; blank if none does. */
function givenBy({ appliedEffects }: Actor.Implementation, path: string, key?: string): string {
  const effects = appliedEffects.map((effect) => ({ name: effect.name, changes: effectChanges(effect) }));
  const given = new Derivation(effects).given(path).filter(({ value }) => !key || keysIn(value).includes(key));
  return given.length > 0 ? t("Nature.from", { sources: given.map(({ label }) => label).join(", ") }) : "";
}

function immunityRows(actor: Actor.Implementation) {
  const { immunities, _source: typed } = creature(actor);
  const names = conditionChoices(actor);
  return [...immunities].map((key) => ({
    key,
    name: names[key] ?? t("Own.deleted"),
    source: givenBy(actor, "immunities", key),
    typed: typed.immunities.includes(key),
  }));
}

/** What sets a creature apart, from all sources. A plain one has nothing here. */
export const natureInBrief: Panel = {
  name: "nature-in-brief",
  slot: "side",
  context(actor) {
    const { against, noVitals } = creature(actor);
    const lines = (["immune", "resistant", "vulnerable"] as const).flatMap((key) => {
      const types = DAMAGE_TYPES.filter((type) => against[type] === key).map((type) => t(`DamageType.${type}`));
      const all = key === "immune" ? [...types, ...immunityRows(actor).map(({ name }) => name)] : types;
      return all.length > 0 ? { key, label: t(`Against.${key}`), names: all.join(", ") } : [];
    });
    return lines.length > 0 || noVitals ? { lines, noVitals: noVitals && fieldView(actor, "noVitals") } : null;
  },
};

function setImmunities(actor: Actor.Implementation, edit: (typed: string[]) => string[]): Promise<unknown> {
  return update(actor, { "system.immunities": [...new Set(edit(creature(actor)._source.immunities))] });
}

export const nature: Panel = {
  name: "nature",
  slot: "effects",
  context(actor) {
    const { against, immunities, noVitals, _source: typed } = creature(actor);
    const choices = named(AGAINST, "Against");
    return {
      types: DAMAGE_TYPES.map((type) => ({
        ...fieldView(actor, `against.${type}`, {
          label: t(`DamageType.${type}`),
          choices,
          hint: givenBy(actor, `against.${type}`),
        }),
        unit: against[type] === typed.against[type] ? "" : t("Nature.now", { against: t(`Against.${against[type]}`) }),
      })),
      immunities: immunityRows(actor),
      absent: Object.fromEntries(
        Object.entries(conditionChoices(actor)).filter(([key]) => isAvoidable(key) && !immunities.has(key)),
      ),
      noVitals: fieldView(actor, "noVitals"),
      noVitalsFrom: noVitals && !typed.noVitals && givenBy(actor, "noVitals"),
    };
  },
  actions: {
    addImmunity(actor, _event, button) {
      const key = button.parentElement?.querySelector("select")?.value;
      return key && setImmunities(actor, (typed) => [...typed, key]);
    },
    removeImmunity: (actor, _event, { dataset }) =>
      setImmunities(actor, (typed) => typed.filter((key) => key !== dataset.condition)),
  },
};
