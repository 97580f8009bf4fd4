import { ownKeyOf } from "../../../data/conditions.ts";
import { ITEM_MODELS } from "../../../data/items/models.ts";
import { effectChanges } from "../../../foundry/effects.ts";
import { formatList, t } from "../../../foundry/i18n.ts";
import { isUsable } from "../../../table/means.ts";
import { modifierTexts } from "../../modifier-kinds.ts";
import { hasTargets } from "./target.ts";
import { topic } from "./topic.ts";

/** An effect that changes no number is known by its name. */
function gifts(item: Item.Implementation, toBearer: boolean): string | false {
  const texts = item.effects
    .filter(({ disabled, transfer }) => !disabled && transfer === toBearer)
    .filter((effect) => toBearer || !ownKeyOf(effect))
    .flatMap((effect) => {
      const changes = modifierTexts(effectChanges(effect));
      return changes.length > 0 ? changes : [effect.name];
    });
  return texts.length > 0 && t("Says.gives", { gifts: formatList(texts) });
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
