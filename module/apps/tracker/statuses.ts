/** Each creature's drawn strips. They are kept until it or the combat changes, so that a blow costs the same in a fight of any size. */
let statuses = new WeakMap<Actor.Implementation, Map<string, Promise<string>>>();

export function forgetStatus(actor: Actor.Implementation): void {
  statuses.delete(actor);
}

export function forgetStatuses(): void {
  statuses = new WeakMap();
}

export function keptStatus(actor: Actor.Implementation, key: string, draw: () => Promise<string>): Promise<string> {
  const kept = statuses.get(actor) ?? new Map<string, Promise<string>>();
  const html = kept.get(key) ?? draw();
  statuses.set(actor, kept.set(key, html));
  return html;
}
