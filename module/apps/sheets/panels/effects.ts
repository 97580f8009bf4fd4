import { conditionEffects, effectFlags } from "../../../data/conditions.ts";
import { isInert, labelAt, problemOf } from "../../../data/effect-values.ts";
import { changesToCreate, effectChanges } from "../../../foundry/effects.ts";
import { t } from "../../../foundry/i18n.ts";
import { openSheet } from "../../../foundry/open-sheet.ts";
import { attributeName } from "../../../foundry/names.ts";
import { ruleset } from "../../../foundry/settings.ts";
import { SYSTEM_ID } from "../../../foundry/system.ts";
import { ATTRIBUTES, POINTS_PER_MODIFIER, POOLS } from "../../../rules/attributes.ts";
import { CONDITION_KEYS } from "../../../rules/conditions.ts";
import { update } from "../editing.ts";
import { typedNumber, type Sheeted } from "../fields.ts";
import { changeText } from "../sources.ts";
import type { Panel } from "./panel.ts";

const OTHER_TARGETS = ["sizeShift", "stride", "reach", "protection"];
const BONUSES = ["check", "attack", "damage", "dodge", "initiative"].map((key) => `bonuses.${key}`);

/** What an effect usually changes, by its key, so that nobody has to look one up. */
function targets(): Record<string, string> {
  return Object.fromEntries([
    ...ruleset().attributes.map((key) => [`system.attributes.${key}.value`, attributeName(key)]),
    ...POOLS.map((key) => [`system.${key}.max`, t("Sheet.maximum", { pool: t(`Pool.${key}`) })]),
    ...[...OTHER_TARGETS, ...BONUSES].map((path) => [`system.${path}`, labelAt(`system.${path}`)]),
  ]);
}

function effectsOf(owner: Sheeted): ActiveEffect.Implementation[] {
  if (owner instanceof Item) return owner.effects.contents;
  const conditions = new Set(CONDITION_KEYS.flatMap((key) => conditionEffects(owner, key)));
  return [...owner.allApplicableEffects()].filter((effect) => !conditions.has(effect));
}

function effectOf(owner: Sheeted, { effect }: DOMStringMap): ActiveEffect.Implementation | undefined {
  return effectsOf(owner).find(({ uuid }) => uuid === effect);
}

function nameOf(key: string): string {
  const attribute = ATTRIBUTES.find((each) => key === `system.attributes.${each}.value`);
  return attribute ? attributeName(attribute) : (targets()[key] ?? labelAt(key));
}

/** What an effect changes, such as "Strength +3". */
export function changeTexts(effect: ActiveEffect.Implementation): string[] {
  return effectChanges(effect)
    .filter((change) => !problemOf(change))
    .map((change) => changeText(nameOf(change.key), change));
}

function effectRow(effect: ActiveEffect.Implementation, owner: Sheeted) {
  const own = effect.parent === owner;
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
      const data = { name: nameOf(change.key), value: change.value.slice(0, 40) };
      return problem ? t(`Sheet.Inert.${problem}`, data) : [];
    }),
    transfer: effect.transfer,
    timed: own && owner instanceof Actor,
    rounds: effectFlags(effect).rounds,
    detail: [state, ...changeTexts(effect), !own && effect.parent?.name].filter(Boolean).join(" · "),
  };
}

async function createEffect(owner: Sheeted, key: string): Promise<void> {
  const byModifier = key.startsWith("system.attributes") && ruleset().mode === "modifier";
  const value = String(byModifier ? POINTS_PER_MODIFIER : 1);
  const effect = await ActiveEffect.implementation.create(
    {
      name: owner instanceof Item ? owner.name : (targets()[key] ?? t("Sheet.newEffect")),
      img: owner instanceof Item ? owner.img : "systems/escala/icons/aura.svg",
      transfer: owner instanceof Item && owner.type !== "power",
      ...changesToCreate(key ? [{ key, operation: "add", value }] : []),
    },
    { parent: owner },
  );
  await openSheet(effect);
}

/** Active effects, on actor and item sheets alike. */
export const effects: Panel<Sheeted> = {
  name: "effects",
  slot: "effects",
  context(owner) {
    return {
      effects: effectsOf(owner).map((effect) => effectRow(effect, owner)),
      targets: targets(),
      mayTarget: owner.type === "power" || owner.type === "gear" || owner.type === "weapon",
    };
  },
  actions: {
    createEffect: (owner, _event, button) =>
      createEffect(owner, button.parentElement?.querySelector("select")?.value ?? ""),
    editEffect: (owner, _event, { dataset }) => openSheet(effectOf(owner, dataset)),
    deleteEffect: (owner, _event, { dataset }) => effectOf(owner, dataset)?.deleteDialog(),
  },
  changes: {
    async effect(owner, { value, checked, dataset }) {
      const effect = effectOf(owner, dataset);
      if (!effect) return;
      if (dataset.field === "enabled") await effect.update({ disabled: !checked });
      else if (dataset.field === "transfer") await effect.update({ transfer: value === "bearer" });
      else
        await update(effect, {
          [`flags.${SYSTEM_ID}.rounds`]: typedNumber(value, { min: 1, integer: true, unit: "rounds" }),
        });
    },
  },
};
