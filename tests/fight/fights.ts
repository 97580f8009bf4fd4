/** Small fights for the tests of tactics. */
import type { Fight } from "../../module/fight/fight.ts";
import { pairKey, RULESETS } from "../../module/rules/index.ts";
import { belonging, fighter, means } from "./fighters.ts";
import { aGround, aPlace } from "./maps.ts";

export const sword = means("sword", { formula: "1d6+2" });
export const bow = means("bow", { formula: "1d6", type: "piercing" }, { range: { key: "shot" } });
export const spell = (id, damage, rest = {}) => means(id, damage, { kind: "spell", range: { key: "spell" }, ...rest });
export const bomb = spell("bomb", { formula: "3d6", type: "explosion", radius: 2 });

export function boon(id, { heals = "", pool = "life", changes = [], rounds = 3, ...rest } = {}) {
  const effects = [
    {
      id,
      name: id,
      img: "",
      statuses: [],
      rounds,
      changes: changes.map(([key, value]) => ({ key, value, operation: "add" })),
    },
  ];
  return means(
    id,
    {},
    {
      kind: "spell",
      hostile: false,
      damage: null,
      healing: heals ? { ...means(id, { formula: heals }).damage, pool } : null,
      delivery: changes.length > 0 ? { inflicts: "", cures: [], rounds, effects } : null,
      ...rest,
    },
  );
}

/** Each of the cast is `id: { at, team, hidden, manner, life, … }`. Ids in capitals are the party. */
export function aFight(cast, { ruleset = RULESETS.complete, ground = aGround({ side: 30 }), bands = {} } = {}): Fight {
  const fight = { ruleset, fighters: [], seats: [], field: { ground, places: {}, bands: {} }, now: null };
  for (const [id, given] of Object.entries(cast)) {
    const {
      at,
      elevation,
      team,
      hidden = false,
      manner,
      life = 20,
      conditions = {},
      means: all = [sword],
      ...rest
    } = given;
    const made = fighter(id, {
      ruleset,
      defence: "dodge",
      means: all,
      stock: all.filter(({ kind }) => kind === "weapon" || kind === "gear").map((thing) => belonging(thing.id)),
      ...rest,
      scores: { intelligence: 5, ...rest.scores },
      sheet: { life: { max: 20 }, ...rest.sheet },
      vitals: { life: { value: life }, conditions: life === 0 ? { fallen: {} } : conditions, ...rest.vitals },
    });
    fight.fighters.push(made);
    fight.seats.push({
      id,
      team: team ?? (/^[A-Z]/.test(id) ? "party" : "enemy"),
      hidden,
      manner,
      kin: id,
      autoSize: true,
    });
    if (ground && at) fight.field.places[id] = aPlace(ground, ...at, { elevation });
  }
  for (const [pair, band] of Object.entries(bands)) fight.field.bands[pairKey(...pair.split(" "))] = band;
  return fight;
}

/** A plan in a few words, such as "walk 3, sword Ana". */
export function told({ deeds, idle }): string {
  const words = deeds.map(({ kind, route, step, other, means: used, condition, target, way, rise }) => {
    if (kind === "climb") return `${way} ${rise}`;
    if (kind === "walk") return `walk ${route.cost}`;
    return kind === "band" ? `${step < 0 ? "approach" : "leave"} ${other}` : `${used ?? `end ${condition}`} ${target}`;
  });
  return idle ?? words.join(", ");
}
