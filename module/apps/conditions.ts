import { conditionIcon, conditionName, timedEffects } from "../data/conditions.ts";
import { roundsLeft } from "../data/stopwatch.ts";
import { vitalsOf } from "../data/vitals.ts";
import { formatTimeLeft } from "../foundry/duration-text.ts";
import { t } from "../foundry/i18n.ts";
import { switches } from "../foundry/settings.ts";
import { isOneOf, keysOf } from "../rules/arithmetic.ts";
import { REMEDIES, tickAmount, type Remediable } from "../rules/ticks.ts";

export interface ConditionChip {
  key: string;
  name: string;
  img: string;
  detail: string;
  remedy?: Remediable;
}

function detailOf(amount: number, rounds: number | null | undefined): string {
  const time =
    typeof rounds === "number" &&
    (rounds > 0 ? t("Duration.left", { time: formatTimeLeft(rounds) }) : t("Tick.lastTurn"));
  return [amount > 0 && t("Change.perRound", { amount }), time].filter(Boolean).join(", ");
}

export function effectChips(actor: Actor.Implementation): (ConditionChip & { uuid: string | null })[] {
  return timedEffects(actor).map((effect) => ({
    key: "effect",
    uuid: effect.uuid,
    name: effect.name,
    img: effect.img ?? "",
    detail: detailOf(0, roundsLeft(effect)),
  }));
}

/** An actor's conditions and timed effects, each with what it has left to do. */
export function conditionChips(actor: Actor.Implementation): ConditionChip[] {
  const { conditions, mortality, life } = vitalsOf(actor);
  const dying = switches().mortality && !conditions.dead;
  return [
    ...keysOf(conditions).map((key) => ({
      key,
      name: conditionName(key, conditions[key]),
      img: conditionIcon(key, conditions[key]),
      detail:
        key === "fallen" && dying
          ? t("Mortality.brief", { count: mortality, max: life.max })
          : detailOf(tickAmount(key, conditions[key] ?? {}), conditions[key]?.rounds),
      ...(isOneOf(keysOf(REMEDIES), key) && !conditions.dead && { remedy: key }),
    })),
    ...effectChips(actor),
  ];
}
