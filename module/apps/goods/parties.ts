/** Whom a user can deal with, as the windows list them. */
import { isCreature } from "../../data/creature.ts";
import { characters } from "../../data/party.ts";
import { holderOf, troveOf } from "../../data/trove.ts";
import { BACKSTAGE_ID } from "../../foundry/backstage.ts";
import { t } from "../../foundry/i18n.ts";
import { isFallen, isOpenTo } from "../../table/goods.ts";
import { knownOf } from "../secrets.ts";

type Holder = Actor.Implementation;

export const holderName = (actor: Holder) => knownOf(actor).name;

/** The characters that this user knows of, whoever plays them. */
export function companions(): Holder[] {
  return characters().filter((actor) => (actor.visible || actor.hasPlayerOwner) && !knownOf(actor).masked);
}

function inView(): Holder[] {
  const tokens = canvas?.ready ? (canvas.tokens?.placeables ?? []) : [];
  return tokens.flatMap(({ actor, isVisible }) => (actor && isVisible && holderOf(actor) ? actor : []));
}

/** The chests and merchants that this user may open. One whose tokens are copies is listed by those. */
export function openTroves(): Holder[] {
  const listed = game.actors.filter(({ prototypeToken }) => prototypeToken.actorLink);
  return [...new Set([...inView(), ...listed])].filter((actor) => troveOf(actor) && isOpenTo(game.user, actor));
}

/** The fallen that this user may search, on the map in view or in a fight without one. A GM gets every fallen NPC. */
export function fallenNearby(): Holder[] {
  const scenes = [game.scenes.current, game.scenes.get(BACKSTAGE_ID)];
  const placed = scenes.flatMap((scene) => scene?.tokens.contents.flatMap(({ actor }) => actor ?? []) ?? []);
  const seated = game.combats.contents.flatMap(({ combatants }) =>
    combatants.contents.flatMap(({ actor }) => actor ?? []),
  );
  const allowed = game.actors.filter(({ flags }) => flags.escala?.searchable === true);
  const offered = (actor: Holder) => (actor.type === "npc" && game.user.isGM) || actor.flags.escala?.searchable;
  const all = [...new Set([...placed, ...seated, ...allowed])];
  return all.filter((actor) => isFallen(actor) && offered(actor) && isOpenTo(game.user, actor));
}

/** Everyone that a giver could hand something to, in the groups of the `recipients` partial. */
export function recipientsOf(from: Holder) {
  const party = companions();
  const met = inView().filter((actor) => isCreature(actor) && !party.includes(actor) && !knownOf(actor).masked);
  const groups = [
    { label: t("Goods.party"), actors: party },
    { label: t("Goods.troves"), actors: openTroves() },
    { label: t("Goods.onMap"), actors: [...new Set(met)] },
  ].map(({ label, actors }) => ({ label, actors: actors.filter((actor) => actor !== from) }));
  const all = groups.flatMap(({ actors }) => actors);
  // A foe is still targeted from the last fight, and what it was given could not be taken back.
  const meant = [...game.user.targets].filter(
    ({ document }) => document.disposition !== CONST.TOKEN_DISPOSITIONS.HOSTILE,
  );
  const targeted = all.find((actor) => meant.some((token) => token.actor === actor));
  const usual = targeted ?? all[0];
  const optionOf = (actor: Holder) => ({ uuid: actor.uuid, name: holderName(actor), chosen: actor === usual });
  const filled = groups.filter(({ actors }) => actors.length > 0);
  return { all, usual, groups: filled.map(({ label, actors }) => ({ label, options: actors.map(optionOf) })) };
}
