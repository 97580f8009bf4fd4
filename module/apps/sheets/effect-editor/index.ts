/** What fills the editor of effects and conditions, and what its controls do. */
import { conditionName, ownKeyOf } from "../../../data/conditions.ts";
import { afflictionOf, conditionChoices } from "../../../data/own-conditions.ts";
import { formatDuration } from "../../../foundry/duration-text.ts";
import { notify, t } from "../../../foundry/i18n.ts";
import { attributeName } from "../../../foundry/names.ts";
import { ruleset } from "../../../foundry/settings.ts";
import { isOneOf, keysOf } from "../../../rules/arithmetic.ts";
import { ATTRIBUTES } from "../../../rules/attributes.ts";
import { DIFFICULTIES } from "../../../rules/checks.ts";
import { CONDITION_KEYS, isConditionKey, type Resistance } from "../../../rules/conditions.ts";
import { LIMITS } from "../../../rules/limits.ts";
import { shownAttribute } from "../../../rules/rulesets.ts";
import { isUsable } from "../../../table/means.ts";
import { describe } from "../../condition-text.ts";
import { DURATION } from "../../dialogs/answers.ts";
import { attributeChoices } from "../../dialogs/check.ts";
import { freshChange } from "../../modifier-kinds.ts";
import { inTurn, update, type Sheet } from "../editing.ts";
import { BadInput, named, typedNumber, type Entry } from "../fields.ts";
import { editedChange, modifierRow, optionsOf } from "./modifiers.ts";
import {
  isPassive,
  recipeOf,
  storeAilment,
  storeChange,
  storeRounds,
  systemFor,
  type Ailment,
  type Edited,
  type Recipe,
} from "./recipe.ts";

/** The context of the `field` partial. */
function field(name: string, rest: object) {
  return { name, label: t(`Own.Field.${name}.label`), hint: t(`Own.Field.${name}.hint`), ...rest };
}

function resistingFields(save: Resistance | null) {
  const standIn = () => attributeName(shownAttribute(ruleset(), save?.attribute ?? "constitution"));
  const attribute = field("attribute", {
    options: optionsOf({ "": t("Own.unresisted"), ...attributeChoices() }, save?.attribute ?? "", standIn),
  });
  if (!save) return [attribute];
  return [
    attribute,
    field("difficulty", { options: optionsOf(named(keysOf(DIFFICULTIES), "Difficulty"), save.difficulty, String) }),
    field("repeats", { isFlag: true, value: save.repeats }),
  ];
}

function conditionFields(document: Edited, { rounds, amount, helpless, save, countsAs, note }: Recipe) {
  const { [afflictionOf(document)?.key ?? ""]: _, ...others } = conditionChoices();
  const kinds = optionsOf({ "": t("Own.itself"), ...others }, countsAs, () => t("Own.deleted"));
  return [
    [
      field("rounds", { value: rounds && formatDuration(rounds), placeholder: t("Sheet.untilRemoved") }),
      field("amount", { value: amount || "", placeholder: "0" }),
      field("helpless", { isFlag: true, value: helpless }),
    ],
    resistingFields(save),
    [field("countsAs", { options: kinds }), field("note", { value: note })],
  ];
}

/** Built-in conditions that an effect was given in Foundry's own sheet. They can be taken off here. */
function statusesOf(document: Edited) {
  return document instanceof Item ? [] : CONDITION_KEYS.filter((key) => document.statuses.has(key));
}

function mayKeep(document: Edited): boolean {
  if (document instanceof Item || isPassive(document) || !game.user.can("ITEM_CREATE")) return false;
  const key = ownKeyOf(document);
  return !key || !game.items.some((item) => afflictionOf(item)?.key === key);
}

/** Only one that has a description shows it: a new one has its note. */
async function descriptionOf(document: Edited) {
  const name = document instanceof Item ? "system.description" : "description";
  const value = foundry.utils.getProperty(document._source, name);
  if (typeof value !== "string" || !value) return null;
  const options = { secrets: document.isOwner, relativeTo: document };
  const html = await foundry.applications.ux.TextEditor.implementation.enrichHTML(value, options);
  return { name, label: t("Sheet.Tab.description"), uuid: document.uuid, value, html };
}

export async function view(document: Edited) {
  const recipe = recipeOf(document);
  const passive = isPassive(document);
  const holder = document.parent;
  const bare = { changes: recipe.changes, helpless: false, save: null, countsAs: "", note: "" } as const;
  const kind = t(!passive && afflictionOf(document) ? "Own.condition" : "Own.effect");
  const recipients = { bearer: t("Sheet.onBearer"), targets: t("Sheet.onTargets") };
  const statuses = statusesOf(document).map((id) => ({ id, label: conditionName(id), chosen: true }));
  return {
    facts: [kind, holder?.name].filter(Boolean).join(" · "),
    sentence: describe(passive ? bare : recipe) || t(statuses.length > 0 ? "Own.Says.statuses" : "Own.Says.nothing"),
    recipient:
      holder instanceof Item &&
      isUsable(holder.system) &&
      field("recipient", { options: optionsOf(recipients, passive ? "bearer" : "targets", String) }),
    modifiers: recipe.changes.map(modifierRow),
    statuses: statuses.length > 0 && field("statuses", { isSet: true, options: statuses }),
    rows: passive ? null : conditionFields(document, recipe),
    description: await descriptionOf(document),
    mayKeep: mayKeep(document),
    link: document instanceof Item && `[[/condition ${document.name}]]`,
  };
}

function editedSave(old: Resistance | null, { name, value, checked }: Entry): Resistance | null {
  if (name === "attribute")
    return isOneOf(ATTRIBUTES, value) ? { difficulty: "normal", repeats: false, ...old, attribute: value } : null;
  if (name === "repeats") return old && { ...old, repeats: checked };
  return old && isOneOf(keysOf(DIFFICULTIES), value) ? { ...old, difficulty: value } : old;
}

function editedAilment({ save: old }: Recipe, entry: Entry): Partial<Ailment> {
  const { name, value, checked } = entry;
  if (name === "amount") return { amount: typedNumber(value, { min: 0, integer: true }) ?? 0 };
  if (name === "helpless") return { helpless: checked };
  if (name === "countsAs") return { countsAs: isConditionKey(value) ? value : "" };
  if (name !== "note") return { save: editedSave(old, entry) };
  if (value.length > LIMITS.text) throw new BadInput(t("Own.longNote", { most: LIMITS.text }));
  return { note: value.trim() };
}

export async function save(document: Edited, entry: Entry): Promise<unknown> {
  const { name, value, dataset } = entry;
  const recipe = recipeOf(document);
  if (dataset.change === "modifier") {
    const index = Number(dataset.index);
    const change = recipe.changes[index];
    return change && storeChange(document, index, editedChange(change, entry));
  }
  if (name === "name" && !value.trim()) throw new BadInput(t("Sheet.nameNeeded"));
  if (name === "name" || name.endsWith("description")) return update(document, { [name]: value });
  if (name === "recipient") return update(document, { transfer: value === "bearer" });
  if (name === "rounds") return storeRounds(document, typedNumber(value, DURATION));
  if (name !== "statuses") return storeAilment(document, editedAilment(recipe, entry));
  return (
    !(document instanceof Item) && update(document, { statuses: [...document.statuses].filter((id) => id !== value) })
  );
}

async function keep(effect: Edited): Promise<void> {
  if (!mayKeep(effect)) return;
  await storeAilment(effect, {});
  const identifier = afflictionOf(effect)?.key.replace("own:", "");
  const { name, img } = effect;
  const source: Item.CreateData = {
    name,
    img,
    type: "condition",
    system: { ...systemFor(recipeOf(effect)), identifier },
  };
  if (await Item.implementation.create(source)) notify("info", "Own.kept", { name });
}

function addModifier(document: Edited): Promise<unknown> | void {
  const { length } = recipeOf(document).changes;
  if (length >= LIMITS.modifiers) return notify("warn", "Own.tooMany", { most: LIMITS.modifiers });
  return storeChange(document, length, freshChange("system.bonuses.check"));
}

export async function act(sheet: Sheet & { document: Edited }, { action, index }: DOMStringMap): Promise<void> {
  const { document } = sheet;
  await inTurn(sheet, async () => {
    if (action === "addModifier") await addModifier(document);
    if (action === "removeModifier") await storeChange(document, Number(index), null);
    if (action === "keep") await keep(document);
  });
  if (!sheet.rendered) return;
  await sheet.render();
  // The button that was pressed may be gone.
  const next = action === "addModifier" ? ".modifier:last-child select" : '[data-action="addModifier"]';
  sheet.element.querySelector<HTMLElement>(next)?.focus();
}
