import { isCommitted } from "../commit/stamp.ts";
import { SYSTEM_ID } from "../foundry/system.ts";
import { isFallen } from "../table/goods.ts";

function withdrawLeave(actor: Actor.Implementation, userId: string): void {
  if (userId === game.user.id && actor.flags[SYSTEM_ID]?.searchable && !isFallen(actor))
    void actor.update({ flags: { [SYSTEM_ID]: { searchable: false } } });
}

/** The GM's leave to search a creature ends when it gets up, or anyone could rob it the next time that it fell. */
export function watchSearchLeave(): void {
  Hooks.on("updateActor", (actor, _changes, _options, userId) => withdrawLeave(actor, userId));
  // A commit may put one defeat in another's place. Its last write is to the actor.
  Hooks.on("deleteActiveEffect", ({ parent }, options, userId) => {
    if (parent instanceof Actor && !isCommitted(options)) withdrawLeave(parent, userId);
  });
}
