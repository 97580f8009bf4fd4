import { ruleset } from "../foundry/settings.ts";
import { clamp, exact, isOneOf, sum } from "../rules/arithmetic.ts";
import {
  ATTRIBUTES,
  MAX_SCORE,
  MIN_SCORE,
  POOL_BASE,
  poolMaximum,
  POOLS,
  type Attribute,
  type Pool,
  type PoolKey,
} from "../rules/attributes.ts";
import { loadLimits, type LoadKind } from "../rules/load.ts";
import { stride, type Ease } from "../rules/movement.ts";
import { shownAttribute, type Role } from "../rules/rulesets.ts";
import { shiftSize, SIZE_KEYS, SIZES, type Size, type Sized } from "../rules/size.ts";
import { BOOST, POOL_BOOSTS } from "../rules/vitals.ts";
import { creatureSchema, type CreatureSchema } from "./creature-schema.ts";
import { Derivation, typedOr, type Term } from "./derivation.ts";
import { GearModel, isPhysical, TraitModel } from "./items/models.ts";

/** A creature's size and lengths in metres, after effects and whatever is typed on its sheet. */
export interface Body extends Sized {
  space: number;
  height: number;
  stride: number;
  reach: number;
}

export class CreatureModel extends foundry.abstract.TypeDataModel<CreatureSchema, Actor.Implementation> {
  declare life: Pool;
  declare energy: Pool;
  declare mana: Pool;
  declare body: Body;
  declare load: Record<LoadKind | "carried", number>;
  /** Taken off every blow: the creature's own protection and its armour. */
  declare armour: number;
  declare eases: Set<Ease>;
  /** Where each derived number comes from, by its path below `system`. */
  declare sources: Record<string, Term[]>;

  /** The score that a rule or item gets when it names an attribute, which the ruleset may hide behind another. */
  score(attribute: Attribute): number {
    return this.attributes[shownAttribute(ruleset(), attribute)].value;
  }

  scoreFor(role: Role): number {
    return this.score(ruleset().roles[role]);
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    const derivation = new Derivation(this.parent.appliedEffects);
    this.sources = derivation.sources;
    for (const key of ATTRIBUTES) {
      const attribute = this.attributes[key];
      derivation.derive(`attributes.${key}.value`, [{ id: "typed", value: this._source.attributes[key].value }]);
      attribute.value = clamp(Math.floor(attribute.value) || 0, MIN_SCORE, MAX_SCORE);
    }
    for (const key of POOLS) this.preparePool(key, derivation);
    this.prepareBody(derivation);
    this.prepareBelongings(derivation);
  }

  // Not `#private`: Foundry prepares a model inside its base constructor, before such members exist.
  private preparePool(key: PoolKey, derivation: Derivation): void {
    const attribute = ruleset().roles[key];
    const byRule = [
      { id: "base", value: POOL_BASE },
      { id: "attribute", attribute, value: poolMaximum(this.score(attribute)) - POOL_BASE },
    ];
    const bought = { id: POOL_BOOSTS[key], value: this[POOL_BOOSTS[key]] * BOOST };
    const typed = this._source[key].max;
    const max = derivation.derive(`${key}.max`, [...typedOr(typed, byRule), bought]);
    const pool = this[key];
    pool.max = Math.max(Math.floor(max), key === "life" || typed === null ? 1 : 0);
    pool.value = clamp(Math.floor(pool.value) || 0, 0, pool.max);
  }

  private prepareBody(derivation: Derivation): void {
    const { baseStride, roles, switches } = ruleset();
    const chosen: Size = isOneOf(SIZE_KEYS, this.size) ? this.size : this._source.size;
    const size = shiftSize(chosen, Math.trunc(this.sizeShift) || 0, { sevenSteps: switches.sevenSizeSteps });
    const length = (
      key: "space" | "height" | "stride" | "reach",
      byRule: Term[] = [{ id: "size", value: SIZES[size][key] }],
    ) => Math.max(0, derivation.derive(key, typedOr(this._source[key], byRule)));

    const ownStride = stride({ size, score: 0, base: baseStride });
    const strideTerms = [
      { id: baseStride === null ? "size" : "base", value: ownStride },
      { id: "attribute", attribute: roles.stride, value: stride({ size, score: this.scoreFor("stride"), base: 0 }) },
    ];
    this.body = {
      size,
      sizeBonus: this.sizeBonus,
      space: length("space"),
      height: length("height"),
      reach: length("reach"),
      stride: length("stride", strideTerms),
    };
    if (this.parent.statuses.has("grappled")) {
      this.body.stride = 0;
      this.sources.stride?.push({ id: "grappled", value: 0, operation: "override" });
    }
  }

  private prepareBelongings(derivation: Derivation): void {
    const items = this.parent.items.contents;
    const models = items.map((item) => item.system);
    const carried = sum(models.filter(isPhysical).map(({ weight, quantity }) => weight * quantity));
    this.load = { ...loadLimits(this.score("strength")), carried: exact(carried) };
    this.eases = new Set(models.flatMap((model) => (model instanceof TraitModel ? [...model.eases] : [])));
    const worn = items.flatMap(({ name, system }) =>
      system instanceof GearModel && system.inUse ? [{ id: "item", label: name, value: system.protection }] : [],
    );
    const armour = derivation.derive("protection", [{ id: "typed", value: this._source.protection }, ...worn]);
    this.armour = Math.max(0, Math.floor(armour));
  }
}

export class CharacterModel extends CreatureModel {
  static override defineSchema(): CreatureSchema {
    return creatureSchema("ask");
  }
}

export class NpcModel extends CreatureModel {
  static override defineSchema(): CreatureSchema {
    return creatureSchema("best");
  }
}

/** An actor's model. Modules can add actor types of their own, which have none: see `isCreature`. */
export function creature(actor: Actor.Implementation): CreatureModel {
  if (actor.system instanceof CreatureModel) return actor.system;
  throw new TypeError(`${actor.uuid} is neither a character nor an NPC`);
}

/** An unsaved copy of an actor, as an update would leave it. */
export function afterUpdate(actor: Actor.Implementation, changes: object): Actor.Implementation {
  return actor.clone({ name: actor.name, type: actor.type, ...foundry.utils.expandObject(changes) }, { keepId: true });
}

export function isCreature(actor: Actor.Implementation | null | undefined): actor is Actor.Implementation {
  return actor?.system instanceof CreatureModel;
}
