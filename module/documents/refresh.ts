/** Derived numbers depend on the ruleset, so a change to it prepares every actor again, unlinked tokens' too. */
export function refreshActors(): void {
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents.filter((token) => !token.actorLink));
  for (const actor of [...game.actors, ...tokens.flatMap((token) => token.actor ?? [])]) actor.reset();
  for (const app of foundry.applications.instances.values()) {
    if (
      app.rendered &&
      app.hasFrame &&
      app.options.classes.includes("escala") &&
      !app.options.classes.includes("escala-prompt")
    )
      void app.render();
  }
  void ui.combat?.render();
}
