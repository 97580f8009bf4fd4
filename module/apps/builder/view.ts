import { creature } from "../../data/creature.ts";
import { growthOf, growthRules } from "../../data/growth.ts";
import { isPhysical, itemsOf, PowerModel } from "../../data/items/models.ts";
import { formatList, t } from "../../foundry/i18n.ts";
import { attributeName } from "../../foundry/names.ts";
import { ruleset, switches } from "../../foundry/settings.ts";
import { exact, keysOf, sum } from "../../rules/arithmetic.ts";
import { budgetOf, stepsIn, stepsSpent } from "../../rules/budget.ts";
import { SIZE_KEYS, sizeDifference } from "../../rules/size.ts";
import type { Warning } from "../dialogs/prompt.ts";
import { fieldView, named } from "../sheets/fields.ts";
import { itemSentence } from "../sheets/item-sentence.ts";
import { itemDice } from "../sheets/item-summary.ts";
import { ABILITY_TYPES, type Catalogue } from "./catalogue.ts";
import { chosen, conceptScores, copyOn, storedScores } from "./choices.ts";
import { CONCEPTS, KITS } from "./concepts.ts";
import { attributeRows, figuresOf, overLimit, stepsText } from "./numbers.ts";

/** An entry as it would be in this character's hands. Nothing is stored. */
function tried(actor: Actor.Implementation, entry: Item.Implementation): Item.Implementation {
  return new CONFIG.Item.documentClass(entry.toObject(), { parent: actor });
}

/** Null where the GM has turned the budget off. */
function budgetView(actor: Actor.Implementation) {
  if (!growthRules().budget) return null;
  const { total, limit } = budgetOf(ruleset(), growthRules(), growthOf(actor));
  return { total, limit, limitText: stepsText(limit), left: total - stepsSpent(ruleset(), storedScores(actor)) };
}

function conceptStep(actor: Actor.Implementation, catalogue: Catalogue) {
  const concepts = keysOf(CONCEPTS).map((key) => {
    const { img, wishes, abilities } = CONCEPTS[key];
    const scores = conceptScores(actor, key);
    const best = wishes
      ? ruleset()
          .attributes.toSorted((a, b) => scores[b] - scores[a])
          .slice(0, 2)
      : [];
    return {
      key,
      img,
      name: t(`Builder.Concept.${key}.name`),
      hint: t(`Builder.Concept.${key}.hint`),
      best: best.map((name) => `${attributeName(name)} ${stepsText(stepsIn(ruleset(), scores[name]))}`).join(" · "),
      knows: catalogue
        .named(abilities)
        .map(({ name }) => name)
        .join(", "),
      chosen: key === chosen(actor, "concept"),
    };
  });
  return { concepts };
}

function attributeStep(actor: Actor.Implementation) {
  const { height, space } = creature(actor).body;
  return {
    size: fieldView(actor, "size", { choices: named(SIZE_KEYS, "Size") }),
    sizeLine: t(switches().sizeModifiers ? "Builder.sizeLine" : "Builder.sizePlain", { height, space }),
    budget: budgetView(actor),
    attributes: attributeRows(actor),
    typed: true,
  };
}

function kitStep(actor: Actor.Implementation, catalogue: Catalogue) {
  const kits = keysOf(KITS).map((key) => {
    const items = catalogue.named(KITS[key].items).map((entry) => tried(actor, entry));
    const weight = exact(sum(items.map(({ system }) => (isPhysical(system) ? system.weight * system.quantity : 0))));
    const names = items.map((item) => {
      const dice = item.type === "weapon" && itemDice(item)?.value;
      return dice ? `${item.name} (${dice})` : item.name;
    });
    return {
      key,
      img: items[0]?.img ?? CONCEPTS[key].img,
      name: t(`Builder.Kit.${key}`),
      holds: formatList(names),
      rest: items.length > 0 && `${t("Sheet.kg", { weight })} · ${t("Builder.money", { money: KITS[key].money })}`,
      chosen: key === chosen(actor, "kit"),
    };
  });
  return { kits };
}

/** Without case or accents, as people type a search. */
const folded = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

function abilityStep(actor: Actor.Implementation, catalogue: Catalogue, search: string) {
  const words = folded(search).split(/\s+/);
  const rows = catalogue.abilities.map(({ item: entry, source }) => {
    const item = tried(actor, entry);
    const { name, img, type, uuid } = entry;
    const facts = [itemSentence(item), source && `(${source})`].join(" ").trim();
    return { name, img, type, uuid, facts, held: Boolean(copyOn(actor, entry)) };
  });
  const lists = ABILITY_TYPES.map((type) => {
    const [title, all] = [t(`Sheet.List.${type}`), rows.filter((row) => row.type === type)];
    const found = all.filter(({ name, facts }) =>
      words.every((word) => folded(`${name} ${facts} ${title}`).includes(word)),
    );
    return { type, title, rows: found, held: all.filter(({ held }) => held).length };
  });
  return { search, lists: lists.filter((list) => list.rows.length > 0) };
}

export const STEP_VIEWS = { concept: conceptStep, attributes: attributeStep, kit: kitStep, abilities: abilityStep };

function warningsOf(actor: Actor.Implementation): Warning[] {
  const [model, budget, rows] = [creature(actor), budgetView(actor), attributeRows(actor)];
  const { carried, carry } = model.load;
  const left = budget?.left ?? 0;
  const warning = (due: boolean, text: string, rule: Warning["rule"]) => (due ? [{ text, rule }] : []);
  return [
    ...warning(left < 0, t("Builder.overBudget", { points: -left }), "characters"),
    ...warning(left > 0 && left !== budget?.total, t("Builder.unspent", { points: left }), "characters"),
    ...overLimit(rows, budget?.limit ?? Infinity),
    ...rows.flatMap(({ name, steps }) => warning(steps < 0, t("Builder.negative", { name }), "checks")),
    ...warning(sizeDifference(model._source.size, "normal") !== 0, t("Builder.oddSize"), "size"),
    ...warning(carried > carry, t("Builder.heavy", { carried, carry }), "load"),
    ...itemsOf(actor, PowerModel).flatMap(({ cost: { amount, pool }, parent: { name } }) => {
      const { max } = model[pool];
      return warning(amount > max, t("Builder.costly", { name, amount, pool: t(`Pool.${pool}`), max }), "attributes");
    }),
  ];
}

/** What stays in view at every step. */
export function summaryView(actor: Actor.Implementation) {
  return { name: actor._source.name, img: actor.img, figures: figuresOf(actor), warnings: warningsOf(actor) };
}
