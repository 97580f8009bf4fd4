import { creature } from "../../data/creature.ts";
import { vitalsOf } from "../../data/vitals.ts";
import { t } from "../../foundry/i18n.ts";
import { ruleset, switches } from "../../foundry/settings.ts";
import type { RulePage } from "../../rules/pages.ts";
import { freeUsesLeft, turnLeft } from "../../rules/turn.ts";
import type { Warning } from "./prompt.ts";
import { turnWarnings } from "./turn-warnings.ts";

/** What speaks against some moves, or a whole turn of moving. With no new move, only the creature's state does. */
export function moveWarnings(actor: Actor.Implementation, moves: number | "full" = 1): Warning[] {
  const { turn, energy, conditions } = vitalsOf(actor);
  const model = creature(actor);
  const count = moves === "full" ? 1 : moves;
  const left = turnLeft(turn, ruleset().turn).moves;
  const affordable = energy.value + freeUsesLeft(turn, "move", model.score("strength"));
  const doubts: [unknown, string, RulePage][] = [
    [model.body.stride === 0, "noStride", "movement"],
    [conditions.prone, "prone", "conditions"],
    [turn.combat && left > 0 && count > left, "tooFar", "turn"],
    [turn.combat && switches().effort && count > affordable, "noEnergy", "effort"],
  ];
  return [
    ...turnWarnings(actor, moves === "full" ? moves : count > 0 ? "move" : "reaction"),
    ...doubts.flatMap(([holds, key, rule]) =>
      holds ? { text: t(`Move.warning.${key}`, { name: actor.name }), rule } : [],
    ),
  ];
}
