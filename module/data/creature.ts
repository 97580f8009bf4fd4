import { Derivation, type Term } from "../fight/derivation.ts";
import { deriveStats, strideWhile, type Body } from "../fight/stats.ts";
import { effectChanges } from "../foundry/effects.ts";
import { ruleset } from "../foundry/settings.ts";
import { clamp, exact, sum } from "../rules/arithmetic.ts";
import { ATTRIBUTES, POOLS, type Attribute, type Pool } from "../rules/attributes.ts";
import { loadLimits, type LoadKind } from "../rules/load.ts";
import type { Ease } from "../rules/movement.ts";
import { heldIn } from "../rules/remainder.ts";
import { shownAttribute, type Role } from "../rules/rulesets.ts";
import { creatureSchema, type CreatureSchema } from "./creature-schema.ts";
import { GearModel, isPhysical, TraitModel } from "./items/models.ts";

export class CreatureModel extends foundry.abstract.TypeDataModel<CreatureSchema, Actor.Implementation> {
  static override LOCALIZATION_PREFIXES = ["ESCALA.Creature"];

  declare life: Pool;
  declare energy: Pool;
  declare mana: Pool;
  declare body: Body;
  /** Its stride when nobody holds it. */
  declare freeStride: number;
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

  /** Foundry applies effects before derived data, so those aimed at a derived number are applied again, on top of it. */
  override prepareDerivedData(): void {
    super.prepareDerivedData();
    const { appliedEffects, items, statuses } = this.parent;
    const derivation = new Derivation(
      appliedEffects.map((effect) => ({
        name: effect.name,
        changes: effectChanges(effect).filter(({ late }) => !late),
      })),
    );
    const worn = items.contents.flatMap(({ name, system }) =>
      system instanceof GearModel && system.inUse ? [{ name, protection: system.protection }] : [],
    );
    const stats = deriveStats(ruleset(), { sheet: this._source, bought: this, worn }, derivation, this);
    for (const key of ATTRIBUTES) this.attributes[key].value = stats.scores[key];
    for (const key of POOLS) {
      this[key].max = stats.maxima[key];
      const stored = { value: Math.floor(this[key].value) || 0, remainder: this._source.remainders[key] };
      this[key].value = clamp(heldIn(ruleset(), key, stored), 0, stats.maxima[key]);
    }
    this.armour = stats.armour;
    Object.assign(this.against, stats.nature.against);
    this.immunities = new Set(stats.nature.immunities);
    this.noVitals = stats.nature.noVitals;
    this.freeStride = stats.body.stride;
    this.body = { ...stats.body, stride: strideWhile(statuses.has("grappled"), stats) };
    this.sources = derivation.sources;
    if (statuses.has("grappled")) this.sources.stride?.push({ id: "grappled", value: 0, operation: "override" });

    const models = items.contents.map((item) => item.system);
    const carried = sum(models.filter(isPhysical).map(({ weight, quantity }) => weight * quantity));
    this.load = { ...loadLimits(this.score("strength")), carried: exact(carried) };
    this.eases = new Set(models.flatMap((model) => (model instanceof TraitModel ? [...model.eases] : [])));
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
