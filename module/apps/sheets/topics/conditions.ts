import { conditionName } from "../../../data/conditions.ts";
import { GearModel, PowerModel, WeaponModel } from "../../../data/items/models.ts";
import { conditionChoices } from "../../../data/own-conditions.ts";
import { formatList, t } from "../../../foundry/i18n.ts";
import type { Condition } from "../../../rules/conditions.ts";
import { readMeans } from "../../../table/means.ts";
import { describe, nameOfKey } from "../../condition-text.ts";
import { hasTargets, USABLE } from "./target.ts";
import { topic } from "./topic.ts";

/** Every condition that an item can name, and those that it does name even if they have been deleted. */
export function choicesFor(item: Item.Implementation, chosen: Iterable<string>): Record<string, string> {
  const choices = conditionChoices(item);
  for (const key of chosen) if (key) choices[key] ??= t("Own.deleted");
  return choices;
}

/** A clause that names one condition or several. */
export function aboutConditions(clause: "cures" | "immunities", names: string[]): string {
  return t(`Says.${clause}.${names.length === 1 ? "one" : "many"}`, { conditions: formatList(names) });
}

/** What a condition of one's own does, after its name. */
export function explained({ own, ...counts }: Condition): string | false {
  const does = own && describe({ ...own, ...counts });
  return own && does ? t("Own.Says.named", { condition: own.name, does }) : false;
}

/** A weapon has no field for it: its conditions are among its effects. */
export const inflicts = topic(USABLE, {
  block: "inflicts",
  rule: "conditions",
  extra: true,
  applies: hasTargets,
  fields: (model) =>
    model instanceof WeaponModel
      ? []
      : [{ path: "inflicts", choices: { "": t("Sheet.none"), ...choicesFor(model.parent, [model.inflicts]) } }],
  says(model) {
    const { delivery, hostile } = readMeans(model);
    const { inflicts: key, conditions = [], rounds } = delivery ?? {};
    const names = [
      ...(key ? [conditionName(key)] : []),
      ...conditions.map((each) => conditionName(each.key, each.condition)),
    ];
    return {
      does: names.map((condition) => t(hostile ? "Says.inflicts" : "Says.bestows", { condition })),
      // The item's own duration has a sentence of its own.
      explains: conditions.map(({ condition }) => explained(rounds ? { ...condition, rounds: undefined } : condition)),
    };
  },
});

export const cures = topic([PowerModel, GearModel], {
  block: "cures",
  rule: "conditions",
  extra: true,
  applies: hasTargets,
  fields: ({ parent, cures: keys }) => [{ path: "cures", choices: choicesFor(parent, keys) }],
  says: ({ parent, cures: keys }) => ({
    does:
      keys.size > 0 &&
      aboutConditions(
        "cures",
        [...keys].map((key) => nameOfKey(key, parent)),
      ),
  }),
});
