import { freshProgress, RULINGS, STAGES, type Aid, type Declaration, type Progress } from "../../fight/attack/shape.ts";
import type { Reckoning } from "../../fight/blow.ts";
import type { Effect } from "../../fight/effects.ts";
import type { Phrase } from "../../fight/notes.ts";
import { LINGERING } from "../../rules/aftermath.ts";
import { AREA_SHAPES } from "../../rules/areas.ts";
import { keysOf } from "../../rules/arithmetic.ts";
import { CRITICAL_CHOICES, DEFENCES, MANOEUVRES } from "../../rules/attack.ts";
import { ATTRIBUTES, MAX_SCORE, MIN_SCORE } from "../../rules/attributes.ts";
import { CHECK_MODES } from "../../rules/checks.ts";
import { CONDITION_KEYS, type Affliction, type Condition } from "../../rules/conditions.ts";
import { DAMAGE_TYPES, LOCATIONS, SHARES } from "../../rules/damage.ts";
import { ACTION_KINDS } from "../../rules/turn.ts";
import { USE_PERIODS } from "../../rules/uses.ts";
import { conditionKey } from "../condition-keys.ts";
import {
  choice,
  decimal,
  duration,
  flag,
  group,
  integer,
  list,
  optional,
  optionalChoice,
  optionalGroup,
  text,
} from "../fields.ts";
import { agentFields, resistingFields } from "../items/parts.ts";
import { fieldsOf, optionalShaped, shaped } from "../shapes.ts";
import { CardModel, modifiersField, rolledFields, type Vouched } from "./card.ts";

function declarationFields() {
  return fieldsOf<Declaration>()({
    title: shaped<Phrase>(),
    img: text(),
    check: optionalGroup({
      attribute: choice(ATTRIBUTES, "dexterity"),
      mode: choice(CHECK_MODES, "score"),
      score: integer(0, { min: MIN_SCORE, max: MAX_SCORE }),
      modifiers: modifiersField(),
    }),
    damage: optionalGroup({
      formula: text(),
      modifiers: modifiersField(),
      type: choice(DAMAGE_TYPES, "blunt"),
      location: optionalChoice(keysOf(LOCATIONS)),
      nonLethal: flag(),
      lingering: choice(LINGERING, "auto"),
      ...agentFields(),
      dose: optionalShaped<Condition>(),
    }),
    manoeuvre: optionalChoice(keysOf(MANOEUVRES)),
    price: optionalGroup({
      action: choice(ACTION_KINDS, "action"),
      item: text(),
      cost: group({ pool: choice(["mana", "energy"], "mana"), amount: integer() }),
      free: flag(),
      spends: text(),
      limit: optionalChoice(USE_PERIODS),
      at: group({ combat: text(), round: integer() }),
    }),
    delivery: optionalGroup({
      inflicts: optionalChoice(CONDITION_KEYS),
      conditions: list(shaped<Affliction>()),
      cures: list(conditionKey()),
      rounds: duration(),
      effects: list(shaped<Effect>()),
    }),
    area: optionalGroup({ shape: choice(AREA_SHAPES, "burst"), metres: decimal(), picked: flag() }),
    resisting: optionalGroup(resistingFields()),
    reaction: flag(),
    aims: list(
      group({
        place: integer(),
        modifiers: modifiersField(),
        damageModifiers: modifiersField(),
        nearMiss: optionalChoice(keysOf(SHARES)),
      }),
    ),
  });
}

function progressFields() {
  const answer = () =>
    optionalGroup({
      defence: choice(DEFENCES, "none"),
      reaction: text(),
      free: flag(),
      waived: flag(),
      off: list(text()),
      extra: modifiersField(),
    });
  return fieldsOf<Progress>()({
    stage: choice(STAGES, "defence"),
    attack: optionalGroup(rolledFields()),
    damage: optionalGroup(rolledFields()),
    fates: list(
      group({
        aid: optionalShaped<Aid>(),
        first: answer(),
        landing: optionalGroup({ hit: flag(), critical: flag(), fumble: flag() }),
        second: answer(),
        critical: optionalChoice(CRITICAL_CHOICES),
        gear: text(),
        damage: optional({ whole: true }),
        cause: optionalShaped<Reckoning>(),
        cancelled: flag(),
        dealt: flag(),
        ruled: optionalChoice(RULINGS),
        ruledDamage: optional({ whole: true }),
      }),
    ),
    applied: list(integer()),
    kept: list(group({ name: text(), about: text(), dice: text(), throws: rolledFields().throws })),
  });
}

/** One attack, from its declaration to its undo. The attacker is the first of the cast. */
export class AttackCard extends CardModel {
  declare declared: Declaration;
  declare progress: Progress;

  static override defineSchema(): foundry.data.fields.DataSchema {
    return { ...super.defineSchema(), declared: group(declarationFields()), progress: group(progressFields()) };
  }

  /** Targets' answers are written by a GM alone, so on a card that a player still authors there are none. */
  override get vouched(): Vouched & { progress: Progress } {
    const believed = this.parent.author?.isGM || this.declared.aims.length === 0;
    return believed
      ? { ...super.vouched, progress: this.progress }
      : { ...super.vouched, notes: [], progress: freshProgress(this.declared) };
  }

  /** An older card names its fight only in its price. */
  override get fight(): string {
    return super.fight || (this.declared.price?.at?.combat ?? "");
  }

  override get asked(): string[] {
    const { stage, fates } = this.progress;
    const unfinished = this.declared.aims.filter(
      (_, index) => stage !== "done" || (fates[index]?.landing && !fates[index].dealt),
    );
    const places = [...unfinished.map(({ place }) => place), ...(stage === "decision" ? [0] : [])];
    return places.flatMap((place) => this.cast[place]?.uuid ?? []);
  }
}
