import { isCreature } from "../../../data/creature.ts";
import { GearModel, PowerModel, WeaponModel } from "../../../data/items/models.ts";
import { USES } from "../../../data/items/parts.ts";
import { areaOf } from "../../../fight/means.ts";
import { t } from "../../../foundry/i18n.ts";
import { AREA_SHAPES } from "../../../rules/areas.ts";
import { keysOf } from "../../../rules/arithmetic.ts";
import { RANGES } from "../../../rules/bands.ts";
import { DAMAGE_TYPE_RULES } from "../../../rules/damage-types.ts";
import { attackRange } from "../../../rules/reach.ts";
import { SIZES } from "../../../rules/size.ts";
import { rangeFor } from "../../../table/item-numbers.ts";
import { readMeans, type Usable } from "../../../table/means.ts";
import { listed } from "./choices.ts";
import { topic, type Field } from "./topic.ts";

export const USABLE = [WeaponModel, PowerModel, GearModel];

export function hasTargets(model: Usable): boolean {
  return model instanceof WeaponModel || model.use !== "none";
}

export function hurts(model: Usable): boolean {
  return model instanceof WeaponModel || model.use === "damage";
}

/** A cone or line goes as far as it is long. Its kind of range still counts on the range board. */
export function rangeFields({ area, range }: Usable): Field[] {
  const placeholder = RANGES[range.key].metres ?? t("Sheet.byReach");
  const measured = area.shape !== "cone" && area.shape !== "line";
  return [listed("range.key", keysOf(RANGES), "Range"), measured && { path: "range.metres", placeholder }];
}

/** An explosion has its own rule for a miss. */
function mayHalve(model: Usable): boolean {
  return hurts(model) && !DAMAGE_TYPE_RULES[model.damage.type].blast;
}

function areaFields(model: Usable): Field[] {
  const shaped = model.area.shape !== "none";
  const shape = listed("area.shape", ["none", ...AREA_SHAPES], "Area.shape");
  return [shape, shaped && "area.metres", shaped && mayHalve(model) && "damage.halfOnMiss"];
}

/** What nobody holds is measured in the hands of the size that it is built for. */
function howFar(model: Usable): string {
  const { actor } = model.parent;
  const { range, hostile } = readMeans(model);
  const size = range.size ?? "normal";
  const { key, metres } = isCreature(actor)
    ? rangeFor(actor, model)
    : attackRange({ size, reach: SIZES[size].reach }, range);
  if (key === "melee" || (key === "extended" && metres <= 1)) return t(hostile ? "Says.melee" : "Says.touch");
  return t("Says.upTo", { metres });
}

export const use = topic([PowerModel, GearModel], {
  block: "use",
  rule: "items",
  fields: (model) => [
    listed("use", USES, "Sheet.Use"),
    ...(hasTargets(model) ? [...rangeFields(model), ...areaFields(model)] : []),
    model.use === "effect" && "hostile",
  ],
});

export const weaponArea = topic([WeaponModel], { block: "area", rule: "areas", extra: true, fields: areaFields });

export const target = topic(USABLE, {
  block: "use",
  rule: "items",
  applies: hasTargets,
  says(model) {
    const means = readMeans(model);
    const area = areaOf(means);
    const whom = t(`Says.Whom.${area?.shape ?? "one"}`, { far: howFar(model), metres: area?.metres ?? 0 });
    return {
      does: t(means.hostile ? "Says.attacks" : "Says.affects", { whom }),
      also: [
        mayHalve(model) && means.damage?.halfOnMiss === true && t("Says.halfOnMiss"),
        model.area.shape !== "none" && !means.area && t("Says.noSize"),
      ],
    };
  },
});
