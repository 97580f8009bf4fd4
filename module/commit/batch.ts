import type { Write } from "./write.ts";

export interface ActorUpdate {
  actor: Actor.Implementation;
  system: object;
}

/** Up to this many unlinked tokens of a scene are written as actors, side by side. More go in one write. */
const FEW_TOKENS = 6;

/**
 * Foundry can batch unlinked tokens only as tokens, and then calls no hook of their actors. Modules veto and follow
 * changes there, so those hooks are called here, each with options of its own.
 */
async function updateCrowd(scene: Scene.Implementation, crowd: ActorUpdate[], options: object): Promise<unknown> {
  const hooks: { call(hook: string, ...parameters: unknown[]): boolean } = Hooks;
  const escalaCrowd: Record<string, object> = {};
  const updates: object[] = [];
  for (const { actor, system } of crowd) {
    const [id, delta, own] = [actor.token?.id ?? "", { system }, { ...options }];
    if (!hooks.call("preUpdateActor", actor, delta, own, game.user.id)) continue;
    escalaCrowd[id] = own;
    updates.push({ _id: id, delta });
  }
  const batch: object = { escalaCrowd };
  return scene.updateEmbeddedDocuments("Token", updates, batch);
}

export function watchCrowds(): void {
  const hooks: { callAll(hook: string, ...parameters: unknown[]): unknown } = Hooks;
  Hooks.on("updateToken", ({ id, actor }, { delta }, options, userId) => {
    const own = foundry.utils.getProperty(options, `escalaCrowd.${id}`);
    if (own && actor && delta) hooks.callAll("updateActor", actor, delta, own, userId);
  });
}

/** The writes that store these updates: one for the world's actors, and one for each scene's crowd. */
export function batches(updates: ActorUpdate[]): Write[] {
  const sceneOf = ({ actor }: ActorUpdate) => actor.token?.parent ?? null;
  return [...new Set(updates.map(sceneOf))].flatMap((scene): Write | Write[] => {
    const group = updates.filter((update) => sceneOf(update) === scene);
    if (scene && group.length > FEW_TOKENS) return (options) => updateCrowd(scene, group, options);
    if (scene)
      return group.map(
        ({ actor, system }): Write =>
          (options) =>
            actor.update({ system }, { ...options }),
      );
    const changes = group.map(({ actor, system }) => ({ _id: actor.id, system }));
    return (options) => CONFIG.Actor.documentClass.updateDocuments(changes, { ...options });
  });
}
