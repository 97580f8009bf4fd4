import { conditionEffects, conditionsOf, enchantmentOf, timedEffects } from "../data/conditions.ts";
import { creature, isCreature } from "../data/creature.ts";
import { rowsOf } from "../data/items/likeness.ts";
import { GearModel, isPhysical, WeaponModel } from "../data/items/models.ts";
import { vitalsAt } from "../data/vitals.ts";
import { attemptOf } from "../fight/checks.ts";
import type { Effect } from "../fight/effects.ts";
import type { Belonging, Fighter } from "../fight/fighter.ts";
import { Play, type PreparedCheck, type Stage } from "../fight/play.ts";
import type { Sheet, Stats } from "../fight/stats.ts";
import { effectChanges } from "../foundry/effects.ts";
import { actorOf, momentOf } from "../foundry/lookup.ts";
import { inOneReading } from "../foundry/reading.ts";
import { ruleset } from "../foundry/settings.ts";
import type { Outlook } from "../foundry/whereabouts.ts";
import { keysOf, tableOf } from "../rules/arithmetic.ts";
import { ATTRIBUTES, POOLS } from "../rules/attributes.ts";
import type { Ruleset } from "../rules/rulesets.ts";
import { BARE_MEANS, isUsable, readMeans } from "./means.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      /** Listeners may add to the check's modifiers. */
      "escala.prepareCheck": (check: PreparedCheck & { actor: Actor.Implementation }) => void;
    }
  }
}

/** Read from the prepared actor, so that whatever modules did to it counts. */
export function statsOf(actor: Actor.Implementation): Stats {
  const model = creature(actor);
  return {
    scores: tableOf(ATTRIBUTES, (key) => model.attributes[key].value),
    maxima: tableOf(POOLS, (key) => model[key].max),
    body: { ...model.body, sizeBonus: { ...model.body.sizeBonus }, stride: model.body.stride || model.freeStride },
    bonuses: { ...model.bonuses },
    armour: model.armour,
    nature: { against: { ...model.against }, immunities: [...model.immunities], noVitals: model.noVitals },
  };
}

function sheetOf(actor: Actor.Implementation): Sheet {
  const source = creature(actor)._source;
  const { attributes, size, sizeShift, sizeBonus, bonuses, space, height, stride, reach, protection } = source;
  const typed = { attributes, size, sizeShift, sizeBonus, bonuses, space, height, stride, reach, protection };
  const { against, immunities, noVitals } = source;
  const maxima = tableOf(POOLS, (key) => ({ max: source[key].max }));
  return foundry.utils.deepClone({ ...typed, against, immunities, noVitals, ...maxima });
}

function belongingOf(model: WeaponModel | GearModel): Belonging {
  const { quantity, equipped, broken, parent } = model;
  const { protection = 0, blockBonus = 0 } = model instanceof GearModel ? model : {};
  const natural = model instanceof WeaponModel && model.properties.has("natural");
  const id = parent.id ?? "";
  const firstRow = rowsOf(parent)[0]?.id ?? id;
  const copyOf = firstRow === id ? "" : firstRow;
  return { id, name: parent.name, quantity, equipped, broken, natural, protection, blockBonus, copyOf };
}

/** Those that are a condition and nothing else are among the vitals. */
function effectsOf(actor: Actor.Implementation): Effect[] {
  const conditions = keysOf(conditionsOf(actor)).flatMap((key) => conditionEffects(actor, key));
  const timed = timedEffects(actor);
  return actor.appliedEffects
    .filter((effect) => timed.includes(effect) || !conditions.includes(effect))
    .map((effect) => ({
      ...enchantmentOf(effect),
      id: effect.id ?? "",
      changes: effectChanges(effect),
      ...(!timed.includes(effect) && { rounds: null }),
      ...(effect.parent instanceof Item && { id: effect.uuid, item: effect.parent.id ?? "" }),
    }));
}

/** An actor as the engine sees it now. */
export function fighterOf(actor: Actor.Implementation, outlook?: Outlook): Fighter {
  const { defence, eases } = creature(actor);
  const models = actor.items.contents.toSorted((a, b) => a.sort - b.sort).map(({ system }): unknown => system);
  return inOneReading(() => ({
    id: actor.uuid,
    name: actor.name,
    side: actor.type === "character" ? "character" : "npc",
    defence,
    sheet: sheetOf(actor),
    stats: statsOf(actor),
    eases: [...eases],
    means: [...models.filter(isUsable).map(readMeans), ...BARE_MEANS],
    stock: models.filter(isPhysical).map(belongingOf),
    effects: effectsOf(actor),
    hooked: {},
    vitals: vitalsAt(actor, momentOf(actor, outlook)),
  }));
}

export interface LiveOptions extends Omit<Stage, "fighter" | "prepareCheck"> {
  /** Actors that their UUID may not find, such as those of a compendium. */
  actors?: (Actor.Implementation | null)[];
  rules?: Ruleset;
  /** Says which fight each actor is read in. Without it, that is as this user sees the table. */
  outlook?: Outlook;
  /** Gives a fighter other than it is now. */
  recast?: (fighter: Fighter) => Fighter;
}

/** A play on the world's actors, each read when a step first names it. It writes nothing. */
export function livePlay({ actors = [], rules = ruleset(), outlook, recast, ...listeners }: LiveOptions = {}): Play {
  const find = (id: string) => actors.find((actor) => actor?.uuid === id) ?? actorOf(id);
  return new Play(rules, {
    ...listeners,
    fighter(id) {
      const actor = find(id);
      const fighter = isCreature(actor) ? fighterOf(actor, outlook) : null;
      return fighter && recast ? recast(fighter) : fighter;
    },
    prepareCheck(id, check) {
      const actor = find(id);
      if (!actor) return check;
      const open = { ...check, actor };
      Hooks.callAll("escala.prepareCheck", open);
      return { attribute: open.attribute, modifiers: open.modifiers, everyday: open.everyday };
    },
  });
}

/** A fighter that can leave the game, for a simulation: it carries what modules add to each of its checks. */
export function snapshotOf(actor: Actor.Implementation): Fighter {
  const play = livePlay({ actors: [actor] });
  const fighter = play.fighter(actor.uuid);
  const alone = Play.of(play.ruleset, [fighter]);
  const hooked = tableOf(play.ruleset.attributes, (attribute) => {
    const own = attemptOf(alone, fighter, attribute).modifiers;
    return attemptOf(play, fighter, attribute).modifiers.filter(({ id }) => own.every((other) => other.id !== id));
  });
  return { ...fighter, hooked };
}
