import { MANNERS } from "../fight/fight.ts";
import { FORMAT_VERSION } from "../foundry/system.ts";
import { keysOf, tableOf } from "../rules/arithmetic.ts";
import { DEFAULT_DEFENCES } from "../rules/attack.ts";
import { ATTRIBUTES, MAX_SCORE, MIN_SCORE, POOL_BASE, POOLS } from "../rules/attributes.ts";
import { DAMAGE_TYPES, LOCATIONS } from "../rules/damage.ts";
import { AGAINST } from "../rules/nature.ts";
import { SIZE_KEYS } from "../rules/size.ts";
import { EFFORTS, PAYMENTS } from "../rules/turn.ts";
import { COUNTERS, WOUND_KINDS } from "../rules/vitals.ts";
import {
  choice,
  decimal,
  flag,
  group,
  integer,
  list,
  measured,
  optional,
  optionalChoice,
  plain,
  richText,
  signed,
  text,
} from "./fields.ts";

const moment = () => ({ combat: text(), round: integer() });

const turn = () =>
  group({
    ...moment(),
    actions: integer(),
    moves: integer(),
    metres: decimal(),
    grantedActions: integer(),
    grantedMoves: integer(),
    extras: list(text()),
    effort: group(tableOf(EFFORTS, () => integer())),
    paidWith: list(choice(PAYMENTS, "nothing")),
  });

/** One stored shape for characters and NPCs, under every ruleset. Null means "work it out by the rules". */
export function creatureSchema(defence: (typeof DEFAULT_DEFENCES)[number]) {
  return {
    format: integer(FORMAT_VERSION),
    attributes: group(tableOf(ATTRIBUTES, () => group({ value: integer(0, { min: MIN_SCORE, max: MAX_SCORE }) }))),
    ...tableOf(POOLS, () => group({ value: integer(POOL_BASE), max: optional({ whole: true }) })),
    /** What each pool holds beyond the room that these rules give it. */
    remainders: group(tableOf(POOLS, () => group({ amount: integer(), under: optionalChoice(ATTRIBUTES) }))),
    ...tableOf(COUNTERS, (key) => (key === "courage" ? signed() : integer())),
    level: integer(1),
    xp: integer(),
    /** See `Growth`. `since` is null on a character from before XP counted. */
    growth: group({ since: optional({ whole: true }), points: integer() }),

    size: choice(SIZE_KEYS, "normal"),
    /** Steps of growth, for effects to add to. */
    sizeShift: signed(),
    /** Off, the tokens keep whatever size they were given. */
    autoSize: flag(true),
    space: measured("metres", optional({ min: 0.1, max: 100 })),
    height: measured("metres", optional({ min: 0.01 })),
    stride: measured("metres", optional()),
    reach: measured("metres", optional()),
    sizeBonus: group({ larger: optional({ whole: true }), smaller: optional({ whole: true }) }),

    /** The creature's own, before armour. */
    protection: integer(),
    against: group(tableOf(DAMAGE_TYPES, () => choice(AGAINST, "normal"))),
    /** Any key is taken, since a world has conditions of its own. */
    immunities: new foundry.data.fields.SetField(text()),
    noVitals: flag(),
    /** With `twice` above 0 its checks are the better of two rolls, and below 0 the worse. */
    bonuses: group(tableOf(["check", "attack", "damage", "dodge", "initiative", "twice"] as const, signed)),
    defence: choice(DEFAULT_DEFENCES, defence),
    /** How its suggested turns pick a foe. Blank goes by its wits. */
    manner: optionalChoice([...MANNERS, "never"] as const),

    wounds: list(
      group({ id: text(), kind: choice(WOUND_KINDS, "broken"), location: choice(keysOf(LOCATIONS), "arm") }),
    ),
    /** What its limited powers have spent: in one fight, or with a blank `fight` since its last long sleep. */
    uses: list(group({ item: text(), fight: text(), count: integer(), round: integer() })),
    turn: turn(),
    /** The last round whose ticks were dealt. */
    ticked: group(moment()),
    /** The same two for each other fight that it is in. */
    elsewhere: group({ turn: list(turn()), ticked: list(group(moment())) }),
    /** The ids of the latest commits, stored in the same write as what they changed. */
    commits: list(text()),
    /** The latest commits that had no card. */
    journal: plain(),

    biography: richText(),
    /** Shown to owners only. */
    notes: richText(),
  };
}
export type CreatureSchema = ReturnType<typeof creatureSchema>;
