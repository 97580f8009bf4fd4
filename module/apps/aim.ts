/** Aims an area, at a point of the map or at a creature, for the dialog that goes on to use it. */
import { AreaMarks } from "../canvas/area-marks.ts";
import { pickPoint } from "../canvas/pointing.ts";
import { spotOnFloor, standingOfSpot } from "../fight/field/areas.ts";
import type { Spot } from "../fight/field/cover.ts";
import { inBox, type Point } from "../fight/field/geometry.ts";
import { areaOf, rangeOf, type Means } from "../fight/means.ts";
import { formatList, notify, t } from "../foundry/i18n.ts";
import { mapActs } from "../foundry/settings.ts";
import { areaFor, targetsFor, type LiveTarget } from "../table/aiming.ts";
import { teamOf } from "../table/fight.ts";
import { livePlay, statsOf } from "../table/fighter.ts";
import { isSeen, surroundingsOf } from "../table/placing.ts";
import { creaturesNear } from "../table/separation.ts";
import type { ActorWithToken } from "../table/targets.ts";
import type { Answers } from "./dialogs/answers.ts";
import type { Warning } from "./dialogs/prompt.ts";
import { knownTarget } from "./dialogs/usage.ts";

type Token = TokenDocument.Implementation;
type Problem = [key: string, data?: Record<string, number>];

const POINT = "point";
/** The pixels that Foundry's own controls take at either side. */
const [MARGIN, SIDEBAR] = [100, 370];

export class Aim {
  readonly #user: ActorWithToken & { token: Token };
  readonly #means: Means;
  readonly #marks: AreaMarks;
  readonly #chosen: ActorWithToken[];
  #point: Point | null = null;
  /** Names the dialog's list afresh after each point, so that the point wins over what the list showed. */
  #picks = 0;

  constructor(
    actor: Actor.Implementation,
    token: Token,
    scene: Scene.Implementation,
    means: Means,
    chosen: ActorWithToken[],
  ) {
    this.#user = { actor, token };
    this.#means = means;
    this.#chosen = chosen;
    this.#marks = new AreaMarks(scene, means.name);
  }

  get #mayPoint(): boolean {
    return Boolean(canvas?.ready) && canvas?.scene === this.#user.token.parent;
  }

  /** Whoever this user has targeted is known to them, even out of sight. */
  knows(who: ActorWithToken): boolean {
    const seen = !who.token || isSeen(who.token) || this.#chosen.some(({ actor }) => actor === who.actor);
    return seen && !knownTarget(who).masked;
  }

  /** One whom its user would rather not catch. */
  spares(who: ActorWithToken): boolean {
    return this.#means.hostile && teamOf(who) === teamOf(this.#user);
  }

  /** The spot for a point, and what is wrong with it. Only a wall can be overruled. */
  #judge(point: Point): { spot?: Spot; problem?: Problem; walled?: boolean } {
    const { actor, token } = this.#user;
    const around = surroundingsOf(token, () => false);
    if (!around || !inBox(around.ground.bounds, point)) return { problem: ["Area.offMap"] };
    const { ground, own } = around;
    const spot = spotOnFloor(ground, own, point);
    if (areaOf(this.#means)?.shape !== "burst")
      return areaFor(actor, this.#means, spot) ? { spot } : { problem: ["Area.noDirection"] };
    const range = rangeOf(statsOf(actor), this.#means);
    const { verdict, reachable, amount } = standingOfSpot(ground, own, range, spot);
    if (reachable || verdict === "walled") return { spot, walled: !reachable && mapActs() };
    return { spot, problem: ["Area.outOfRange", { amount, range: range.metres }] };
  }

  /** False, with a word to the user, for a point that it cannot be aimed at. */
  aimAt(point: Point): boolean {
    const { problem } = this.#judge(point);
    if (problem) notify("warn", ...problem);
    else [this.#point, this.#picks] = [point, this.#picks + 1];
    return !problem;
  }

  #show(chosen: ActorWithToken[], aim: Spot | undefined, allowed = true): LiveTarget[] {
    const { actor, token } = this.#user;
    const targets = targetsFor(livePlay({ actors: [actor] }), actor, this.#means, chosen, { aim });
    const held = allowed ? targets.filter((who) => this.knows(who) && who.standing?.verdict !== "outsideArea") : [];
    const around = surroundingsOf(token, (other) => held.some((who) => who.token === other));
    const marked = held.flatMap((who) => {
      const place = around?.field.places[who.id];
      return place ? [{ place, friend: this.spares(who) }] : [];
    });
    if (around) this.#marks.show(around.ground.grid, areaFor(actor, this.#means, aim, chosen[0]), marked, allowed);
    return targets;
  }

  #report(point: Point): string {
    const { spot, problem, walled } = this.#judge(point);
    const held = this.#show([], spot, !problem).filter((who) => this.knows(who));
    if (problem) return t(...problem);
    const names = held.map((who) => {
      const { name } = knownTarget(who);
      return this.spares(who) ? t("Area.friend", { name }) : name;
    });
    return [
      walled && `${t("Standing.walled")}.`,
      names.length > 0 ? t("Area.holds", { names: formatList(names) }) : t("Area.empty"),
    ]
      .filter(Boolean)
      .join(" ");
  }

  /** Lets the user aim with the pointer. Null if they call it off. */
  async point(): Promise<"aimed" | "keyboard" | null> {
    if (!this.#mayPoint) return "keyboard";
    const [notice, status, help] = [
      document.createElement("div"),
      document.createElement("strong"),
      document.createElement("span"),
    ];
    Object.assign(notice, { className: "escala escala-aiming", role: "status" });
    status.textContent = t("Area.aiming", { name: this.#means.name });
    help.textContent = t("Area.help");
    notice.append(status, help);
    document.body.append(notice);
    const answer = await pickPoint({
      hover: (point) => (status.textContent = this.#report(point)),
      accepts: (point) => this.aimAt(point),
    });
    notice.remove();
    this.#marks.clear();
    return answer === null || answer === "keyboard" ? answer : "aimed";
  }

  /** Whom it holds by a dialog's answers, which it also shows on the map. */
  evaluate(answers: Answers) {
    const near = [
      ...this.#chosen,
      ...creaturesNear(this.#user),
      ...(areaOf(this.#means)?.shape === "burst" ? [this.#user] : []),
    ];
    const known = near.filter((who) => this.knows(who));
    const name = `aim${this.#picks}`;
    const selected = answers.text(name, this.#point ? POINT : (this.#chosen[0]?.actor.uuid ?? ""));
    const at = known.filter(({ actor }) => actor.uuid === selected).slice(0, 1);
    const { spot, problem, walled } = selected === POINT && this.#point ? this.#judge(this.#point) : {};
    const chosen = selected === this.#chosen[0]?.actor.uuid ? this.#chosen : at;
    const warnings: Warning[] = [
      ...(problem ? [{ text: t(...problem), rule: "areas" as const }] : []),
      ...(walled ? [{ text: `${t("Standing.walled")}.`, rule: "reach" as const }] : []),
    ];
    const choices = {
      ...(this.#point ? { [POINT]: t("Area.thePoint") } : { "": t("Area.nobody") }),
      ...Object.fromEntries(known.map((who) => [who.actor.uuid, knownTarget(who).name])),
    };
    return {
      found: this.#show(chosen, spot),
      warnings,
      laid: spot !== undefined || (at.length > 0 && this.#means.area !== null),
      view: { name, choices, selected, mayPoint: this.#mayPoint },
    };
  }

  /** The left edge for a window of some width, on the side of the screen where the area is not. */
  leftFor(width: number): number | undefined {
    if (!this.#mayPoint || !canvas) return undefined;
    const point = this.#point ?? (this.#chosen[0]?.token ?? this.#user.token).getCenterPoint();
    const room = window.innerWidth - SIDEBAR;
    return canvas.clientCoordinatesFromCanvas(point).x > room / 2 ? MARGIN : Math.max(0, room - width);
  }

  close(): void {
    this.#marks.clear();
  }
}
