import { creature, isCreature } from "../data/creature.ts";
import { vitalsOf } from "../data/vitals.ts";
import { t } from "../foundry/i18n.ts";
import { ruleset } from "../foundry/settings.ts";
import { metresPerUnit } from "../foundry/units.ts";
import { isHelpless } from "../rules/conditions.ts";
import { paceOf } from "../rules/movement.ts";
import { crossingsOf } from "../table/edges.ts";
import { recordedCost } from "./movement.ts";

const { TokenRuler } = foundry.canvas.placeables.tokens;
type Waypoint = foundry.canvas.placeables.tokens.TokenRuler.Waypoint;

/** The line thins as the turn runs out, and the label names the moves, so that colour is not the only sign. */
const LOOKS = {
  one: { color: 0x2fbf71, thickness: 2 },
  two: { color: 0xf5b82e, thickness: 1.25 },
  tooFar: { color: 0xe5484d, thickness: 0.5 },
};

export class EscalaRuler extends TokenRuler {
  /** Null for those who do not own the token: its stride is not theirs to know. */
  #paceAt({ measurement, action }: Waypoint) {
    const { document: token, actor } = this.token;
    if (!isCreature(actor) || !actor.isOwner || action === "displace") return null;
    const metres = (measurement.cost - recordedCost(token)) * metresPerUnit(token.parent);
    const { turn, conditions } = vitalsOf(actor);
    const { pace, moves } = paceOf(turn, ruleset().turn, metres, creature(actor).body.stride);
    return { pace: isHelpless(conditions) ? ("tooFar" as const) : pace, moves };
  }

  protected override _getSegmentStyle(waypoint: Waypoint) {
    const style = super._getSegmentStyle(waypoint);
    const pace = this.#paceAt(waypoint)?.pace;
    return pace ? { ...style, color: LOOKS[pace].color, width: style.width * LOOKS[pace].thickness } : style;
  }

  protected override _getGridHighlightStyle(waypoint: Waypoint, offset: foundry.grid.BaseGrid.Offset3D) {
    const style = super._getGridHighlightStyle(waypoint, offset);
    const pace = this.#paceAt(waypoint)?.pace;
    return pace ? { ...style, color: LOOKS[pace].color } : style;
  }

  protected override _getWaypointLabelContext(
    waypoint: Waypoint,
    state: foundry.canvas.placeables.tokens.TokenRuler.State,
  ) {
    const context = super._getWaypointLabelContext(waypoint, state);
    const { pace, moves = 0 } = this.#paceAt(waypoint) ?? {};
    if (context?.cost && pace && moves > 0) context.cost.units += ` · ${t(`Move.pace.${pace}`, { moves })}`;
    if (context?.cost && pace && !waypoint.next) context.cost.units += this.#ledgesOnWayTo(waypoint);
    return context;
  }

  /** Each edge of the planned path, as it is to this creature. */
  #ledgesOnWayTo(last: Waypoint): string {
    const planned: Waypoint[] = [];
    for (let waypoint: Waypoint | null = last; waypoint?.stage === "planned"; waypoint = waypoint.previous)
      planned.unshift(waypoint);
    const named = crossingsOf(this.token.document, planned).map(({ kind, rise }) =>
      t(`Climb.edge.${rise < 0 ? "down" : "up"}`, { ledge: t(`Climb.ledge.${kind}`), metres: Math.abs(rise) }),
    );
    return named.map((name) => ` · ${name}`).join("");
  }
}
