import * as read from "../commit/readers.ts";
import { refuse } from "../commit/refusal.ts";
import { procedure } from "../commit/requests.ts";
import type { DocumentChange } from "../data/cards/record.ts";
import { SkillModel } from "../data/items/models.ts";
import { adjusted } from "../fight/checks.ts";
import { endClimb, payClimb } from "../fight/climb.ts";
import { fall } from "../fight/falls.ts";
import type { Point } from "../fight/field/geometry.ts";
import { floorAt } from "../fight/field/heights.ts";
import { landingsFrom, metresOver } from "../fight/field/landings.ts";
import { elevationInMetres, outlineOf } from "../foundry/measure.ts";
import { cornerOf } from "../foundry/tokens.ts";
import { VISIBILITIES } from "../foundry/visibility.ts";
import { exact, keysOf } from "../rules/arithmetic.ts";
import { same } from "../rules/changes.ts";
import { CLIMB_WAYS, MOST_RISE } from "../rules/ledges.ts";
import { LIMITS } from "../rules/limits.ts";
import { withCondition } from "../rules/vitals.ts";
import { reliefOf } from "../table/ground.ts";
import { climbAttempt, climbUnderWay, ledgeFor } from "../table/ledges.ts";
import { cornerAt, placing, surroundingsOf, tokenOnMap } from "../table/placing.ts";

/** The end of a climb: past the ledge where the map has one that high, else straight up or down. */
function arrival(token: TokenDocument.Implementation, rise: number, to: Point | null): DocumentChange[] {
  const height = exact(elevationInMetres(token) + rise);
  const around = surroundingsOf(token);
  if (!around) return placing(token, height);
  const { ground, own, others } = around;
  const landing = to ? null : landingsFrom(ground, own, others).find((each) => each.rise === rise);
  const corner = to ?? (landing ? cornerAt(ground, landing.place) : cornerOf(token));
  return placing(token, height, corner, metresOver(ground.grid, cornerOf(token), corner));
}

const point = read.shape<Point>({ x: read.integer(), y: read.integer() });

export const climb = procedure(
  "climb",
  {
    actor: read.ownActor,
    token: read.orNull(read.ownToken),
    rise: read.decimal(-MOST_RISE, MOST_RISE),
    step: read.orNull(read.shape({ from: point, to: point })),
    way: read.oneOf(keysOf(CLIMB_WAYS)),
    turns: read.integer(1, LIMITS.rounds),
    skill: read.orNull(read.ownItem(SkillModel)),
    adjustments: read.adjustments,
    visibility: read.oneOf(VISIBILITIES),
  },
  {
    alone: true,
    async run({ actor, token, rise, step, way, turns, skill, adjustments, visibility }, draft) {
      const { kind, ways } = ledgeFor(actor, rise, draft.vitals(actor));
      if (!ways.includes(way) || (step && !same(token && cornerOf(token), step.from))) refuse("Climb.changed");
      if ((token && token.actor !== actor) || (skill && skill.parent.actor !== actor)) refuse("Request.malformed");
      const metres = Math.abs(rise);
      draft.tell(
        actor,
        { title: { key: rise < 0 ? "Climb.down" : "Climb.up", data: { metres } }, rule: "ledges" },
        visibility,
      );
      draft.note(actor, { key: "Climb.how", terms: { ledge: `Climb.ledge.${kind}`, way: `Climb.way.${way}.name` } });

      payClimb(draft.play, actor.uuid, { rise, way });

      const begins = way === "scale" && turns > 1 && !climbUnderWay(actor) && draft.vitals(actor).turn.combat;
      if (begins)
        draft.update(actor, (vitals) => withCondition(vitals, "climbing", { amount: rise, rounds: turns - 1 }));
      if (begins || way === "hold") return draft.note(actor, { key: "Climb.exposed", rule: "ledges" });
      draft.apply(actor, { kind: "cure", keys: ["climbing"] });
      if (way === "abandon") return;

      const changes = token ? arrival(token, rise, step?.to ?? null) : [];
      const across = changes.find((change) => change.kind === "position")?.metres ?? 0;
      const attempt = () => adjusted(climbAttempt(actor, way, skill), adjustments);
      if (await draft.run(endClimb(draft.play, actor.uuid, { rise, way }, across, attempt)))
        for (const change of changes) draft.change(actor, change);
    },
  },
);

/** Any other fall. The token goes down as far as there is room for. */
export const takeFall = procedure(
  "fall",
  { actor: read.ownActor, metres: read.decimal(0, MOST_RISE), visibility: read.oneOf(VISIBILITIES) },
  {
    alone: true,
    async run({ actor, metres, visibility }, draft) {
      draft.tell(actor, { title: { key: "Fall.title" }, rule: "ledges" }, visibility);
      draft.apply(actor, { kind: "cure", keys: ["climbing"] });
      await draft.run(fall(draft.play, actor.uuid, metres));
      const token = tokenOnMap(actor, draft.outlook);
      if (!token?.parent) return;
      const from = elevationInMetres(token);
      const below = exact(from - metres);
      const to = Math.min(from, Math.max(below, floorAt(reliefOf(token.parent), outlineOf(token), below)));
      for (const change of placing(token, to)) draft.change(actor, change);
    },
  },
);
