import { ownKeyOf } from "../../../data/conditions.ts";
import { problemOf } from "../../../data/effect-values.ts";
import { ITEM_MODELS } from "../../../data/items/models.ts";
import { effectChanges } from "../../../foundry/effects.ts";
import { formatList, formatSigned, t } from "../../../foundry/i18n.ts";
import { sum } from "../../../rules/arithmetic.ts";
import { AGAINST } from "../../../rules/nature.ts";
import type { StatChange } from "../../../rules/stat-changes.ts";
import { isUsable } from "../../../table/means.ts";
import { modifierTexts, valueName } from "../../modifier-kinds.ts";
import { aboutConditions } from "./conditions.ts";
import { hasTargets } from "./target.ts";
import { topic } from "./topic.ts";

const isAgainst = ({ key }: StatChange) => key.startsWith("system.against.");

/** Changes that would read badly as a name and a number, each kind as one clause. */
const PHRASED: [fits: (change: StatChange) => boolean, clause: (changes: StatChange[]) => string][] = [
  ...AGAINST.slice(1).map((against): (typeof PHRASED)[number] => [
    (change) => isAgainst(change) && change.value === against,
    (changes) => {
      const types = changes.map(({ key }) => t(`Says.OfType.${key.split(".")[2]}`));
      return t(`Says.Against.${against}`, { types: formatList(types) });
    },
  ]),
  [({ key }) => key === "system.immunities", (changes) => aboutConditions("immunities", changes.map(valueName))],
  [({ key, value }) => key === "system.noVitals" && value === "true", () => t("Says.noVitals")],
  [
    ({ key, operation }) => key === "system.sizeShift" && operation === "add",
    (changes) => t("Says.size", { steps: formatSigned(sum(changes.map(({ value }) => Number(value)))) }),
  ],
];

/** An effect that changes nothing is known by its name. */
function gifts(item: Item.Implementation, toBearer: boolean): string[] {
  const given = item.effects
    .filter(({ disabled, transfer }) => !disabled && transfer === toBearer)
    .filter((effect) => toBearer || !ownKeyOf(effect));
  const changesOf = (effect: ActiveEffect.Implementation) => effectChanges(effect).filter((each) => !problemOf(each));
  const changes = given.flatMap(changesOf);
  const plain = [
    ...modifierTexts(changes.filter((change) => !PHRASED.some(([fits]) => fits(change)))),
    ...given.filter((effect) => modifierTexts(changesOf(effect)).length === 0).map(({ name }) => name),
  ];
  return [
    ...(plain.length > 0 ? [t("Says.gives", { gifts: formatList(plain) })] : []),
    ...PHRASED.flatMap(([fits, clause]) => (changes.some(fits) ? clause(changes.filter(fits)) : [])),
  ];
}

/** They are edited on a tab of their own. Those that are conditions are told of with the others. */
export const effects = topic(Object.values(ITEM_MODELS), {
  block: "use",
  rule: "items",
  says: (model) => ({
    held: gifts(model.parent, true),
    does: isUsable(model) && hasTargets(model) && gifts(model.parent, false),
  }),
});
