import type { Draft } from "../../commit/draft.ts";
import * as read from "../../commit/readers.ts";
import { refuse } from "../../commit/refusal.ts";
import { procedure } from "../../commit/requests.ts";
import { AttackCard } from "../../data/cards/attack.ts";
import { creature } from "../../data/creature.ts";
import { isBelonging } from "../../data/items/models.ts";
import { naturalOf } from "../../dice/rolled.ts";
import { switches } from "../../foundry/settings.ts";
import { keysOf } from "../../rules/arithmetic.ts";
import { CRITICAL_CHOICES, DEFENCES } from "../../rules/attack.ts";
import { same } from "../../rules/changes.ts";
import { automaticOutcome } from "../../rules/checks.ts";
import { heal } from "../../rules/harm.ts";
import { LIMITS } from "../../rules/limits.ts";
import { answersFor, costOf } from "./defences.ts";
import { attackCheck, blowOn, type Duel } from "./duel.ts";
import { deal, multiplied, noteDoubling, noteProtection, passivelyResisted } from "./harm.ts";
import { awaitsCritical, Resolution } from "./resolution.ts";

const card = read.card(AttackCard);
const target = read.integer(0, LIMITS.targets);

/** Makes one choice on an attack, takes it on from there, and stores how far it got. */
async function step(
  attack: AttackCard,
  draft: Draft,
  choose?: (resolution: Resolution) => void | Promise<void>,
): Promise<void> {
  if (attack.declared.aims.length > LIMITS.targets) refuse("Attack.tooManyTargets", { most: LIMITS.targets });
  const resolution = new Resolution(attack, draft);
  await choose?.(resolution);
  await resolution.advance();
  if (!same(resolution.progress, attack.vouched.progress)) draft.write(attack, { progress: resolution.progress });
}

function duelAt({ duels }: Resolution, index: number): Duel {
  return duels[index] ?? refuse("Request.actorGone");
}

export const advanceAttack = procedure(
  "attack",
  { card },
  {
    alone: ({ card: attack }) => attack.declared.aims.length === 0,
    run({ card: attack }, draft) {
      if (attack.cast[0] && !draft.sender.isGM) read.requireOwner(draft.sender, attack.actor());
      return step(attack, draft);
    },
  },
);

export const defend = procedure(
  "defend",
  {
    card,
    target,
    stage: read.text,
    defence: read.oneOf(DEFENCES),
    reaction: read.text,
    free: read.orNull(read.flag),
    off: read.listOf(read.text, LIMITS.modifiers),
  },
  {
    run: ({ card: attack, target: index, stage, defence, reaction, free, off }, draft) =>
      step(attack, draft, (resolution) => {
        const duel = duelAt(resolution, index);
        read.requireOwner(draft.sender, duel.defender);
        // The stage is named, or a second click on "No defence" would answer the next question too.
        const answers = stage === resolution.progress.stage ? answersFor(duel, resolution.progress, off) : [];
        if (answers.length === 0) refuse("Request.answered");
        const answer =
          answers.find(
            (option) => option.defence === defence && option.reaction === reaction && option.free === Boolean(free),
          ) ?? refuse("Attack.notAvailable");
        if (!costOf(duel, answer).affordable) {
          if (!draft.sender.isGM) refuse("Attack.cannotPay");
          draft.note(duel.defender, { key: "Step.waived", rule: "effort" });
          answer.waived = true;
        }
        duel.fate[stage === "defence" ? "first" : "second"] = answer;
      }),
  },
);

export const chooseCritical = procedure(
  "critical",
  { card, target, choice: read.oneOf(CRITICAL_CHOICES), gear: read.text },
  {
    run: ({ card: attack, target: index, choice, gear }, draft) =>
      step(attack, draft, (resolution) => {
        const duel = duelAt(resolution, index);
        if (!draft.sender.isGM) read.requireOwner(draft.sender, duel.attacker);
        if (!awaitsCritical(duel)) refuse("Request.answered");
        const piece = duel.defender.items.get(gear)?.system;
        if (choice === "gear" && !(isBelonging(piece) && piece.inUse)) refuse("Request.itemGone");
        Object.assign(duel.fate, { critical: choice, gear: choice === "gear" ? gear : "" });
      }),
  },
);

/** Deals a target's damage, where the world does not do so at once. */
export const applyAttack = procedure(
  "applyAttack",
  { card, target },
  {
    run: ({ card: attack, target: index }, draft) =>
      step(attack, draft, (resolution) => {
        const duel = duelAt(resolution, index);
        read.requireOwner(draft.sender, duel.defender);
        if (resolution.progress.stage !== "done" || duel.fate.dealt) refuse("Request.answered");
        return resolution.apply(duel);
      }),
  },
);

export const SCALES = { full: 1, half: 0.5, double: 2, heal: 0 } as const;

/** Gives the damage of a card without targets to some creatures, each of them once. */
export const applyDamage = procedure(
  "applyDamage",
  { card, actors: read.listOf(read.ownActor, LIMITS.targets), scale: read.oneOf(keysOf(SCALES)) },
  {
    alone: true,
    run: ({ card: attack, actors, scale }, draft) =>
      step(attack, draft, async ({ progress: { attack: die, damage: roll, applied } }) => {
        const { declared } = attack;
        if (declared.aims.length > 0 || !declared.damage || !roll) refuse("Request.malformed");
        const fresh = [...new Set(actors)].filter((actor) => !applied.includes(draft.place(actor)));
        if (fresh.length === 0) refuse("Attack.alreadyApplied");
        const outcome = die && automaticOutcome(attackCheck(declared), naturalOf(die));
        for (const actor of fresh) {
          applied.push(draft.place(actor));
          draft.note(actor, { key: `Attack.scale.${scale}`, value: roll.total });
          if (scale === "heal") {
            draft.update(actor, (vitals) => heal(vitals, roll.total, switches()));
            continue;
          }
          const blow = {
            ...blowOn(declared.damage, draft.vitals(actor)),
            critical: outcome === "critical",
            fumble: outcome === "fumble",
          };
          const blocked = creature(actor).armour;
          noteDoubling(draft, actor, blow);
          noteProtection(draft, actor, blocked);
          const scaled = Math.floor(multiplied(draft, actor, { ...blow, rolled: roll.total, blocked }) * SCALES[scale]);
          const taken = await passivelyResisted(draft, actor, scaled);
          draft.note(actor, { key: "Step.taken", value: taken, tone: "bad" });
          await deal(draft, actor, declared.damage, taken, blow.critical);
        }
      }),
  },
);
