/** A suggestion as the tracker and the map show it. */
import { Overlay } from "../../canvas/overlay.ts";
import { centreAt } from "../../fight/field/footprint.ts";
import type { Point } from "../../fight/field/geometry.ts";
import { cornersOf } from "../../fight/field/routes.ts";
import { canUse } from "../../fight/tactics/appraisal.ts";
import { renderTemplate, SYSTEM_ID } from "../../foundry/system.ts";
import { dropTargets, toggleTarget } from "../../table/targets.ts";
import { phrase } from "../cards/notes.ts";
import { currentSuggestion, forgetSuggestion, isPlaying, playShown, playTurn, toggleRun } from "./prompter.ts";
import { rehearse } from "./rehearsal.ts";
import { isMove, nameIn, sentenceOf } from "./sentence.ts";
import { chooseMeans, type Suggestion } from "./suggest.ts";

export { forgetSuggestion, playShown, playTurn, toggleRun };

/** The first key that the GM has for an action, as `aria-keyshortcuts` writes it. */
function keyFor(action: string): string {
  const [binding] = game.keybindings.get(SYSTEM_ID, action);
  return binding ? [...(binding.modifiers ?? []), binding.key.replace(/^(Key|Digit)/, "")].join("+") : "";
}

function choicesIn(suggestion: Suggestion) {
  const { fight, orders, present } = suggestion;
  const [own, ...others] = fight.fighters;
  const targets = others
    .filter(({ id, vitals }) => id === orders.target || (present.get(id)?.combatant && !vitals.conditions.dead))
    .map(({ id }) => ({ id, label: nameIn(suggestion, id), chosen: id === orders.target }));
  const means = (own?.means ?? [])
    .filter((each) => each.id === orders.means || (own && each.action !== "reaction" && canUse(own, each)))
    .filter(({ kind, damage, healing, delivery }) => kind !== "gear" || (damage ?? healing ?? delivery))
    .map(({ id, title }) => ({ id, label: phrase(title), chosen: id === orders.means }));
  return { targets, means };
}

/** Whether the lists of targets and attacks are open. They stay as the GM left them. */
let changing = false;

function panelOf(suggestion: Suggestion): Promise<string> {
  return renderTemplate("tracker/suggestion", {
    ...sentenceOf(suggestion),
    ...choicesIn(suggestion),
    name: suggestion.name,
    idle: suggestion.plan.idle,
    changing,
    busy: isPlaying(),
    keys: { play: keyFor("playTurn"), run: keyFor("playMonsters") },
  });
}

export async function panelHtml(): Promise<string> {
  const suggestion = await currentSuggestion();
  return suggestion ? panelOf(suggestion) : "";
}

export async function onButton(button: DOMStringMap): Promise<void> {
  if ("play" in button) return playShown();
  if ("run" in button) return toggleRun();
  changing = !changing;
  Hooks.callAll("escala.suggestionChanged");
}

/** The target is the GM's own, so the list of attacks below follows it too. */
export async function onChoice({ name, value }: HTMLSelectElement): Promise<void> {
  const { seat, present } = (await currentSuggestion()) ?? {};
  if (!seat?.parent) return;
  if (name === "means") chooseMeans(seat, value);
  else dropTargets(seat.parent);
  const target = name === "target" && present?.get(value)?.combatant;
  if (target) toggleTarget([seat], target, false);
  forgetSuggestion();
  Hooks.callAll("escala.suggestionChanged");
}

/** The way, where it ends, and a line to each creature that the plan is for. Null unless they are on the map in view. */
function drawingOf({ fight, plan, seat }: Suggestion) {
  const { ground, places } = fight.field;
  const own = places[plan.fighter];
  if (!ground || !own || plan.idle || seat.token?.parent !== canvas?.scene) return null;
  const { footprint } = own;
  const way = [centreAt(ground.grid, footprint, own)];
  const aims: { from: Point; to: Point; tip: Point; radius: number; hostile: boolean }[] = [];
  for (const deed of plan.deeds) {
    if (deed.kind === "walk")
      way.push(...cornersOf(own, deed.route).map((cell) => centreAt(ground.grid, footprint, cell)));
    if (deed.kind === "climb") way.push(centreAt(ground.grid, footprint, deed.to));
    const [from, there] = [way.at(-1), !isMove(deed) && deed.target !== plan.fighter && places[deed.target]];
    if (!from || !there) continue;
    const radius = Math.max(there.footprint.width, there.footprint.height) * 0.6;
    const to = centreAt(ground.grid, there.footprint, there);
    const share = Math.max(0, 1 - radius / Math.hypot(to.x - from.x, to.y - from.y));
    const tip = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
    aims.push({ from, to, tip, radius, hostile: deed.kind === "attack" });
  }
  const end = way.length > 1 && way.at(-1);
  return {
    space: ground.grid.size,
    points: way.map(({ x, y }) => `${x},${y}`).join(" "),
    end: end && { ...end, wide: footprint.width * 0.45, tall: footprint.height * 0.45 },
    aims,
  };
}

async function pictureOf(suggestion: Suggestion): Promise<string> {
  const drawing = drawingOf(suggestion);
  return drawing ? renderTemplate("tracker/plan", drawing) : "";
}

let overlay: Overlay | undefined;

export async function drawOnMap(): Promise<void> {
  const suggestion = isPlaying() ? null : await currentSuggestion();
  (overlay ??= new Overlay("escala-plan")).draw(suggestion ? await pictureOf(suggestion) : "");
}

export const rehearseNext = () => rehearse([panelOf, pictureOf]);
