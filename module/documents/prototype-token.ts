import { withRing } from "./token-ring.ts";

export function tokenDefaults(type: string): object {
  const { HOVER, OWNER_HOVER, OWNER } = CONST.TOKEN_DISPLAY_MODES;
  const { FRIENDLY, NEUTRAL } = CONST.TOKEN_DISPOSITIONS;
  const bars = (first: string | null, second: string | null) => ({
    bar1: { attribute: first },
    bar2: { attribute: second },
  });
  if (type === "trove") return { displayName: HOVER, actorLink: true, disposition: NEUTRAL, ...bars(null, null) };
  return {
    displayName: OWNER_HOVER,
    displayBars: OWNER,
    ...bars("life", "energy"),
    ...(type === "character" && { actorLink: true, disposition: FRIENDLY, sight: { enabled: true } }),
  };
}

/** A creature without a picture still has a ring that tells its side. */
export function plainToken(type: string | undefined, disposition?: number | null): string {
  const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
  return withRing("systems/escala/tokens/foe/cowled.svg", disposition ?? (type === "character" ? FRIENDLY : HOSTILE));
}

export function hasPlainToken({ type, _source: { prototypeToken } }: Actor.Implementation): boolean {
  return (
    withRing(prototypeToken.texture.src ?? "", prototypeToken.disposition) ===
    plainToken(type, prototypeToken.disposition)
  );
}

/** A token that has no name or picture of its own takes its actor's new ones. */
export function followActor(actor: Actor.Implementation, changed: Actor.UpdateData): void {
  if (actor.isToken) return;
  const follow = (path: string, value: unknown) => {
    if (value && !foundry.utils.hasProperty(changed, path)) foundry.utils.setProperty(changed, path, value);
  };
  if (actor._source.prototypeToken.name === actor._source.name) follow("prototypeToken.name", changed.name);
  if (hasPlainToken(actor) && changed.img !== actor._source.img) follow("prototypeToken.texture.src", changed.img);
}
