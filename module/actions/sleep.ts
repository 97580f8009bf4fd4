import type { Draft } from "../commit/draft.ts";
import * as read from "../commit/readers.ts";
import { refuse } from "../commit/refusal.ts";
import { procedure } from "../commit/requests.ts";
import { timedEffects } from "../data/conditions.ts";
import { switches } from "../foundry/settings.ts";
import { VISIBILITIES } from "../foundry/visibility.ts";
import { dicePool } from "../rules/dice.ts";
import { LIMITS } from "../rules/limits.ts";
import { secondSleepDie, sleepThrough, type Night } from "../rules/rest.ts";
import { sleepKind, SLEEPS } from "../rules/sleep.ts";

export const SLEEP_HOURS = { min: 0.1, max: 168 };

async function rollNight(draft: Draft, actor: Actor.Implementation, night: Night): Promise<number> {
  const first = await draft.roll(dicePool(1, SLEEPS[night.kind].faces));
  draft.note(actor, { key: night.bed ? "Sleep.inBed" : "Sleep.rough", value: first.total, roll: first });
  const die = secondSleepDie(night, first.total);
  if (!die) return first.total;
  const roll = await draft.roll(dicePool(1, die.faces));
  const value = die.sign * roll.total;
  draft.note(actor, { key: night.bed ? "Sleep.comfort" : "Sleep.discomfort", value, roll });
  return first.total + value;
}

/** Each step goes on the card, so that nobody takes the rule for a fault. */
async function sleepOne(draft: Draft, actor: Actor.Implementation, night: Night): Promise<void> {
  const { exhaustion } = draft.vitals(actor);
  const dice = await rollNight(draft, actor, night);
  const morning = sleepThrough(draft.vitals(actor), night.kind, dice, switches());
  const { points, leftOver, surplus } = morning;
  const secret = true;
  if (exhaustion > 0) draft.note(actor, { key: "Counter.exhaustion", value: -exhaustion, tone: "bad", secret });
  const percent = Math.min(points, SLEEPS[night.kind].faces) * 10;
  draft.note(actor, { key: "Sleep.points", data: { percent }, value: points, secret });
  if (morning.cut.length > 0) draft.note(actor, { key: "Sleep.cut", rule: "sleep", secret });
  for (const [key, value] of Object.entries({ leftOver, surplus }))
    if (value > 0) draft.note(actor, { key: `Sleep.${key}`, value, tone: "good", rule: "motivation", secret });
  if (!morning.motivates) draft.note(actor, { key: "Sleep.noMotivation", rule: "motivation" });
  draft.apply(actor, { kind: "sleep", sleep: night.kind, dice });
}

/** One creature's sleep or a party's. `called` is the GM's call, the only one that moves the world's clock. */
export const sleep = procedure(
  "sleep",
  {
    sleepers: read.listOf(read.shape({ actor: read.ownActor, bed: read.flag }), LIMITS.targets),
    hours: read.decimal(SLEEP_HOURS.min, SLEEP_HOURS.max),
    called: read.flag,
    visibility: read.oneOf(VISIBILITIES),
  },
  {
    alone: true,
    async run({ sleepers, hours, called, visibility }, draft) {
      if (called && !draft.sender.isGM) refuse("Request.gmOnly");
      const beds = new Map(sleepers.map(({ actor, bed }) => [actor, bed]));
      const living = [...beds].filter(([actor]) => !draft.vitals(actor).conditions.dead);
      const [first] = living[0] ?? refuse("Sleep.dead");
      const kind = sleepKind(hours);
      const title = { key: `Sleep.title.${switches().sleep ? kind : "rest"}`, data: { hours } };
      draft.tell(first, { title, img: "systems/escala/icons/night-sleep.svg", rule: "sleep" }, visibility);
      for (const [actor, bed] of living) {
        if (switches().sleep) await sleepOne(draft, actor, { kind, bed });
        else draft.apply(actor, { kind: "rest" });
        for (const effect of timedEffects(actor))
          draft.apply(actor, { kind: "enchant", id: effect.id ?? "", effect: null });
      }
      if (!switches().sleep) draft.note(first, { key: "Sleep.plain" });
      const from = game.time.worldTime;
      if (called) draft.change(first, { kind: "time", from, to: from + Math.round(hours * 3600) });
    },
  },
);
