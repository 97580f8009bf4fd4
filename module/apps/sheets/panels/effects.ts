import { conditionEffects, conditionIn, conditionsOf } from "../../../data/conditions.ts";
import { isInert, problemOf } from "../../../data/effect-values.ts";
import { GearModel } from "../../../data/items/models.ts";
import { roundsLeft } from "../../../data/stopwatch.ts";
import { formatDuration } from "../../../foundry/duration-text.ts";
import { effectChanges } from "../../../foundry/effects.ts";
import { t } from "../../../foundry/i18n.ts";
import { openSheet } from "../../../foundry/open-sheet.ts";
import { keysOf } from "../../../rules/arithmetic.ts";
import { describe } from "../../condition-text.ts";
import { DURATION } from "../../dialogs/answers.ts";
import { kindName, modifierTexts } from "../../modifier-kinds.ts";
import { isPassive, storeRounds } from "../effect-editor/recipe.ts";
import { typedNumber, type Sheeted } from "../fields.ts";
import type { Panel } from "./panel.ts";

function effectsOf(owner: Sheeted): ActiveEffect.Implementation[] {
  if (owner instanceof Item) return owner.effects.contents;
  const conditions = new Set(keysOf(conditionsOf(owner)).flatMap((key) => conditionEffects(owner, key)));
  return [...owner.allApplicableEffects()].filter((effect) => !conditions.has(effect));
}

function effectOf(owner: Sheeted, { effect }: DOMStringMap): ActiveEffect.Implementation | undefined {
  return effectsOf(owner).find(({ uuid }) => uuid === effect);
}

function whatItDoes(effect: ActiveEffect.Implementation): string[] {
  const { own, ...counts } = conditionIn(effect);
  return own && !isPassive(effect) ? [describe({ ...own, ...counts })] : modifierTexts(effectChanges(effect));
}

function effectRow(effect: ActiveEffect.Implementation, owner: Sheeted) {
  const own = effect.parent === owner;
  const source = !own && effect.parent?.name;
  const rounds = roundsLeft(effect);
  const state = effect.disabled ? t("Sheet.off") : effect.isSuppressed && t("Sheet.suppressed");
  return {
    id: own && effect.id,
    uuid: effect.uuid,
    name: effect.name,
    img: effect.img,
    enabled: !effect.disabled,
    idle: Boolean(state) || isInert(effect),
    problems: effectChanges(effect).flatMap((change) => {
      const problem = problemOf(change);
      const data = { name: kindName(change.key) ?? change.key, value: change.value.slice(0, 40) };
      return problem ? t(`Sheet.Inert.${problem}`, data) : [];
    }),
    transfer: effect.transfer,
    timed: own && owner instanceof Actor,
    rounds: rounds && formatDuration(rounds),
    detail: [state, ...whatItDoes(effect), source !== effect.name && source].filter(Boolean).join(" · "),
  };
}

/** A power's effect and a potion's are for their targets. */
function isForBearer({ type, system }: Item.Implementation): boolean {
  return system instanceof GearModel ? system.use === "none" : type !== "power";
}

/** Makes an effect that does nothing yet, and opens it. */
export async function createEffect(owner: Sheeted, more: object = {}): Promise<void> {
  const source =
    owner instanceof Item
      ? { name: owner.name, img: owner.img, transfer: isForBearer(owner) }
      : { name: t("Sheet.newEffect"), img: "systems/escala/icons/aura.svg", transfer: false };
  await openSheet(await ActiveEffect.implementation.create({ ...source, ...more }, { parent: owner }));
}

/** Active effects, on actor and item sheets alike. */
export const effects: Panel<Sheeted> = {
  name: "effects",
  slot: "effects",
  context(owner) {
    return {
      effects: effectsOf(owner).map((effect) => effectRow(effect, owner)),
      mayTarget: owner.type === "power" || owner.type === "gear" || owner.type === "weapon",
    };
  },
  actions: {
    createEffect: (owner) => createEffect(owner),
    editEffect: (owner, _event, { dataset }) => openSheet(effectOf(owner, dataset)),
    deleteEffect: (owner, _event, { dataset }) => effectOf(owner, dataset)?.deleteDialog(),
  },
  changes: {
    async effect(owner, { value, checked, dataset }) {
      const effect = effectOf(owner, dataset);
      if (!effect) return;
      if (dataset.field === "enabled") await effect.update({ disabled: !checked });
      else if (dataset.field === "transfer") await effect.update({ transfer: value === "bearer" });
      else await storeRounds(effect, typedNumber(value, DURATION));
    },
  },
};
