import { creature } from "../../../data/creature.ts";
import { MANNERS } from "../../../fight/fight.ts";
import { t } from "../../../foundry/i18n.ts";
import { attributeName, defenceTerm } from "../../../foundry/names.ts";
import { switches } from "../../../foundry/settings.ts";
import { DEFAULT_DEFENCES } from "../../../rules/attack.ts";
import { damageDice } from "../../../rules/damage-dice.ts";
import { SIZE_KEYS, SIZES } from "../../../rules/size.ts";
import { fieldView, named } from "../fields.ts";
import { derivedView } from "../sources.ts";
import type { Panel } from "./panel.ts";

/** One of our pictures has a figure cut from it, and the user's own art stands as it is. Foundry's default has none. */
function figureOf({ img }: Actor.Implementation): string | null {
  if (!img || img === Actor.DEFAULT_ICON) return null;
  return img.replace(/(?<=^systems\/escala\/)(icons|tokens\/\w+)/, "figures");
}

/** The creature beside a human, each as a share of the picture's height. */
function picture(actor: Actor.Implementation, height: number) {
  const human = SIZES.normal.height;
  const tallest = Math.max(height, human);
  return {
    figure: figureOf(actor),
    own: height / tallest,
    human: human / tallest,
    metre: 1 / tallest,
    label: t("Sheet.scale", { height, human }),
  };
}

export const body: Panel = {
  name: "body",
  slot: "side",
  context(actor) {
    const model = creature(actor);
    const { size, height } = model.body;
    const { block } = switches();
    const score = model.score("constitution");
    const defences = DEFAULT_DEFENCES.filter((key) => key !== "block" || block || model._source.defence === key);
    return {
      picture: picture(actor, height),
      size: fieldView(actor, "size", { choices: named(SIZE_KEYS, "Size") }),
      sizeNow: size === model._source.size ? "" : t("Sheet.sizeNow", { size: t(`Size.${size}`) }),
      autoSize: fieldView(actor, "autoSize"),
      lengths: (["height", "space", "stride", "reach"] as const).map((key) => derivedView(actor, key, model.body[key])),
      protection: derivedView(actor, "protection", model.armour),
      block: block && {
        label: t(defenceTerm("block")),
        value: damageDice("unarmed", score),
        hint: t("Source.dice", { attribute: attributeName("constitution"), score }),
      },
      defence: fieldView(actor, "defence", {
        choices: Object.fromEntries(defences.map((key) => [key, t(defenceTerm(key))])),
      }),
      manner:
        actor.type === "npc" &&
        fieldView(actor, "manner", { choices: { "": t("Manner.usual"), ...named([...MANNERS, "never"], "Manner") } }),
    };
  },
};
