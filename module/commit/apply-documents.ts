import type { Change, DocumentChange } from "../data/cards/record.ts";
import { boardOf } from "../data/combat.ts";
import { enchantmentOf, enchantmentSource } from "../data/conditions.ts";
import { isPhysical } from "../data/items/models.ts";
import { tokenOf } from "../foundry/lookup.ts";
import { SYSTEM_ID } from "../foundry/system.ts";
import { placeAt } from "../foundry/tokens.ts";
import { STARTING_BAND } from "../rules/bands.ts";
import { invert, same } from "../rules/changes.ts";

/** Marks the committer's own writes, which need no second look from the documents that they change. */
export const COMMITTED: object = { escalaCommitted: true };

export function isCommitted(options: object): boolean {
  return "escalaCommitted" in options;
}

function physical(actor: Actor.Implementation, id: string) {
  const model = actor.items.get(id)?.system;
  return isPhysical(model) ? model : null;
}

function bandOf({ combat, pair }: { combat: string; pair: string }): number | undefined {
  const board = boardOf(game.combats.get(combat));
  return board ? (board.bands[pair] ?? STARTING_BAND) : undefined;
}

function elevationOf(actor: Actor.Implementation, uuid: string): number | undefined {
  const token = tokenOf(uuid);
  return token?.actor === actor ? token._source.elevation : undefined;
}

/** Makes a change only if things still stand as it found them, so making it twice is harmless. */
export async function applyDocumentChange(actor: Actor.Implementation, change: DocumentChange): Promise<unknown> {
  const options = { ...COMMITTED };
  switch (change.kind) {
    case "quantity":
    case "broken": {
      const model = physical(actor, change.item);
      return (
        model?.[change.kind] === change.from && model.parent.update({ system: { [change.kind]: change.to } }, options)
      );
    }
    case "possession": {
      const held = actor.items.get(change.item);
      if (!change.to) return held?.delete(options);
      return (
        held ??
        actor.createEmbeddedDocuments("Item", [{ ...structuredClone(change.to), _id: change.item }], {
          ...options,
          keepId: true,
        })
      );
    }
    case "effect": {
      const effect = actor.effects.get(change.effect);
      if (!change.to) return effect?.delete(options);
      if (effect) return effect.update({ flags: { [SYSTEM_ID]: { rounds: change.to.rounds } } }, options);
      return actor.createEmbeddedDocuments("ActiveEffect", [enchantmentSource(change.effect, change.to)], {
        ...options,
        keepId: true,
      });
    }
    case "elevation": {
      const token = tokenOf(change.token);
      return (
        token && elevationOf(actor, change.token) === change.from && placeAt(token, { elevation: change.to }, options)
      );
    }
    case "time":
      return game.time.worldTime === change.from && game.time.advance(change.to - change.from);
    case "band":
    case "ticked":
      // Stored with the other bands, and with the actor's pools.
      return null;
  }
}

/** A whole row of the range board is one write. */
export async function applyBands(changes: Change[]): Promise<void> {
  const due = changes.filter((change) => change.kind === "band").filter((change) => bandOf(change) === change.from);
  for (const id of new Set(due.map(({ combat }) => combat))) {
    const bands = Object.fromEntries(due.filter(({ combat }) => combat === id).map(({ pair, to }) => [pair, to]));
    const update: object = { system: { bands } };
    await game.combats.get(id)?.update(update, { ...COMMITTED });
  }
}

/** What takes a change back from where things stand now; null where there is nothing left to take back. */
export function reversal(actor: Actor.Implementation, change: DocumentChange): DocumentChange | null {
  const shifted = <Shift extends DocumentChange & { from: number; to: number }>(
    shift: Shift,
    now: number | undefined,
    floor = -Infinity,
  ) => (now === undefined ? null : { ...shift, from: now, to: Math.max(floor, now + shift.from - shift.to) });
  switch (change.kind) {
    case "quantity":
      return shifted(change, physical(actor, change.item)?.quantity, 0);
    case "elevation":
      return elevationOf(actor, change.token) === change.to ? invert(change) : null;
    case "time":
      return shifted(change, game.time.worldTime);
    case "band":
      return bandOf(change) === change.to ? invert(change) : null;
    case "effect": {
      const effect = actor.effects.get(change.effect);
      // An effect that was only renewed, and has run out since, stays ended.
      return change.from && change.to && !(effect && same(enchantmentOf(effect).changes, change.to.changes))
        ? null
        : invert(change);
    }
    case "ticked":
      return null;
    default:
      return invert(change);
  }
}
