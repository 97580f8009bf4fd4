import { ammunitionOf, GearModel, itemsOf, WeaponModel } from "../../../data/items/models.ts";
import { t } from "../../../foundry/i18n.ts";
import { RANGES } from "../../../rules/bands.ts";
import { WEAPON_PROPERTIES } from "../../../rules/reach.ts";
import { SIZE_KEYS } from "../../../rules/size.ts";
import type { FieldOptions } from "../fields.ts";
import { listed } from "./choices.ts";
import { rangeFields } from "./target.ts";
import { topic } from "./topic.ts";

/** The wielder's gear. A weapon that nobody holds names its ammunition by identifier, in a text field. */
function ammunitionOptions(model: WeaponModel): FieldOptions {
  const { actor } = model.parent;
  // Gear with no identifier is named by its id, which says nothing to a reader.
  const byId = /^[A-Za-z\d]{16}$/.test(model.ammunition);
  const none = { "": t("Sheet.none") };
  if (!actor && byId) return { choices: { ...none, [model.ammunition]: t("Sheet.notCarried") } };
  if (!actor) return { hint: t("Sheet.ammunitionHint") };
  const loaded = ammunitionOf(model);
  const choices: Record<string, string> = none;
  for (const gear of itemsOf(actor, GearModel)) {
    choices[gear === loaded ? model.ammunition : gear.identifier || (gear.parent.id ?? "")] ??= gear.parent.name;
  }
  choices[model.ammunition] ??= byId ? t("Sheet.notCarried") : t("Sheet.missing", { name: model.ammunition });
  return { choices };
}

export const weapon = topic([WeaponModel], {
  block: "weapon",
  rule: "reach",
  fields(model) {
    const shoots = RANGES[model.range.key].metres !== null || model.ammunition !== "";
    return [
      ...rangeFields(model),
      listed("size", SIZE_KEYS, "Size"),
      shoots && { path: "ammunition", ...ammunitionOptions(model) },
      listed("properties", WEAPON_PROPERTIES, "Property"),
    ];
  },
  says: ({ ammunition, properties }) => ({
    also: [properties.has("flexible") && t("Says.flexible"), ammunition !== "" && t("Says.ammunition")],
  }),
});
