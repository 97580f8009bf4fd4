import { AIMS } from "../../fight/forecast/grades.ts";
import type { Side } from "../../fight/forecast/lineup.ts";
import { importedCopy } from "../../flows/roster.ts";
import { renderTemplate, templatePath } from "../../foundry/system.ts";
import { isOneOf, keysOf, tableOf } from "../../rules/arithmetic.ts";
import { teamOf } from "../../table/fight.ts";
import { EscalaWindow } from "../base.ts";
import { askRecruit, creatureAt } from "../board/recruit.ts";
import { readNumber, type NumberBounds } from "../dialogs/answers.ts";
import { redrawParts } from "../redraw.ts";
import { whenTableChanges } from "../suggestion/index.ts";
import { Planner, WHERES } from "./planner.ts";
import { MOST } from "./trial.ts";
import { PART_VIEWS } from "./view.ts";

const PARTS = keysOf(PART_VIEWS);
/** The least time between two drawings of figures that are still coming in. */
const REDRAW_MS = 500;
/** A turn at the table is many writes, which are read as one. */
const LULL_MS = 400;
/** How long fights are played for a GM who only points at the button. */
const REHEARSAL_MS = 1000;

/** Resolves once the page has been painted. */
const nextFrame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

const sideAt = (target: EventTarget | null) => (target as Element).closest<HTMLElement>("[data-team]")?.dataset.team;

/** How a fight is likely to go, for the GM. */
class ForecastWindow extends EscalaWindow {
  static override DEFAULT_OPTIONS = {
    id: "escala-forecast",
    classes: ["escala-forecast"],
    window: { title: "ESCALA.Forecast.title", icon: "fa-solid fa-scale-balanced", resizable: true },
    // To the left, so that the tracker and the directory stay in sight.
    position: { width: 820, top: 40, left: 100 },
  };
  static override PARTS = tableOf(PARTS, (part) => ({ template: templatePath(`forecast/${part}`) }));

  readonly planner = new Planner((roster) => this.drawSoon(roster));
  readonly #due = new Set<(typeof PARTS)[number]>();
  #drawing = false;
  /** Ends the pause between two drawings. */
  #hurry = () => {};
  #hadFigures = false;

  drawSoon(roster: boolean): void {
    const hasFigures = this.planner.shown?.stale === false;
    for (const part of roster ? PARTS : (["verdict", "figures"] as const)) this.#due.add(part);
    if (roster || hasFigures !== this.#hadFigures) this.#hurry();
    this.#hadFigures = hasFigures;
    if (!this.#drawing) void this.#drawDue();
  }

  /** A part at a time, so that no frame is long. */
  async #drawDue(): Promise<void> {
    this.#drawing = true;
    try {
      while (this.#due.size > 0 && this.rendered) {
        const pause = new Promise<void>((resolve) => {
          this.#hurry = resolve;
          setTimeout(resolve, REDRAW_MS);
        });
        for (const part of PARTS) {
          if (!this.#due.delete(part)) continue;
          await this.render({ parts: [part] });
          await nextFrame();
        }
        await pause;
      }
    } finally {
      this.#drawing = false;
    }
  }

  protected override async _preparePartContext(part: string, context: never) {
    return Object.assign({}, context, isOneOf(PARTS, part) && PART_VIEWS[part](this.planner));
  }

  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    // What the GM has opened stays open.
    const method = parts.method?.querySelector("details");
    if (method) method.open = content.querySelector("details")?.open ?? false;
    if (!redrawParts(content, parts)) super._replaceHTML(parts, content, options);
  }

  protected override async _onFirstRender(...parameters: Parameters<EscalaWindow["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...parameters);
    this.element.addEventListener("change", ({ target }) => void this.#onChange(target as HTMLInputElement));
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", (event) => void this.#onDrop(event));
  }

  protected override _onClose(...parameters: Parameters<EscalaWindow["_onClose"]>): void {
    super._onClose(...parameters);
    this.planner.close();
    current = undefined;
  }

  protected override _onClickAction(event: PointerEvent, target: HTMLElement): void {
    const { planner } = this;
    const { action = "", aim, step, kind = "" } = target.dataset;
    const actions: Record<string, () => unknown> = {
      step: () => this.#count(kind, (count) => count + Number(step)),
      remove: () => planner.remove(kind),
      recruit: () => this.#recruit(sideAt(target)),
      party: () => planner.addParty(),
      makeIt: () => isOneOf(AIMS, aim) && planner.makeIt(aim),
      deploy: () => planner.deploy(),
      cancel: () => planner.cancel(),
      play: () => planner.play(),
    };
    if (event.button === 0) void actions[action]?.();
  }

  #count(key: string, change: (count: number, most: number) => number | null): unknown {
    const { planner } = this;
    const kind = planner.muster?.entries.findIndex((entry) => entry.key === key) ?? -1;
    const [count, most] = [planner.counts[kind], planner.mostOf(kind)];
    const wanted = count === undefined ? null : change(count, most);
    return wanted !== null && wanted >= 0 && wanted <= most && planner.setCounts(planner.counts.with(kind, wanted));
  }

  /** Null where it is no such number: then the GM is told why, and the field goes back to what it was. */
  #typed(field: HTMLInputElement, bounds: NumberBounds): number | null {
    const typed = readNumber(field.value.trim() || "0", { ...bounds, integer: true });
    field.value = typeof typed === "number" ? (field.defaultValue = String(typed)) : field.defaultValue;
    if (typeof typed === "number") return typed;
    ui.notifications?.warn(foundry.utils.escapeHTML(typed), { console: false });
    return null;
  }

  #onChange(field: HTMLInputElement): unknown {
    const { planner } = this;
    const { name, value, checked, dataset } = field;
    if (name === "where") return isOneOf(WHERES, value) && planner.moveTo(value);
    if (name === "joins") return this.#count(dataset.kind ?? "", () => Number(checked));
    if (name === "count") return this.#count(dataset.kind ?? "", (_, max) => this.#typed(field, { min: 0, max }));
    if (name === "doorsOpen" || name === "wholeMap") {
      planner[name] = checked;
      return planner.read({ anyway: true });
    }
    const number = name === "seed" ? this.#typed(field, { min: 0, max: MOST.seed }) : Number(value);
    if (number === null) return;
    planner.trial = { ...planner.trial, [name]: number };
    return planner.play();
  }

  /** A character is always of the party. An NPC that is put on neither side goes by its token. */
  #enlist(found: Actor.Implementation, side: string | undefined, count = 1): Promise<void> {
    const actor = importedCopy(found) ?? found;
    const usual = teamOf({ actor, token: null });
    const team: Side = actor.type === "character" || (side ?? usual) === "party" ? "party" : "enemy";
    return this.planner.add([{ actor, team }], count);
  }

  async #recruit(side: string | undefined): Promise<void> {
    const order = await askRecruit({ hideable: false });
    if (order) await this.#enlist(order.actor, side, order.count);
  }

  async #onDrop(event: DragEvent): Promise<void> {
    const side = sideAt(event.target);
    const { uuid }: { uuid?: unknown } = {
      ...(foundry.applications.ux.TextEditor.implementation.getDragEventData(event) as object),
    };
    const actor = typeof uuid === "string" && (await creatureAt(uuid));
    if (actor) await this.#enlist(actor, side);
  }
}

let current: ForecastWindow | undefined;

const readSoon = foundry.utils.debounce(() => void current?.planner.read(), LULL_MS);

function followTable(): void {
  if (current) readSoon();
}

whenTableChanges(followTable);
Hooks.on("renderCombatTracker", followTable);

/** A frame apart: together they would make a long one. */
async function compileTemplates(): Promise<void> {
  await foundry.applications.handlebars.loadTemplates(PARTS.map((part) => templatePath(`forecast/${part}`)));
  for (const part of PARTS) {
    await nextFrame();
    await renderTemplate(`forecast/${part}`, {});
  }
}

let compiled: Promise<void> | undefined;
let rehearsal: Planner | undefined;

/** A tab's first fights are many times slower than its later ones, so some are played unseen before the click. */
export async function getReady(): Promise<void> {
  if (compiled) return;
  compiled = compileTemplates();
  rehearsal = new Planner(() => {});
  setTimeout(() => rehearsal?.close(), REHEARSAL_MS);
  await Promise.all([compiled, rehearsal.read()]);
}

export async function openForecast(): Promise<void> {
  const opened = (current ??= new ForecastWindow());
  rehearsal?.close();
  rehearsal = undefined;
  // The fights are played while the window is drawn.
  await Promise.all([(compiled ??= compileTemplates()), opened.planner.read()]);
  await nextFrame();
  await opened.render({ force: true, parts: ["verdict"] });
  await nextFrame();
  opened.drawSoon(true);
}
