import { GearModel, WeaponModel } from "../../../data/items/models.ts";
import { t } from "../../../foundry/i18n.ts";
import { switches } from "../../../foundry/settings.ts";
import { topic } from "./topic.ts";

export const armour = topic([GearModel], {
  block: "armour",
  rule: "damage",
  extra: true,
  fields: () => ["protection", switches().block && "blockBonus"],
  says: ({ protection, blockBonus }) => ({
    held: [
      protection > 0 && t("Says.protection", { amount: protection }),
      switches().block && blockBonus > 0 && t("Says.block", { amount: blockBonus }),
    ],
  }),
});

export const carrying = topic([WeaponModel, GearModel], {
  block: "carrying",
  rule: "load",
  fields({ parent, equipped, broken }) {
    const held = parent.actor !== null;
    return ["weight", "quantity", "price", (held || !equipped) && "equipped", (held || broken) && "broken"];
  },
  says: (model) => ({ also: model instanceof GearModel && model.use !== "none" && t("Says.spent") }),
});
