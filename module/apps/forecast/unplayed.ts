/** What is at the table that a forecast leaves out. */
import { creature, isCreature } from "../../data/creature.ts";
import { TraitModel } from "../../data/items/models.ts";
import { raisedGroundOf } from "../../data/raised-ground.ts";
import type { Fighter } from "../../fight/fighter.ts";
import { membersOf, type Counts } from "../../fight/forecast/lineup.ts";
import type { Means } from "../../fight/means.ts";
import { hindrances } from "../../fight/use.ts";
import { formatList, t } from "../../foundry/i18n.ts";
import { keysOf } from "../../rules/arithmetic.ts";
import { unpaidAttacks } from "../../table/cards.ts";
import { isClosedDoor } from "../../table/ground.ts";
import type { Muster } from "../../table/muster.ts";

interface Player {
  name: string;
  actor: Actor.Implementation;
  fighter: Fighter;
}

export const hasClosedDoors = ({ scene }: Muster) => Boolean(scene?.walls.some(isClosedDoor));

/** Each who takes part; of the copies that are to join, one. */
function playersIn({ lineup, entries, present }: Muster, counts: Counts): Player[] {
  return entries.flatMap((entry, kind) =>
    membersOf(lineup, kind, counts[kind] ?? 0).flatMap((id) => {
      const fighter = lineup.fight.fighters.find((one) => one.id === id) ?? lineup.kinds[kind]?.fresh?.fighter;
      return fighter ? [{ name: entry.actor.name, actor: present.get(id)?.actor ?? entry.actor, fighter }] : [];
    }),
  );
}

const isTold = ({ kind, damage, healing, delivery, reaction }: Means) =>
  (kind === "power" || kind === "spell") && !(damage ?? healing ?? delivery ?? reaction);

/** Powers and traits that the rules know only by their text. */
function toldThings({ actor, fighter }: Player): string[] {
  const traits = actor.items.filter(
    ({ system, effects }) => system instanceof TraitModel && system.eases.size + effects.size === 0,
  );
  return [...fighter.means.filter(isTold), ...traits].map(({ name }) => name);
}

function idleWeapons({ fighter }: Player): string[] {
  const isIdle = (means: Means) => {
    const { broken, notEquipped, noAmmunition } = hindrances(fighter, means);
    return broken || notEquipped || noAmmunition;
  };
  return fighter.means.filter((means) => means.kind === "weapon" && isIdle(means)).map(({ name }) => name);
}

/** Regions that do something besides slowing a walk or raising the ground. */
function liveRegions({ scene }: Muster): string[] {
  const isLive = (region: RegionDocument.Implementation) =>
    region.behaviors.filter(({ disabled, type }) => !disabled && String(type) !== "modifyMovementCost").length >
    raisedGroundOf(region).filter(({ disabled }) => !disabled).length;
  return scene?.regions.filter(isLive).map(({ name }) => name) ?? [];
}

/** A sentence for each kind of thing that there is. */
export function unplayedIn(muster: Muster, counts: Counts, { doorsOpen = false } = {}): string[] {
  const { combat, lineup, present } = muster;
  const { seats, field } = lineup.fight;
  const players = playersIn(muster, counts);
  const who = (test: (player: Player) => unknown) => players.filter(test).map(({ name }) => name);
  const owned = (things: (player: Player) => string[]) =>
    players.flatMap((player) => things(player).map((thing) => `${thing} (${player.name})`));
  const rowName = ({ id }: { id: string }) => present.get(id)?.combatant?.name ?? "";
  const named = {
    told: owned(toldThings),
    idle: owned(idleWeapons),
    waiting: unpaidAttacks().flatMap(({ cast: [by] }) => (by && present.has(by.uuid) ? [by.name] : [])),
    climbing: who(({ fighter }) => fighter.vitals.conditions.climbing),
    unscripted: who(({ actor }) => creature(actor).manner === "never"),
    neutral: seats.filter(({ team }) => team === "bystander").map(rowName),
    offMap: seats.filter(({ id }) => field.ground && !field.places[id]).map(rowName),
    noCreature: combat?.turns.filter(({ actor }) => !isCreature(actor)).map(({ name }) => name ?? "") ?? [],
    regions: liveRegions(muster),
  };
  return [
    ...(hasClosedDoors(muster) && !doorsOpen ? [t("Forecast.unplayed.doors")] : []),
    ...keysOf(named)
      .filter((key) => named[key].length > 0)
      .map((key) => t(`Forecast.unplayed.${key}`, { names: formatList([...new Set(named[key])]) })),
  ];
}
