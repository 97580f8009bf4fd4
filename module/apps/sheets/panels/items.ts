import { correctUses } from "../../../actions/uses.ts";
import { GearModel, isBelonging, isPhysical, ITEM_MODELS, PowerModel, TraitModel } from "../../../data/items/models.ts";
import { vitalsOf } from "../../../data/vitals.ts";
import { t } from "../../../foundry/i18n.ts";
import { openSheet } from "../../../foundry/open-sheet.ts";
import { isOneOf, keysOf } from "../../../rules/arithmetic.ts";
import { promptHandover } from "../../goods/give.ts";
import { usesView } from "../../uses.ts";
import { update } from "../editing.ts";
import { readField } from "../fields.ts";
import { itemCard, postItem } from "../item-card.ts";
import { itemDice, itemFacts } from "../item-summary.ts";
import type { Panel } from "./panel.ts";

function sorted(actor: Actor.Implementation, type: string): Item.Implementation[] {
  return actor.items.filter((item) => item.type === type).toSorted((a, b) => a.sort - b.sort);
}

function itemAt(actor: Actor.Implementation, target: Element): Item.Implementation | undefined {
  return actor.items.get(target.closest<HTMLElement>("[data-item-id]")?.dataset.itemId ?? "");
}

/** The UUIDs of the items whose rows this user has opened. */
const opened = new Set<string | null>();

function toggleRow({ uuid, actor }: Item.Implementation): void {
  if (!opened.delete(uuid)) opened.add(uuid);
  actor?.render();
}

async function itemRow(item: Item.Implementation, asBelonging: boolean) {
  const { id, name, img, system } = item;
  const physical = isPhysical(system) && system;
  return {
    id,
    name,
    img,
    usable: !(system instanceof TraitModel || (system instanceof GearModel && system.use === "none")),
    facts: itemFacts(item).join(" · "),
    dice: itemDice(item),
    uses: system instanceof PowerModel && item.actor && usesView(system, vitalsOf(item.actor)),
    card: opened.has(item.uuid) && (await itemCard(item)),
    givable: isBelonging(system) && !item.pack,
    physical: physical && { equipped: physical.equipped, broken: physical.broken },
    stack: physical &&
      asBelonging && { quantity: physical._source.quantity, weight: physical.weight * physical.quantity },
  };
}

async function lists(actor: Actor.Implementation, types: string[], asBelongings = false) {
  const all = types.map(async (type) => ({
    type,
    title: t(`Sheet.List.${type}`),
    add: t(`Sheet.New.${type}`),
    empty: t(`Sheet.Empty.${type}`),
    rows: await Promise.all(sorted(actor, type).map((item) => itemRow(item, asBelongings))),
  }));
  return { lists: await Promise.all(all), compact: actor.type === "npc" };
}

/** The sort value that puts a new item at the end of its list. */
export function lastPlace(actor: Actor.Implementation, type: string): number {
  return (sorted(actor, type).at(-1)?.sort ?? 0) + CONST.SORT_INTEGER_DENSITY;
}

async function createItem(actor: Actor.Implementation, type: unknown): Promise<void> {
  if (!isOneOf(keysOf(ITEM_MODELS), type)) return;
  const sort = lastPlace(actor, type);
  const [item] = await actor.createEmbeddedDocuments("Item", [{ name: t(`Sheet.New.${type}`), type, sort }]);
  await openSheet(item);
}

/** The arrow keys on a row's grip move it one place. */
export async function sortByKey(actor: Actor.Implementation, event: KeyboardEvent): Promise<void> {
  const grip = event.target as HTMLElement;
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  const item = grip.matches(".grip") && itemAt(actor, grip);
  if (!step || !item) return;
  // Foundry would pan the map.
  event.stopPropagation();
  event.preventDefault();
  const list = sorted(actor, item.type);
  const place = Math.max(0, list.indexOf(item) + step);
  const order = list.filter((other) => other !== item).toSpliced(place, 0, item);
  const updates = order.map(({ id }, index) => ({ _id: id, sort: (index + 1) * CONST.SORT_INTEGER_DENSITY }));
  await actor.updateEmbeddedDocuments("Item", updates);
}

function onItem(act: (item: Item.Implementation, event: PointerEvent) => unknown) {
  return (actor: Actor.Implementation, event: PointerEvent, target: HTMLElement) => {
    const item = itemAt(actor, target);
    return item && act(item, event);
  };
}

export const abilities: Panel = {
  name: "items",
  slot: "main",
  context: (actor) => lists(actor, ["weapon", "power", "skill", "trait"]),
  actions: {
    createItem: (actor, _event, { dataset }) => createItem(actor, dataset.type),
    useItem: onItem((item, { shiftKey }) => item.use({ fast: shiftKey })),
    toggleItem: onItem(toggleRow),
    postItem: onItem(postItem),
    giveItem: onItem(
      ({ actor, system }) => actor && isPhysical(system) && promptHandover({ from: actor, thing: system }),
    ),
    editItem: onItem((item) => openSheet(item)),
    deleteItem: onItem((item) => item.deleteDialog()),
    correctUses: onItem(({ system }) => system instanceof PowerModel && correctUses({ item: system })),
    mendItem: onItem((item) => update(item, { "system.broken": false })),
    equipItem: onItem((item) => isPhysical(item.system) && update(item, { "system.equipped": !item.system.equipped })),
  },
};

/** An NPC's weapons are on the same screen already. */
export const belongings: Panel = {
  name: "items",
  slot: "gear",
  context: (actor) => lists(actor, actor.type === "npc" ? ["gear"] : ["gear", "weapon"], true),
  changes: {
    async quantity(actor, entry) {
      const [item, name] = [actor.items.get(entry.dataset.item ?? ""), "system.quantity"];
      if (item) await update(item, { [name]: readField(item, { ...entry, name }) });
    },
  },
};
