import { isCreature } from "../data/creature.ts";
import { rowsOf } from "../data/items/likeness.ts";
import { isPhysical } from "../data/items/models.ts";
import { notify, t } from "../foundry/i18n.ts";
import { actorOf, selectedActors } from "../foundry/lookup.ts";
import { attributeName } from "../foundry/names.ts";
import { isOneOf } from "../rules/arithmetic.ts";
import { ATTRIBUTES } from "../rules/attributes.ts";

/** The actor that a macro acts for: a selected copy of the one that it was made from, or else that one. */
export function macroActor(uuid: string): Actor.Implementation | null {
  const actor = selectedActors().find(({ id }) => id === uuid.split(".").at(-1)) ?? actorOf(uuid);
  if (isCreature(actor) && actor.isOwner) return actor;
  notify("warn", actor ? "Request.notYours" : "Request.actorGone");
  return null;
}

/** By its id or, if it was deleted and dragged in again, by its identifier. Never by its name. An empty row gives way to another of the same thing. */
export function macroItem(actor: Actor.Implementation, id: string, identifier?: string): Item.Implementation | null {
  const item = actor.items.get(id) ?? actor.items.find((other) => identifierOf(other) === (identifier || null));
  if (!item) {
    notify("warn", "Request.itemGone");
    return null;
  }
  return [item, ...rowsOf(item)].find(({ system }) => isPhysical(system) && system.quantity > 0) ?? item;
}

/** A macro gets no event, so the keyboard is asked whether this was a Shift-click. */
export function shiftHeld(): boolean {
  return ["ShiftLeft", "ShiftRight"].some((key) => game.keyboard?.downKeys.has(key));
}

function identifierOf({ system }: Item.Implementation): string {
  return "identifier" in system ? String(system.identifier) : "";
}

function shortcutFor({ type, uuid, attribute }: Record<string, unknown>) {
  const [holder = "", id = ""] = String(uuid).split(".Item.");
  const actor = actorOf(holder);
  const item = actor?.items.get(id);
  if (actor && type === "EscalaAttribute" && isOneOf(ATTRIBUTES, attribute)) {
    const name = `${actor.name}: ${t("Check.title", { attribute: attributeName(attribute) })}`;
    return {
      name,
      img: "systems/escala/icons/dice-twenty-faces-twenty.svg",
      command: call("rollAttribute", { actor: actor.uuid, attribute }),
    };
  }
  if (!actor || type !== "Item" || !item || item.type === "trait") return null;
  // An identifier can be typed, so only a plain one goes into the script.
  const identifier = /^[\w-]+$/.exec(identifierOf(item))?.[0];
  return { name: item.name, img: item.img, command: call("useItem", { actor: actor.uuid, item: id, identifier }) };
}

function call(name: string, input: object): string {
  return `await game.system.api.${name}(${JSON.stringify(input, null, 2)});`;
}

async function assign(shortcut: NonNullable<ReturnType<typeof shortcutFor>>, slot: number): Promise<void> {
  if (!game.user.can("MACRO_SCRIPT")) return notify("warn", "Hotbar.noScripts");
  const macro =
    game.macros.find(({ command, isAuthor }) => isAuthor && command === shortcut.command) ??
    (await Macro.create({ ...shortcut, type: "script" }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

/** Foundry goes on with its own macro unless it gets `false` at once. */
export function onHotbarDrop(_hotbar: unknown, data: object, slot: number): boolean {
  const shortcut = shortcutFor({ ...data });
  if (shortcut) void assign(shortcut, slot);
  return !shortcut;
}
