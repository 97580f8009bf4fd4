import type { Change, DocumentChange } from "../data/cards/record.ts";
import { boardOf } from "../data/combat.ts";
import { effectFlags, enchantmentOf, enchantmentSource } from "../data/conditions.ts";
import { grownValue, growthUpdate } from "../data/growth.ts";
import { isPhysical } from "../data/items/models.ts";
import { roundsLeft } from "../data/stopwatch.ts";
import type { Point } from "../fight/field/geometry.ts";
import { levelOf, levelsOf } from "../foundry/levels.ts";
import { tokenOf } from "../foundry/lookup.ts";
import { SYSTEM_ID } from "../foundry/system.ts";
import { cornerOf, placeAt } from "../foundry/tokens.ts";
import { same } from "../rules/changes.ts";
import type { Write } from "./write.ts";

export function physical(actor: Actor.Implementation, id: string) {
  const model = actor.items.get(id)?.system;
  return isPhysical(model) ? model : null;
}

export function bandOf({ combat, pair }: { combat: string; pair: string }): number | undefined {
  const [a = "", b = ""] = pair.split("_");
  return boardOf(game.combats.get(combat))?.band(a, b);
}

export function elevationOf(actor: Actor.Implementation, uuid: string): number | undefined {
  const token = tokenOf(uuid);
  return token?.actor === actor ? token._source.elevation : undefined;
}

export function positionOf(actor: Actor.Implementation, uuid: string): Point | undefined {
  const token = tokenOf(uuid);
  return token?.actor === actor ? cornerOf(token) : undefined;
}

export function levelNow(actor: Actor.Implementation, uuid: string): string | undefined {
  const token = tokenOf(uuid);
  return token?.actor === actor && token ? levelOf(token) : undefined;
}

/** The write that makes a change; none unless things still stand as it found them, so making it twice is harmless. */
export function writeFor(actor: Actor.Implementation, change: DocumentChange): Write | null {
  switch (change.kind) {
    case "quantity":
    case "broken": {
      const model = physical(actor, change.item);
      if (model?.[change.kind] !== change.from || change.from === change.to) return null;
      return (options) => model.parent.update({ system: { [change.kind]: change.to } }, options);
    }
    case "possession": {
      const held = actor.items.get(change.item);
      if (!change.to) return held ? (options) => held.delete(options) : null;
      const source = { ...structuredClone(change.to), _id: change.item };
      return held ? null : (options) => actor.createEmbeddedDocuments("Item", [source], { ...options, keepId: true });
    }
    case "effect": {
      const { to } = change;
      const effect = actor.effects.get(change.effect);
      if (!to) return effect ? (options) => effect.delete(options) : null;
      if (effect && enchantmentOf(effect).rounds === to.rounds) return null;
      if (effect) return (options) => effect.update({ flags: { [SYSTEM_ID]: { rounds: to.rounds } } }, options);
      const source = enchantmentSource(change.effect, to);
      return (options) => actor.createEmbeddedDocuments("ActiveEffect", [source], { ...options, keepId: true });
    }
    case "elevation": {
      const token = tokenOf(change.token);
      if (!token || elevationOf(actor, change.token) !== change.from || change.from === change.to) return null;
      return (options) => placeAt(token, { elevation: change.to }, options);
    }
    case "level": {
      const token = tokenOf(change.token);
      const exists = token && levelsOf(token.parent).some(({ id }) => id === change.to);
      if (!exists || levelNow(actor, change.token) !== change.from || change.from === change.to) return null;
      return (options) => placeAt(token, { level: change.to }, options);
    }
    case "position": {
      const token = tokenOf(change.token);
      if (!token || !same(positionOf(actor, change.token), change.from) || same(change.from, change.to)) return null;
      return (options) => placeAt(token, { x: change.to.x, y: change.to.y }, options);
    }
    case "growth":
      if (grownValue(actor, change.key) !== change.from || change.from === change.to) return null;
      return (options) => actor.update(growthUpdate(actor, change), options);
    case "time":
      // A calendar module's clock may have run on a little since.
      if (Math.abs(game.time.worldTime - change.from) * 2 >= Math.abs(change.to - change.from)) return null;
      return (options) => game.time.advance(change.to - change.from, options);
    case "band":
    case "ticked":
      // Stored with the other bands, and with the actor's pools.
      return null;
  }
}

/** An effect that was stored as it was given has fewer rounds left once the clock runs on, and was not refused for that. */
export function hasAged(actor: Actor.Implementation, change: Change): boolean {
  if (change.kind !== "effect" || typeof change.to?.rounds !== "number") return false;
  const effect = actor.effects.get(change.effect);
  return (
    effect !== undefined && effectFlags(effect).rounds === change.to.rounds && roundsLeft(effect) !== change.to.rounds
  );
}

export function isDueBand(change: Change): change is Extract<Change, { kind: "band" }> {
  return change.kind === "band" && change.from !== change.to && bandOf(change) === change.from;
}

/** A whole row of the range board is one write. */
export function writeForBands(changes: Change[]): Write | null {
  const due = changes.filter(isDueBand);
  if (due.length === 0) return null;
  return async (options) => {
    for (const id of new Set(due.map(({ combat }) => combat))) {
      const bands = Object.fromEntries(due.filter(({ combat }) => combat === id).map(({ pair, to }) => [pair, to]));
      const update: object = { system: { bands } };
      await game.combats.get(id)?.update(update, { ...options });
    }
  };
}
