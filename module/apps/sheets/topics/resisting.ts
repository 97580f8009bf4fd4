import { ruleset, switches } from "../../../foundry/settings.ts";
import { resistOutcome, RESISTS } from "../../../rules/resisting.ts";
import { isAttack, readMeans } from "../../../table/means.ts";
import { resistingTags } from "../../resisting-text.ts";
import { attributeField, listed } from "./choices.ts";
import { hurts, USABLE } from "./target.ts";
import { topic } from "./topic.ts";

export const resisting = topic(USABLE, {
  block: "resisting",
  rule: "powers",
  extra: true,
  applies: isAttack,
  fields(model) {
    // What deals no damage has nothing to halve.
    const offered = RESISTS.filter((key) => key !== "halves" || hurts(model) || model.resisting.resist === key);
    const resisted = resistOutcome(switches(), model.resisting, hurts(model)) !== null;
    return [
      listed("resisting.resist", offered, "Resisting.resist"),
      resisted && attributeField(model.parent, "resisting.attribute", { optional: true }),
      "resisting.undodgeable",
    ];
  },
  says: (model) => ({
    also: resistingTags(ruleset(), readMeans(model).resisting, hurts(model)).map((tag) => `${tag}.`),
  }),
});
