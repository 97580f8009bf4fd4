/** Carries a plan out by the procedures that the buttons use, so that it leaves the usual cards. */
import { changeBand } from "../../actions/bands.ts";
import { climb } from "../../actions/climb.ts";
import { remedy } from "../../actions/remedies.ts";
import { recordWalk } from "../../actions/suggested-turn.ts";
import { useItem } from "../../actions/use-item.ts";
import { settled } from "../../canvas/heights.ts";
import { lead } from "../../canvas/movement.ts";
import type { Result } from "../../commit/requests.ts";
import type { AttackCard } from "../../data/cards/attack.ts";
import { GearModel, PowerModel } from "../../data/items/models.ts";
import { vitalsOf } from "../../data/vitals.ts";
import { declareAttack } from "../../fight/attack/declare.ts";
import { movedTo } from "../../fight/field/field.ts";
import type { Route } from "../../fight/field/routes.ts";
import { chosenIn, isOvertaken, type Deed } from "../../fight/tactics/plan.ts";
import { postAttack } from "../../flows/attack.ts";
import { provoke } from "../../flows/moves.ts";
import { newTurnId } from "../../flows/suggested-turn.ts";
import { notify } from "../../foundry/i18n.ts";
import { levelOf } from "../../foundry/levels.ts";
import { cornerOf } from "../../foundry/tokens.ts";
import { chosenVisibility } from "../../foundry/visibility.ts";
import { actingAs } from "../../foundry/whereabouts.ts";
import { same } from "../../rules/changes.ts";
import { isHelpless } from "../../rules/conditions.ts";
import { targetsFor } from "../../table/aiming.ts";
import { waypointsOf } from "../../table/field.ts";
import type { Present } from "../../table/fight.ts";
import { livePlay } from "../../table/fighter.ts";
import { climbingSkill } from "../../table/ledges.ts";
import { cornerAt } from "../../table/placing.ts";
import type { Suggestion } from "./suggest.ts";

type Walk = Omit<Parameters<typeof recordWalk>[0], "card" | "visibility">;

class Performance {
  readonly #suggestion: Suggestion;
  readonly #own: Present;
  /** What each of its requests carries. */
  readonly #common;
  /** A walk that is yet to be paid for. It goes on the card of the attack that follows, if one does. */
  #walk: Walk | null = null;

  constructor(suggestion: Suggestion, own: Present) {
    this.#suggestion = suggestion;
    this.#own = own;
    this.#common = { turn: newTurnId(suggestion.round), visibility: chosenVisibility() };
  }

  async #payWalk(card: AttackCard | null = null): Promise<void> {
    const walk = this.#walk;
    this.#walk = null;
    if (walk) await recordWalk({ ...this.#common, ...walk, card });
  }

  async #follow(route: Route): Promise<boolean> {
    const { fight, plan } = this.#suggestion;
    const { token } = this.#own;
    if (!token) return false;
    const [from, waypoints] = [cornerOf(token), waypointsOf(fight.field, plan.fighter, route)];
    const height = { elevation: token._source.elevation, level: levelOf(token) };
    const { metres, path } = await lead(token, waypoints);
    await settled(token);
    const [to, goal] = [cornerOf(token), waypoints.at(-1)];
    if (!same(from, to)) this.#walk = { token, from, to, metres, height };
    await provoke({ token, path, turn: this.#common.turn });
    const arrived = to.x === goal?.x && to.y === goal.y;
    if (!arrived) notify("warn", "Suggestion.halted", { name: this.#suggestion.name });
    return arrived;
  }

  async #climb({ rise, way, to }: Extract<Deed, { kind: "climb" }>): Promise<boolean> {
    const { fight, plan } = this.#suggestion;
    const [{ actor, token }, { ground }, place] = [this.#own, fight.field, fight.field.places[plan.fighter]];
    if (!token || !ground || !place) return false;
    await this.#payWalk();
    const step = { from: cornerOf(token), to: cornerAt(ground, movedTo(place, to)) };
    const plainly = { turns: 1, skill: climbingSkill(actor), adjustments: { ticks: {}, situational: 0 } };
    return (await climb({ ...this.#common, ...plainly, actor, token, rise, way, step })) === "done";
  }

  async #attack(act: Extract<Deed, { kind: "attack" }>): Promise<boolean> {
    const { actor } = this.#own;
    const play = livePlay();
    const means = play.fighter(actor.uuid).means.find((each) => each.id === act.means);
    if (!means) return false;
    const chosen = chosenIn(act).flatMap((id) => this.#suggestion.present.get(id) ?? []);
    const targets = targetsFor(play, actor, means, chosen, { aim: act.point });
    const { declared } = declareAttack(play, actor.uuid, means, targets);
    const cast = [...new Set([actor, ...targets.map((each) => each.actor)])];
    const { turn, visibility } = this.#common;
    return Boolean(await postAttack(declared, cast, visibility, { turn, prelude: (card) => this.#payWalk(card) }));
  }

  #request(
    deed: Exclude<Deed, { kind: "walk" | "climb" | "attack" }>,
    other: Actor.Implementation,
  ): Promise<Result> | null {
    const { actor } = this.#own;
    if (deed.kind === "band") return changeBand({ ...this.#common, actor, other, step: deed.step });
    if (deed.kind === "remedy") return remedy({ ...this.#common, actor, patient: other, condition: deed.condition });
    const item: unknown = actor.items.get(deed.means)?.system;
    if (!(item instanceof PowerModel || item instanceof GearModel)) return null;
    return useItem({
      ...this.#common,
      item,
      targets: [other],
      free: false,
      adjustments: { ticks: {}, situational: 0 },
    });
  }

  async #do(deed: Deed): Promise<boolean> {
    if (deed.kind === "walk") return this.#follow(deed.route);
    if (deed.kind === "climb") return this.#climb(deed);
    const other = this.#suggestion.present.get(deed.kind === "band" ? deed.other : deed.target);
    if (!other) return false;
    if (deed.kind === "attack") return this.#attack(deed);
    await this.#payWalk();
    return (await this.#request(deed, other.actor)) === "done";
  }

  async run(): Promise<boolean> {
    const { deeds, fighter } = this.#suggestion.plan;
    let struck = false;
    try {
      for (const deed of deeds) {
        // A reaction may have felled it on its way.
        if (isHelpless(vitalsOf(this.#own.actor).conditions)) break;
        if (struck && isOvertaken(livePlay(), fighter, deed)) continue;
        if (!(await this.#do(deed))) return false;
        struck ||= deed.kind === "attack";
      }
      return true;
    } finally {
      await this.#payWalk();
    }
  }
}

/** False if it was cut short: by a wall or a region on the way, or by a refusal. What was done until then stays. */
export async function carryOutPlan(suggestion: Suggestion): Promise<boolean> {
  const own = suggestion.present.get(suggestion.plan.fighter);
  return own !== undefined && actingAs(suggestion.seat, () => new Performance(suggestion, own).run());
}
