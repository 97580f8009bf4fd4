import type { Data } from "../../shared/objects.ts";
import { CONST } from "../const.ts";
import { DataModel } from "../data/data-model.ts";
import { type DataSchema, FilePathField, ObjectField, SchemaField, StringField } from "../data/fields.ts";
import { game } from "../game.ts";
import { isV14 } from "../strict.ts";
import { flag, number, optionalText, text, unused } from "./schema.ts";

export interface Texture {
  src: string;
  scaleX: number;
  scaleY: number;
}

/** What a placed token and an actor's prototype share. */
export function tokenFields(): DataSchema {
  const extent = () => number(1, { positive: true, step: isV14() ? undefined : 0.5 });
  const display = () => number(0, { choices: Object.values(CONST.TOKEN_DISPLAY_MODES) });
  const bar = (initial: () => string | undefined) =>
    new SchemaField({
      attribute: new StringField({ required: true, nullable: true, blank: false, initial: () => initial() ?? null }),
    });
  return {
    name: text(),
    displayName: display(),
    actorLink: flag(),
    width: extent(),
    height: extent(),
    ...(isV14() ? { depth: number(1, { min: 0 }) } : {}),
    texture: new SchemaField({
      src: new FilePathField({ categories: ["IMAGE", "VIDEO"], initial: CONST.DEFAULT_TOKEN }),
      scaleX: number(1),
      scaleY: number(1),
      ...unused("anchorX", "anchorY", "offsetX", "offsetY", "fit", "rotation", "tint", "alphaThreshold"),
    }),
    lockRotation: flag(),
    rotation: number(0),
    alpha: number(1, { min: 0, max: 1 }),
    disposition: number(CONST.TOKEN_DISPOSITIONS.HOSTILE, { choices: Object.values(CONST.TOKEN_DISPOSITIONS) }),
    displayBars: display(),
    bar1: bar(() => game.system.primaryTokenAttribute),
    bar2: bar(() => game.system.secondaryTokenAttribute),
    sight: new SchemaField({
      enabled: flag(),
      ...unused("range", "angle", "visionMode", "color", "attenuation", "brightness", "saturation", "contrast"),
    }),
    movementAction: optionalText(),
    flags: new ObjectField(),
    ...unused("light", "detectionModes", "occludable", "ring", "turnMarker"),
  };
}

export class PrototypeToken extends DataModel {
  declare name: string;
  declare actorLink: boolean;
  declare randomImg: boolean;
  declare width: number;
  declare height: number;
  declare texture: Texture;

  static override defineSchema(): DataSchema {
    return { ...tokenFields(), randomImg: flag(), appendNumber: flag(), prependAdjective: flag() };
  }

  get actor(): DataModel | null {
    return this.parent;
  }

  update(changes: Data, options?: Data): Promise<unknown> {
    const actor = this.parent as DataModel & { update(changes: Data, options?: Data): Promise<unknown> };
    return actor.update({ prototypeToken: changes }, options);
  }
}
