/** Odds must not give a monster's nature away, so a player's are worked out from what cards have told them of it. */
import { AttackCard } from "../data/cards/attack.ts";
import { cardOf, type CardModel, type Note } from "../data/cards/card.ts";
import { RequestCard } from "../data/cards/request.ts";
import { AttackOnTarget } from "../fight/attack/on-target.ts";
import { Play } from "../fight/play.ts";
import { actorOf } from "../foundry/lookup.ts";
import { tableOf } from "../rules/arithmetic.ts";
import { DAMAGE_TYPE_RULES, type DamageType } from "../rules/damage-types.ts";
import { BLAST_THIRDS, DAMAGE_TYPES } from "../rules/damage.ts";
import { AGAINST, type Against, type Nature } from "../rules/nature.ts";
import { sightOf } from "./cards/sight.ts";

function againstIn(note: Note | undefined): Against {
  return AGAINST.find((key) => note?.terms?.against === `Against.${key}`) ?? "normal";
}

/** A blow that landed tells how its type is taken, even by naming nothing. */
function learn(nature: Nature, type: DamageType, notes: Note[]): void {
  if (!notes.some(({ key }) => key === "Step.damage" || key === "Step.taken")) return;
  nature.against[type] = againstIn(notes.find(({ key }) => key === "Nature.against"));
  nature.noVitals ||= notes.some(({ key }) => key === "Nature.noVitals");
  for (const third of DAMAGE_TYPE_RULES[type].blast ? BLAST_THIRDS : []) {
    const note = notes.find(({ key, terms }) => key === "Nature.third" && terms?.type === `DamageType.${third}`);
    nature.against[third] = againstIn(note);
  }
}

function damageOn(card: CardModel) {
  if (card instanceof RequestCard) return card.stakes?.damage;
  return card instanceof AttackCard ? card.declared.damage : null;
}

function natureTold(uuid: string): Nature {
  const nature: Nature = { against: tableOf(DAMAGE_TYPES, (): Against => "normal"), immunities: [], noVitals: false };
  for (const message of game.messages) {
    const card = cardOf(message);
    const damage = card && damageOn(card);
    if (!damage) continue;
    const place = card.cast.findIndex((member) => member.uuid === uuid);
    if (place >= 0) learn(nature, damage.type, sightOf(card).cast[place]?.notes ?? []);
  }
  return nature;
}

/** An attack on a target as this user knows it. A character's nature is no secret, nor an NPC's to its observer. */
export function asKnown(on: AttackOnTarget): AttackOnTarget {
  const { play, attack, defender, id } = on;
  if (defender.side === "character" || actorOf(id)?.testUserPermission(game.user, "OBSERVER")) return on;
  const known = { ...defender, stats: { ...defender.stats, nature: natureTold(id) } };
  const fighter = (other: string) => (other === id ? known : play.find(other));
  return (
    AttackOnTarget.all(new Play(play.ruleset, { ...play.stage, fighter }), attack).find((one) => one?.id === id) ?? on
  );
}
