type Look = { disposition?: number | null; texture?: { src?: string | null } };

/** A host such as The Forge moves the system's pictures to an address of its own, with a folder more. */
const OUR_RING = /(?<=(?:^|\/)systems\/escala\/(?:[^/]+\/)?tokens\/)(?:friend|foe|neutral)(?=\/)/;

/** The picture with the ring of a disposition, if it is one of ours. */
export function withRing(src: string, disposition: number | null): string {
  const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
  return src.replace(OUR_RING, disposition === FRIENDLY ? "friend" : disposition === HOSTILE ? "foe" : "neutral");
}

/** Adds to a change of disposition the ring of the new side, where the picture is one of ours. */
function followSide(before: Look, changed: Look | undefined): void {
  if (changed?.disposition === undefined || changed.disposition === before.disposition) return;
  const src = changed.texture?.src ?? before.texture?.src ?? "";
  if (OUR_RING.test(src)) changed.texture = { ...changed.texture, src: withRing(src, changed.disposition) };
}

export function watchTokenRings(): void {
  Hooks.on("preUpdateToken", ({ _source }, changed: object) => followSide(_source, changed));
  Hooks.on("preUpdateActor", ({ _source }, changed: object) =>
    followSide(_source.prototypeToken, Reflect.get(changed, "prototypeToken")),
  );
}
