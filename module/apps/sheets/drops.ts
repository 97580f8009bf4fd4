import { rowsOf } from "../../data/items/likeness.ts";
import { isPhysical, itemsOf, WeaponModel } from "../../data/items/models.ts";
import { holderOf } from "../../data/trove.ts";
import { notify, t } from "../../foundry/i18n.ts";
import { LIMITS } from "../../rules/limits.ts";
import { loadedFor } from "../../table/goods.ts";
import { confirmAnyway } from "../dialogs/prompt.ts";
import { promptHandover } from "../goods/give.ts";
import { inTurn, update, type Sheet } from "./editing.ts";
import { lastPlace } from "./panels/items.ts";

type Thing = Item.Implementation;

/** Foundry's own drop, which makes a new row. */
type Create = (item: Thing) => Promise<Thing | null>;

/** The item as it will be on the actor: last in its list and, if a weapon, loaded with what the actor has of its shot. */
function arriving(actor: Actor.Implementation, item: Thing): Thing {
  const { name, type, system } = item;
  const changes = { name, type, sort: lastPlace(actor, type), system: loadedFor(actor, system) };
  return item.clone(changes, { keepId: true });
}

/** Weapons that came before their shot name it by the id that it had with its last owner. */
async function reload(actor: Actor.Implementation, dropped: Thing, row: Thing): Promise<void> {
  if (actor.items.has(dropped.id ?? "")) return;
  const waiting = itemsOf(actor, WeaponModel).filter(({ ammunition }) => ammunition === dropped.id);
  for (const { parent } of waiting) await update(parent, { "system.ammunition": row.id });
}

async function stack(actor: Actor.Implementation, item: Thing, create: Create): Promise<Thing | null> {
  const thing = arriving(actor, item);
  const [twin] = rowsOf(thing, actor);
  if (twin && isPhysical(twin.system) && isPhysical(thing.system)) {
    const quantity = twin.system._source.quantity + thing.system._source.quantity;
    if (quantity > LIMITS.number) {
      notify("warn", "Input.tooLarge", { text: `${twin.name} × ${quantity}`, max: LIMITS.number });
      return null;
    }
    await update(twin, { "system.quantity": quantity });
    notify("info", "Drop.stacked", { name: twin.name, quantity });
  }
  const row = twin ?? (await create(thing));
  if (row) await reload(actor, item, row);
  return row;
}

function identifierOf({ system }: Thing): unknown {
  return "identifier" in system && system.identifier;
}

/** The same skill, trait or power, even if it has been edited or comes in the other language. */
function isSameAbility(a: Thing, b: Thing): boolean {
  const named = identifierOf(a) && identifierOf(a) === identifierOf(b);
  return a.type === b.type && Boolean(named || a.name === b.name);
}

/** Whose hands a dropped item leaves, if it is not copied. Whoever owns it copies it by holding Alt. */
function giverOf({ actor, system }: Thing, { altKey }: DragEvent): Actor.Implementation | null {
  const natural = system instanceof WeaponModel && system.properties.has("natural");
  return actor && holderOf(actor) && !actor.pack && !natural && !(altKey && actor.isOwner) ? actor : null;
}

/**
 * A thing from another actor changes hands, and anything else is copied. Equal things stack, and an ability that the
 * actor has is added again only if the user says so.
 */
export async function receiveItem(
  sheet: Sheet & { actor: Actor.Implementation },
  event: DragEvent,
  item: Thing,
  create: Create,
): Promise<Thing | null> {
  const { actor } = sheet;
  const from = !actor.pack && giverOf(item, event);
  if (from && isPhysical(item.system)) return promptHandover({ from, to: actor, thing: item.system }).then(() => null);
  if (!sheet.isEditable) {
    notify("warn", "Request.notYours");
    return null;
  }
  if (isPhysical(item.system)) return inTurn(sheet, () => stack(actor, item, create));
  const add = () => create(arriving(actor, item));
  const { known, added } = await inTurn(sheet, async () => {
    const twin = actor.items.find((other) => isSameAbility(item, other));
    return { known: twin, added: twin ? null : await add() };
  });
  if (!known) return added;
  const text = t("Drop.known", { actor: actor.name, name: known.name });
  return (await confirmAnyway([{ text, rule: "items" }])) ? inTurn(sheet, add) : null;
}
