/** What the dialogs that use something ask about its area. */
import type { Point } from "../../fight/field/geometry.ts";
import { areaOf, type Means } from "../../fight/means.ts";
import { notify } from "../../foundry/i18n.ts";
import { onDemand } from "../../foundry/on-demand.ts";
import { notifyOfRule } from "../../foundry/rule-pages.ts";
import { tokenOnMap } from "../../table/placing.ts";
import type { ActorWithToken } from "../../table/targets.ts";
import type { Aim } from "../aim.ts";
import { Answers } from "./answers.ts";
import { ask, USUAL_WIDTH, type Question } from "./prompt.ts";

export interface AimOptions {
  /** Go ahead at once, without the dialog, unless there is something to warn about. */
  fast?: boolean;
  /** Where to aim an area, in the scene's pixels. There is then no dialog, unless `fast` is false. */
  point?: Point;
}

function problemWith(point: Point, means: Means, onMap: boolean): string | null {
  if (!Number.isFinite(point?.x) || !Number.isFinite(point?.y)) return "Area.badPoint";
  return areaOf(means) ? (onMap ? null : "Area.noToken") : "Area.noArea";
}

/** Aims an area for the first time. Undefined where there is none to lay on a map, and null if it was called off. */
export async function takeAim(
  actor: Actor.Implementation,
  means: Means,
  chosen: ActorWithToken[],
  { fast, point }: AimOptions,
): Promise<{ aim: Aim; asks: boolean } | null | undefined> {
  const token = areaOf(means) && tokenOnMap(actor);
  const problem = point === undefined ? null : problemWith(point, means, Boolean(token));
  if (problem) notify("warn", problem, { name: means.name });
  if (problem || !token?.parent) return problem ? null : undefined;
  const { Aim } = await onDemand(import("../aim.ts"));
  const aim = new Aim(actor, token, token.parent, means, point ? [] : chosen);
  if (point) return aim.aimAt({ x: point.x, y: point.y }) ? { aim, asks: false } : null;
  // A macro that sets off an explosion with no target gets its rolls, as it would without a map.
  const answer = chosen.length > 0 || (fast && !means.area) ? "aimed" : await aim.point();
  return answer && { aim, asks: answer === "keyboard" };
}

/** Asks a question that may have an area, and takes its outline off the map afterwards. */
export async function askAiming<Result>(
  question: Question<Result>,
  taken: { aim: Aim; asks: boolean } | undefined,
  { fast, point }: AimOptions,
): Promise<Result | null> {
  if (!taken) return ask(question, fast);
  const { aim, asks } = taken;
  try {
    if (!point || fast === false)
      return await ask(
        { ...question, left: aim.leftFor(question.width ?? USUAL_WIDTH), actions: { point: () => aim.point() } },
        fast && !asks,
      );
    const { result, status, warnings = [] } = question.evaluate(new Answers());
    for (const { text, rule } of result ? warnings : [{ text: status ?? "", rule: "areas" as const }])
      notifyOfRule("warn", text, rule);
    return result;
  } finally {
    aim.close();
  }
}
