import { keysOf } from "../../rules/arithmetic.ts";
import { ATTRIBUTES } from "../../rules/attributes.ts";
import { DIFFICULTIES } from "../../rules/checks.ts";
import { isConditionKey, type Condition, type OwnKey } from "../../rules/conditions.ts";
import { OPERATIONS } from "../../rules/stat-changes.ts";
import { conditionKey } from "../condition-keys.ts";
import { choice, duration, flag, group, integer, list, optionalChoice, text } from "../fields.ts";
import { commonFields } from "./parts.ts";

const conditionSchema = () => ({
  ...commonFields(),
  note: text(),
  changes: list(group({ key: text(), operation: choice(OPERATIONS, "add"), value: text() })),
  rounds: duration(),
  /** Damage a round. */
  amount: integer(),
  helpless: flag(),
  /** With a blank attribute, nothing resists it. */
  save: group({
    attribute: optionalChoice(ATTRIBUTES),
    difficulty: choice(keysOf(DIFFICULTIES), "normal"),
    repeats: flag(),
  }),
  countsAs: conditionKey(""),
});

/** A condition of one's own, as a world or a compendium keeps it. No actor owns one: it is given a copy, as an effect. */
export class ConditionModel extends foundry.abstract.TypeDataModel<
  ReturnType<typeof conditionSchema>,
  Item.Implementation
> {
  static override LOCALIZATION_PREFIXES = ["ESCALA.Item"];
  static override defineSchema = conditionSchema;

  get key(): OwnKey {
    const key: OwnKey = `own:${this.identifier}`;
    return this.identifier && isConditionKey(key) ? key : `own:${this.parent.id}`;
  }

  get condition(): Condition {
    const { rounds, amount, note, helpless, countsAs, parent } = this;
    const { attribute, difficulty, repeats } = this.save;
    const save = attribute ? { attribute, difficulty, repeats } : null;
    const changes = this.changes.map((change) => ({ ...change }));
    const own = { name: parent.name, img: parent.img ?? "", note, changes, helpless, save, countsAs };
    return { ...(rounds && { rounds }), ...(amount > 0 && { amount }), own };
  }
}
