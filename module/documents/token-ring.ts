type Look = { disposition?: number | null; texture?: { src?: string | null } };

const OUR_RING = /(?<=^systems\/escala\/tokens\/)\w+/;

/** Adds to a change of disposition the ring of the new side, where the picture is one of ours. */
function followSide(before: Look, changed: Look | undefined): void {
  if (changed?.disposition === undefined || changed.disposition === before.disposition) return;
  const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
  const side = changed.disposition === FRIENDLY ? "friend" : changed.disposition === HOSTILE ? "foe" : "neutral";
  const src = changed.texture?.src ?? before.texture?.src ?? "";
  if (OUR_RING.test(src)) changed.texture = { ...changed.texture, src: src.replace(OUR_RING, side) };
}

export function watchTokenRings(): void {
  Hooks.on("preUpdateToken", ({ _source }, changed: object) => followSide(_source, changed));
  Hooks.on("preUpdateActor", ({ _source }, changed: object) =>
    followSide(_source.prototypeToken, Reflect.get(changed, "prototypeToken")),
  );
}
