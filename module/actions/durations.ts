import { becomeCommitter } from "../commit/inbox.ts";
import * as read from "../commit/readers.ts";
import { procedure } from "../commit/requests.ts";
import { effectFlags, enchantmentOf } from "../data/conditions.ts";
import { isCreature } from "../data/creature.ts";

type Effect = ActiveEffect.Implementation;

function byTheClock(actor: Actor.Implementation): Effect[] {
  return actor.effects.filter((effect) => typeof effectFlags(effect).until === "number");
}

function runOut(actor: Actor.Implementation): Effect[] {
  return byTheClock(actor).filter((effect) => Number(effectFlags(effect).until) <= game.time.worldTime);
}

const expire = procedure(
  "expire",
  { actor: read.gmActor },
  {
    run({ actor }, draft) {
      const over = runOut(actor);
      if (over.length > 0) draft.tell(actor, { title: { key: "Duration.over" }, rule: "conditions" });
      for (const effect of over)
        draft.change(
          actor,
          { kind: "effect", effect: effect.id ?? "", from: enchantmentOf(effect), to: null },
          { lasting: true },
        );
    },
  },
);

/** Every actor, but for the unlinked tokens that have no effects of their own. */
function bearers(): Actor.Implementation[] {
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
  const own = tokens.filter(({ actorLink, _source }) => !actorLink && _source.delta?.effects?.length);
  return [...game.actors, ...own.map(({ actor }) => actor)].filter(isCreature);
}

async function onTimePassed(): Promise<void> {
  const timed = bearers().filter((actor) => byTheClock(actor).length > 0);
  // Their sheets show the time that is left.
  for (const actor of timed) actor.render();
  const due = timed.filter((actor) => runOut(actor).length > 0);
  if (game.user.isGM && due.length > 0 && (await becomeCommitter())) for (const actor of due) await expire({ actor });
}

export function watchWorldTime(): void {
  Hooks.on("updateWorldTime", () => void onTimePassed());
  Hooks.on("escala.leaseTaken", () => void onTimePassed());
}
