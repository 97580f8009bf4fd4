import { isOfParty, type CombatModel } from "../../data/combat.ts";
import { isCreature } from "../../data/creature.ts";
import { vitalsAt, vitalsOf } from "../../data/vitals.ts";
import { isOnMap } from "../../foundry/backstage.ts";
import { t } from "../../foundry/i18n.ts";
import { momentOf } from "../../foundry/lookup.ts";
import { ruleset } from "../../foundry/settings.ts";
import { pointingAt } from "../../foundry/whereabouts.ts";
import { bandAfter, BANDS, OUT_OF_RANGE } from "../../rules/bands.ts";
import { isDefeated, isHelpless } from "../../rules/conditions.ts";
import { turnLeft } from "../../rules/turn.ts";
import { pickedBy } from "../../table/targets.ts";
import { knownOf } from "../secrets.ts";

/** A combatant that this user may see on the board. */
export interface Fighter {
  id: string;
  name: string;
  actor: Actor.Implementation;
  combatant: Combatant.Implementation;
  /** On the characters' side. */
  party: boolean;
}

/** By name, so that nobody changes place when initiative is rolled. */
export function fightersOf(combat: Combat.Implementation): Fighter[] {
  const fighters = combat.combatants.contents.flatMap((combatant) => {
    const { id, name, actor, visible } = combatant;
    if (!id || !visible || !isCreature(actor) || knownOf(combatant).masked) return [];
    return { id, name: name ?? actor.name, actor, combatant, party: isOfParty(combatant) };
  });
  return fighters.sort((a, b) => a.name.localeCompare(b.name, game.i18n.lang, { numeric: true }));
}

export function foesOf(fighter: Fighter, fighters: Fighter[]): Fighter[] {
  return fighters.filter(({ party }) => party !== fighter.party);
}

function faceOf({ id, name, actor, combatant, party }: Fighter) {
  const { conditions, life } = vitalsOf(actor);
  const down = combatant.isDefeated || isDefeated(conditions);
  const known = knownOf(combatant).numbers;
  const up = combatant.parent?.started && combatant.parent.combatant === combatant;
  const states = [
    known && t("Board.state.life", { value: life.value, max: life.max }),
    up && t("Board.state.turn"),
    down && t("Board.state.down"),
    combatant.hidden && t("Board.state.hidden"),
  ];
  const label = [name, ...states].filter(Boolean).join(", ");
  // The number of a copy stays readable where its name is cut short.
  const number = /\d+(?=\)?$)/.exec(name)?.[0];
  return {
    id,
    name,
    label,
    number,
    img: combatant.img || actor.img,
    party,
    down,
    up,
    hidden: combatant.hidden,
    life: known && { share: life.value / life.max },
  };
}

const BAND_MARKS = BANDS.map((_, band) => (band === OUT_OF_RANGE ? "×" : String(band)));

/** The picture around one fighter, and the table of every pair of opponents. */
export function boardView(board: CombatModel, fighters: Fighter[], focus: Fighter) {
  const bands = BANDS.map((key, band) => ({
    band,
    mark: BAND_MARKS[band],
    name: t(`Band.${key}`),
    hint: t(`Board.works.${key}`),
  }));
  const onMap = (...pair: Fighter[]) => !board.mapless && pair.every(({ combatant }) => isOnMap(combatant.token));
  const faces = new Map(fighters.map((fighter) => [fighter, { ...faceOf(fighter), focus: fighter === focus }]));
  const mine = focus.actor.isOwner;
  const picked = pickedBy(focus.combatant);
  const party = fighters.filter((fighter) => fighter.party);
  const foes = fighters.filter((fighter) => !fighter.party);
  const around = (focus.party ? [...foes, ...party] : [...party, ...foes]).filter(
    (other) => other !== focus && !onMap(focus, other),
  );

  const lanes = bands.map((lane) => {
    const steps = {
      approach: mine && bandAfter(lane.band, -1) !== null,
      withdraw: mine && bandAfter(lane.band, 1) !== null,
    };
    const chips = around
      .filter(({ id }) => board.band(focus.id, id) === lane.band)
      .map((other) => ({
        ...faces.get(other),
        picked: picked.includes(other.combatant),
        ...steps,
      }));
    const places = Object.entries(board.places)
      .filter(([id]) => board.band(focus.id, id) === lane.band)
      .map(([id, { name }]) => ({ id, name, ...steps }));
    return { ...lane, chips, places, columns: Math.max(1, Math.ceil((chips.length + places.length) / 3)) };
  });
  const rows = party.map((row) => ({
    ...faces.get(row),
    cells: foes.map((column) => {
      const other = focus === row ? column : focus === column ? row : null;
      const { band, mark, name } = bands[board.band(row.id, column.id)]!;
      return {
        row: row.id,
        column: column.id,
        picked: other && picked.includes(other.combatant),
        focus: Boolean(other),
        ...(!onMap(row, column) && { band, mark, label: `${row.name}, ${column.name}: ${name}` }),
      };
    }),
  }));
  const { turn, conditions } = vitalsAt(focus.actor, momentOf(focus.actor, pointingAt(focus.combatant)));
  const counting = mine && turn.combat && !isHelpless(conditions);
  return {
    centre: { ...faces.get(focus), moves: counting && t("Board.movesLeft", turnLeft(turn, ruleset().turn)) },
    mine,
    lanes,
    bands,
    table: party.length > 0 && foes.length > 0 && { rows, columns: foes.map((column) => faces.get(column)) },
    measured: fighters.some((other) => other !== focus && onMap(focus, other)),
    scopes: [
      { key: "picked", name: t("Board.scope.picked", { name: focus.name }), idle: picked.length === 0 },
      { key: "row", name: t("Board.scope.row", { name: focus.name }), idle: foesOf(focus, fighters).length === 0 },
      { key: "all", name: t("Board.scope.all"), idle: party.length === 0 || foes.length === 0 },
    ],
    alone: around.length === 0,
  };
}
