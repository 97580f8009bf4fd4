import { persistWith } from "../../actions/recovery.ts";
import { creature } from "../../data/creature.ts";
import { vitalsOf } from "../../data/vitals.ts";
import { formatList, formatSigned, t } from "../../foundry/i18n.ts";
import { attributeName } from "../../foundry/names.ts";
import { ruleset, switches } from "../../foundry/settings.ts";
import { chosenVisibility } from "../../foundry/visibility.ts";
import { keysOf, tableOf } from "../../rules/arithmetic.ts";
import { modifierOf, type Attribute } from "../../rules/attributes.ts";
import { diceFormula, dicePool } from "../../rules/dice.ts";
import {
  betterAttribute,
  emptyPools,
  openPersistences,
  PERSISTENCE_ACTION,
  PERSISTENCES,
  type SpentPool,
} from "../../rules/persistence.ts";
import { shownAttribute } from "../../rules/rulesets.ts";
import type { Answers } from "./answers.ts";
import { ask, type Warning } from "./prompt.ts";
import { turnWarnings } from "./turn-warnings.ts";

export async function promptPersistence(actor: Actor.Implementation, { fast = false } = {}): Promise<void> {
  const score = (attribute: Attribute) => creature(actor).score(attribute);
  const named = (attribute: Attribute) =>
    `${attributeName(shownAttribute(ruleset(), attribute))} (${formatSigned(modifierOf(score(attribute)))})`;
  const kinds = keysOf(PERSISTENCES);

  const evaluate = (answers: Answers) => {
    const vitals = vitalsOf(actor);
    const open = openPersistences(vitals);
    const kind = answers.choice("kind", kinds, open[0] ?? "mixed");
    const { dice, attributes } = PERSISTENCES[kind];
    const pools: SpentPool[] = PERSISTENCES[kind].pools;
    // Named by kind, so that each kind starts from its own better modifier.
    const attribute = answers.choice(`attribute:${kind}`, attributes, betterAttribute(kind, score));
    const favoured = answers.choice(
      "favoured",
      pools,
      emptyPools(vitals).find((key) => pools.includes(key)) ?? pools[0]!,
    );
    const gain = (pool: SpentPool) =>
      `${t(`Pool.${pool}`)} ${diceFormula(dicePool(dice, 6, pool === favoured ? modifierOf(score(attribute)) : 0))}`;
    const problem = switches().persistence ? !open.includes(kind) && t("Persistence.notEmpty") : t("Persistence.off");
    const warnings: Warning[] = [
      ...(problem ? [{ text: problem, rule: "persistence" as const }] : []),
      ...turnWarnings(actor, "extra", PERSISTENCE_ACTION),
    ];
    const view = {
      kinds,
      kind,
      attribute,
      attributes: tableOf<Attribute, string>(attributes, named),
      favoured,
      pools: pools.length > 1 && tableOf(pools, (pool) => t(`Pool.${pool}`)),
      formula: formatList(pools.map(gain)),
      warnings,
    };
    return {
      view,
      result: { actor, kind, attribute, favoured },
      confirm: t(warnings.length > 0 ? "Prompt.anyway" : "Persistence.persist"),
      status: t("Persistence.cost"),
      doubtful: warnings.length > 0,
    };
  };
  const title = `${actor.name}: ${t("Persistence.title")}`;
  const order = await ask({ title, name: "persistence", evaluate }, fast);
  if (order) await persistWith({ ...order, visibility: chosenVisibility() });
}
