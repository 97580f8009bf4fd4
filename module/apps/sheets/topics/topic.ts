import type { RulePage } from "../../../rules/pages.ts";
import type { FieldOptions } from "../fields.ts";

/** A path below `system`, alone or with how it is shown. A false one is left out, and what it stores is kept. */
export type Field = string | ({ path: string } & FieldOptions) | false;

type Clause = string | false;

/** What a topic adds to its item's sentence. All but `also` and `explains` are in lower case, with no full stop. */
export interface Clauses {
  /** What using it takes or waits for: "for 2 mana". */
  when?: Clause | Clause[];
  /** What using it does: "deals 2d6 cutting damage". */
  does?: Clause | Clause[];
  /** What it does for its bearer: "gives 2 protection". */
  held?: Clause | Clause[];
  /** Whole sentences that follow: "A miss deals half." */
  also?: Clause | Clause[];
  /** What a condition that it named does. These come last, so that nothing about the item seems to be about them. */
  explains?: Clause | Clause[];
}

interface Parts<Model> {
  /** Its title is `Sheet.Section.<block>`. Topics that name one block share it. */
  block: string;
  rule: RulePage;
  /** Most items do without it, so it waits behind a button until one of its fields is filled in. */
  extra?: boolean;
  applies?(model: Model): boolean;
  fields?(model: Model): Field[];
  says?(model: Model): Clauses;
}

/** One thing that an item may do, with its fields and its part of the sentence. Null where it does not apply. */
export type Topic = (
  item: Item.Implementation,
) => (Pick<Parts<unknown>, "block" | "rule" | "extra"> & { fields(): Field[]; says(): Clauses }) | null;

type ModelClass = abstract new (...parameters: never) => object;

export function topic<Class extends ModelClass>(classes: Class[], parts: Parts<InstanceType<Class>>): Topic {
  const concerns = (model: unknown): model is InstanceType<Class> => classes.some((each) => model instanceof each);
  return (item) => {
    const model: unknown = item.system;
    if (!concerns(model) || parts.applies?.(model) === false) return null;
    return { ...parts, fields: () => parts.fields?.(model) ?? [], says: () => parts.says?.(model) ?? {} };
  };
}
