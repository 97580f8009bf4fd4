/** A condition that is dropped on a token or a sheet is given, and one that is dropped on an item is given by it. */
import { giveCondition } from "../actions/afflict.ts";
import { conditionFields, ownKeyOf } from "../data/conditions.ts";
import { isCreature } from "../data/creature.ts";
import { afflictionOf } from "../data/own-conditions.ts";
import { actorUnder } from "../foundry/drop-target.ts";
import { notify } from "../foundry/i18n.ts";
import { isUsable } from "../table/means.ts";

/** The UUID of what is dropped, if that is a condition. Of an item in a compendium, the index says the type. */
function droppedCondition(data: object): string | undefined {
  if (!("uuid" in data) || typeof data.uuid !== "string") return undefined;
  const dropped: unknown = fromUuidSync(data.uuid, { strict: false });
  const indexed = dropped instanceof Object && "type" in dropped && dropped.type === "condition";
  return indexed || afflictionOf(dropped) ? data.uuid : undefined;
}

async function give(actor: Actor.Implementation | null, from: string): Promise<void> {
  const { key } = afflictionOf(await fromUuid(from)) ?? {};
  if (!isCreature(actor) || actor.pack) notify("warn", "Own.dropOnCreature");
  else if (key) await giveCondition({ actor, condition: key, from, rounds: null, amount: null });
}

/** Foundry goes on with its own drop unless it gets `false` at once. */
export function dropCondition(actor: Actor.Implementation | null, data: object): boolean {
  const from = droppedCondition(data);
  if (from) void give(actor, from);
  return !from;
}

async function addTo(item: Item.Implementation, from: string): Promise<void> {
  const { key, condition } = afflictionOf(await fromUuid(from)) ?? {};
  if (!key || !condition?.own || item.effects.some((effect) => ownKeyOf(effect) === key)) return;
  if (!isUsable(item.system)) return notify("warn", "Own.dropOnUsable");
  const effect = { name: condition.own.name, transfer: false, ...conditionFields(key, condition) };
  await item.createEmbeddedDocuments("ActiveEffect", [effect]);
}

/** v13's item sheets take no drops of their own. One into a text editor makes a link, as ever. */
export function takeConditionDrops(sheet: {
  element: HTMLElement;
  item: Item.Implementation;
  isEditable: boolean;
}): void {
  sheet.element.addEventListener("dragover", (event) => event.preventDefault());
  const onDrop = (event: DragEvent) => {
    const from = droppedCondition(Object(foundry.applications.ux.TextEditor.implementation.getDragEventData(event)));
    if (!from || !sheet.isEditable || (event.target as Element).closest("prose-mirror")) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    void addTo(sheet.item, from);
  };
  sheet.element.addEventListener("drop", onDrop, { capture: true });
}

export function watchConditionDrops(): void {
  Hooks.on("dropActorSheetData", (actor, _sheet, data) => dropCondition(actor, data));
  Hooks.on("dropCanvasData", (canvas, data) => dropCondition(actorUnder(canvas, data), data));
}
