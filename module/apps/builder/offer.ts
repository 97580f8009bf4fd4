/** When the builder opens by itself: once for whoever made a character by hand, and once for each of its players. */
import { creature } from "../../data/creature.ts";
import { growthRules } from "../../data/growth.ts";
import { onDemand } from "../../foundry/on-demand.ts";
import { openSheet } from "../../foundry/open-sheet.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { ATTRIBUTES } from "../../rules/attributes.ts";

export function mayBuild(actor: Actor.Implementation): boolean {
  return actor.type === "character" && actor.isOwner && !actor.pack;
}

/** It was made with Foundry's dialog, and nothing has been filled in since. */
export function awaitsBuilder(actor: Actor.Implementation): boolean {
  return Boolean(actor.flags.escala?.builder?.offered) && isBlank(actor);
}

export function isBlank(actor: Actor.Implementation): boolean {
  const blank = () => ATTRIBUTES.every((key) => creature(actor)._source.attributes[key].value === 0);
  return mayBuild(actor) && actor.items.size === 0 && blank();
}

export async function build(actor: Actor.Implementation): Promise<void> {
  await (await onDemand(import("./window.ts"))).openBuilder(actor);
}

async function offer(actor: Actor.Implementation): Promise<void> {
  const offered = actor.flags.escala?.builder?.offered ?? [];
  if (offered.includes(game.user.id)) return;
  await actor.update({ flags: { [SYSTEM_ID]: { builder: { offered: [...offered, game.user.id] } } } });
  // Shops, loot, macros and tours go by a user's character, and would take the first that any player may play.
  if (!game.user.isGM && !game.user.character) await game.user.update({ character: actor.id });
  if (!growthRules().opensBuilder) return;
  // The sheet first, or it would come up in front.
  await openSheet(actor);
  await build(actor);
}

export async function offerToMaker(actor: Actor.Implementation): Promise<void> {
  if (isBlank(actor)) await offer(actor);
}

export async function offerToPlayer(actor: Actor.Implementation): Promise<void> {
  if (!game.user.isGM && awaitsBuilder(actor)) await offer(actor);
}
