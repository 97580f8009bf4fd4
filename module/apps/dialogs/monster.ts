import { creature } from "../../data/creature.ts";
import { scoreOf } from "../../fight/stats.ts";
import { formatSigned, t } from "../../foundry/i18n.ts";
import { attributeName } from "../../foundry/names.ts";
import { ruleset } from "../../foundry/settings.ts";
import { clamp, tableOf } from "../../rules/arithmetic.ts";
import { ATTRIBUTES, modifierOf, POOLS } from "../../rules/attributes.ts";
import { checkFormula } from "../../rules/checks.ts";
import { ladderDice } from "../../rules/damage-dice.ts";
import { diceFormula, plus } from "../../rules/dice.ts";
import {
  MONSTER_ROLES,
  monsterOf,
  MOST_MONSTER_LEVEL,
  type MonsterOrder,
  type MonsterRole,
} from "../../rules/monsters.ts";
import { SIZE_KEYS } from "../../rules/size.ts";
import { recipeAttacks, recipeIdentifier } from "../../table/recipes.ts";
import type { Answers } from "./answers.ts";
import { ask } from "./prompt.ts";

const ICONS: Record<MonsterRole, string> = {
  brute: "systems/escala/icons/punch-blast.svg",
  skirmisher: "systems/escala/icons/claw-slashes.svg",
  archer: "systems/escala/icons/pocket-bow.svg",
  caster: "systems/escala/icons/fire-ray.svg",
};

function attackItem(order: MonsterOrder) {
  const { role, size } = order;
  const { kind, range, type, check, dice, bonus, mana } = monsterOf(order).attack;
  const system = {
    identifier: recipeIdentifier(role),
    range: { key: range },
    attack: { attribute: check },
    damage: { type, attribute: dice, bonus },
    ...(kind === "power" ? { use: "damage", cost: { pool: "mana", amount: mana } } : { size, properties: ["natural"] }),
  };
  return { name: t(`Monster.role.${role}.attack`), type: kind, img: ICONS[role], system };
}

/** Gives an NPC the recipe's numbers, and its attack in the place of one that a recipe gave it before. */
async function makeMonster(actor: Actor.Implementation, order: MonsterOrder): Promise<void> {
  const { scores, maxima, protection, manner } = monsterOf(order);
  const changes: object = {
    system: {
      attributes: tableOf(ATTRIBUTES, (key) => ({ value: scores[key] })),
      ...tableOf(POOLS, (key) => ({ value: maxima[key], max: maxima[key] })),
      level: order.level,
      size: order.size,
      protection,
      manner,
    },
  };
  const old = recipeAttacks(actor).flatMap(({ item }) => item.id ?? []);
  await actor.update(changes);
  await actor.createEmbeddedDocuments("Item", [attackItem(order)]);
  if (old.length > 0) await actor.deleteEmbeddedDocuments("Item", old);
}

function previewOf(order: MonsterOrder) {
  const rules = ruleset();
  const monster = monsterOf(order);
  const { scores, maxima, protection, attack } = monster;
  const dice = plus(ladderDice(attack.kind, scoreOf(rules, monster, attack.dice)), attack.bonus);
  return {
    scores: rules.attributes.map((key) => ({
      name: attributeName(key),
      value: rules.mode === "modifier" ? formatSigned(modifierOf(scores[key])) : scores[key],
    })),
    pools: [
      ...POOLS.map((key) => ({ name: t(`Pool.${key}`), value: maxima[key] })),
      { name: t("Monster.protection"), value: protection },
    ].filter(({ value }) => value > 0),
    attack: {
      ...attackItem(order),
      check: checkFormula({ mode: rules.mode, score: scoreOf(rules, monster, attack.check) }),
      damage: `${diceFormula(dice)} ${t(`DamageType.${attack.type}`)}`,
    },
  };
}

export async function promptMonster(actor: Actor.Implementation): Promise<void> {
  const typed = creature(actor)._source;
  const [before] = recipeAttacks(actor);
  const evaluate = (answers: Answers) => {
    const level = answers.number("level", clamp(typed.level, 0, MOST_MONSTER_LEVEL), {
      min: 0,
      max: MOST_MONSTER_LEVEL,
      integer: true,
    });
    const size = answers.choice("size", SIZE_KEYS, typed.size);
    const role = answers.choice("role", MONSTER_ROLES, before?.role ?? "brute");
    const order = level === null ? null : { level, size, role };
    const options = MONSTER_ROLES.map((key) => ({
      key,
      name: t(`Monster.role.${key}.name`),
      hint: t(`Monster.role.${key}.hint`),
      chosen: key === role,
    }));
    return {
      view: {
        level,
        options,
        size,
        sizes: tableOf(SIZE_KEYS, (key) => t(`Size.${key}`)),
        preview: order && previewOf(order),
      },
      result: order,
      confirm: t("Monster.confirm"),
      status: t(order ? (before ? "Monster.replaces" : "Monster.editable") : "Monster.noLevel"),
    };
  };
  const order = await ask({ title: `${actor.name}: ${t("Monster.title")}`, name: "monster", width: 480, evaluate });
  if (order) await makeMonster(actor, order);
}
