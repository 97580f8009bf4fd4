import type { Draft } from "../commit/draft.ts";
import * as read from "../commit/readers.ts";
import { refuse } from "../commit/refusal.ts";
import { procedure } from "../commit/requests.ts";
import { SkillModel } from "../data/items/models.ts";
import { adjusted, rollAgainst } from "../fight/checks.ts";
import { payMove, payWalk } from "../fight/turn.ts";
import { ruleset } from "../foundry/settings.ts";
import { metresPerUnit } from "../foundry/units.ts";
import { VISIBILITIES } from "../foundry/visibility.ts";
import { exact, keysOf } from "../rules/arithmetic.ts";
import { difficultyOf, isSuccess } from "../rules/checks.ts";
import { CLIMB_WAYS, fallDice, MOST_RISE } from "../rules/ledges.ts";
import { LIMITS } from "../rules/limits.ts";
import { withCondition } from "../rules/vitals.ts";
import { climbAttempt, climbUnderWay, ledgeFor } from "../table/ledges.ts";

async function fall(draft: Draft, actor: Actor.Implementation, rise: number): Promise<void> {
  const roll = await draft.roll(fallDice(rise));
  draft.note(actor, { key: "Climb.fall", value: roll.total, roll, rule: "ledges", tone: "bad" });
  draft.apply(actor, { kind: "hurt", amount: roll.total });
}

export const climb = procedure(
  "climb",
  {
    actor: read.ownActor,
    token: read.orNull(read.ownToken),
    rise: read.decimal(-MOST_RISE, MOST_RISE),
    way: read.oneOf(keysOf(CLIMB_WAYS)),
    turns: read.integer(1, LIMITS.rounds),
    skill: read.orNull(read.ownItem(SkillModel)),
    adjustments: read.adjustments,
    visibility: read.oneOf(VISIBILITIES),
  },
  {
    alone: true,
    async run({ actor, token, rise, way, turns, skill, adjustments, visibility }, draft) {
      const { kind, ways } = ledgeFor(actor, rise, draft.vitals(actor));
      if (!ways.includes(way)) refuse("Climb.changed");
      if ((token && token.actor !== actor) || (skill && skill.parent.actor !== actor)) refuse("Request.malformed");
      const metres = Math.abs(rise);
      draft.tell(
        actor,
        { title: { key: rise < 0 ? "Climb.down" : "Climb.up", data: { metres } }, rule: "ledges" },
        visibility,
      );
      draft.note(actor, { key: "Climb.how", terms: { ledge: `Climb.ledge.${kind}`, way: `Climb.way.${way}.name` } });

      const { cost, check } = CLIMB_WAYS[way];
      if (typeof cost === "number") payWalk(draft.play, actor.uuid, cost * metres);
      else payMove(draft.play, actor.uuid, cost);

      const begins = way === "scale" && turns > 1 && !climbUnderWay(actor) && draft.vitals(actor).turn.combat;
      if (begins)
        draft.update(actor, (vitals) => withCondition(vitals, "climbing", { amount: rise, rounds: turns - 1 }));
      if (begins || way === "hold") return draft.note(actor, { key: "Climb.exposed", rule: "ledges" });
      draft.apply(actor, { kind: "cure", keys: ["climbing"] });
      if (way === "abandon") return;

      const attempt = check && adjusted(climbAttempt(actor, way, skill), adjustments);
      const outcome = attempt
        ? await draft.run(rollAgainst(draft.play, attempt, difficultyOf(ruleset().mode, check)))
        : "success";
      const falls = way === "scale" && outcome === "fumble";
      if (falls) await fall(draft, actor, rise);
      else draft.note(actor, { key: isSuccess(outcome) ? "Climb.done" : `Climb.failed.${way}` });
      if (way === "agile" && !isSuccess(outcome)) draft.apply(actor, { kind: "act", expense: "action" });

      // One who falls on the way down gets to the bottom too.
      if (token && (isSuccess(outcome) || (falls && rise < 0))) {
        const from = token._source.elevation;
        draft.change(actor, {
          kind: "elevation",
          token: token.uuid,
          from,
          to: exact(from + rise / metresPerUnit(token.parent)),
        });
      }
    },
  },
);
