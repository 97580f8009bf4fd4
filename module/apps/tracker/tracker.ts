import { isCreature } from "../../data/creature.ts";
import { onDemand } from "../../foundry/on-demand.ts";
import { hideRowsWithTokens } from "../../table/hiding.ts";
import { initiativeGroup } from "../../table/initiative.ts";
import { targetedBy } from "../../table/targets.ts";
import { afterClickIn } from "../presses.ts";
import { SuggestionPanel } from "../suggestion/index.ts";
import { addTrackerButtons } from "./buttons.ts";
import { Flurry } from "./flurry.ts";
import type { Row } from "./row.ts";
import { forgetStatus, forgetStatuses } from "./statuses.ts";
import { watchSummons } from "./summons.ts";
import { actingSeats, followTurns } from "./turn.ts";
import { WaitingList, watchWaiting } from "./waiting.ts";

const { CombatTracker } = foundry.applications.sidebar.tabs;
type Tracker = InstanceType<typeof CombatTracker>;
type RenderOptions = Parameters<Tracker["render"]>[1];

/** Loaded with the first fight. After that rows are attached at once, so that their focus can be put back. */
let RowClass: typeof Row | undefined;

const LULL_MS = 30;
const creatureChanges = new Flurry(LULL_MS);

/** Foundry's tracker, with each combatant's state under its name, and what the one who acts can do. */
export class EscalaTracker extends CombatTracker {
  readonly #rows = new WeakMap<Combatant.Implementation, Row>();
  readonly #waiting = new WaitingList();
  /** Our control that had the focus, which it loses as Foundry replaces the rows. */
  #focused: HTMLElement | null = null;
  #turnShown = "";
  readonly #suggestion = new SuggestionPanel();
  #putOff: Promise<this> | null = null;

  /** Foundry asks for a plain render for each creature that changes. Those of a crowd are made one. */
  override render(options?: boolean | RenderOptions, more?: RenderOptions): Promise<this> {
    if (typeof options === "boolean") return super.render({ ...more, force: options });
    if (options || !creatureChanges.over) return super.render(options);
    return (this.#putOff ??= creatureChanges.over.then(() => {
      this.#putOff = null;
      return super.render();
    }));
  }

  protected override async _preRender(context: never, options: never): Promise<void> {
    await super._preRender(context, options);
    await afterClickIn(`#${this.id}`);
    this.#focused = this.rendered ? this.element.querySelector(".escala :focus") : null;
  }

  protected override async _onRender(...parameters: Parameters<Tracker["_onRender"]>): Promise<void> {
    await super._onRender(...parameters);
    addTrackerButtons(this.element);
    const drawn = this.drawStatuses();
    this.#focused?.focus({ preventScroll: true });
    await drawn;
    // Foundry scrolls to the turn before its row has opened.
    const turn = `${this.viewed?.round} ${this.viewed?.combatant?.id}`;
    if (turn !== this.#turnShown) {
      this.#turnShown = turn;
      this.element.querySelector(".combatant.active")?.scrollIntoView({ block: "nearest" });
    }
  }

  /** Brings our parts up to date without rendering the tracker. */
  async drawStatuses(): Promise<void> {
    const { viewed } = this;
    await Promise.all([viewed && this.#drawRows(viewed), this.#waiting.draw(this.element, viewed)]);
  }

  async #drawRows(combat: Combat.Implementation): Promise<void> {
    const Row = (RowClass ??= (await onDemand(import("./row.ts"))).Row);
    const acting = actingSeats(combat);
    const targeted = acting[0] && targetedBy(acting[0]);
    const elements = [...this.element.querySelectorAll<HTMLElement>(".combatant[data-combatant-id]")];
    const rows = Promise.all(
      elements.flatMap((element) => {
        const seat = combat.combatants.get(element.dataset.combatantId ?? "");
        if (!seat || !isCreature(seat.actor)) return [];
        const row = this.#rows.get(seat) ?? new Row(seat);
        this.#rows.set(seat, row);
        const aimed = targeted && (seat !== acting[0] || acting.length > 1) ? targeted.has(seat) : null;
        return [row.draw(element, seat.actor, { acting: acting.includes(seat), aimed })];
      }),
    );
    await Promise.all([rows, this.#suggestion.draw(this.element, combat)]);
  }

  /** One die rolls for every identical NPC that has no initiative yet. */
  protected override _onRollInitiative(combatant: Combatant.Stored): void {
    const group = initiativeGroup(combatant);
    const twins = this.viewed?.combatants.filter(
      (other) => other.initiative === null && initiativeGroup(other) === group,
    );
    void this.viewed?.rollInitiative(twins?.flatMap(({ id }) => id ?? []) ?? []);
  }
}

/** Forgets the strip of the creature that a document is or belongs to, and those of its unlinked copies. */
function forget(document: { parent: unknown } | null): void {
  if (document instanceof CONFIG.Actor.documentClass) {
    for (const { actor } of [{ actor: document }, ...document.getDependentTokens()]) if (actor) forgetStatus(actor);
  } else if (document?.parent instanceof foundry.abstract.Document) forget(document.parent);
}

/** Foundry renders the tracker for only some of the changes to an actor, and for none if it has no token. */
export function watchTracker(): void {
  hideRowsWithTokens();
  followTurns();
  watchSummons();
  const drawStrips = foundry.utils.debounce(() => {
    for (const app of foundry.applications.instances.values())
      if (app instanceof EscalaTracker && app.rendered) void app.drawStatuses();
  }, LULL_MS);
  watchWaiting(drawStrips);
  for (const hook of [
    "updateActor",
    "createActiveEffect",
    "updateActiveEffect",
    "deleteActiveEffect",
    "createItem",
    "updateItem",
    "deleteItem",
  ] as const)
    Hooks.on(hook, (document: { parent: unknown }) => {
      creatureChanges.note();
      forget(document);
      drawStrips();
    });
  Hooks.on("updateToken", ({ actor }, changed) => {
    forget(actor);
    if (["hidden", "x", "y", "elevation", "width", "height"].some((key) => key in changed)) drawStrips();
  });
  Hooks.on("targetToken", ({ isSelf }) => {
    if (isSelf) drawStrips();
  });
  Hooks.on("escala.picksChanged", () => drawStrips());
  Hooks.on("escala.suggestionChanged", () => drawStrips());
  for (const hook of [
    "updateCombat",
    "deleteCombat",
    "createCombatant",
    "updateCombatant",
    "deleteCombatant",
    "escala.rulesChanged",
  ] as const)
    Hooks.on(hook, forgetStatuses);
  Hooks.on("escala.timePassed", () => {
    forgetStatuses();
    drawStrips();
  });

  // Free uses come back as a creature leaves a fight, with no write that would render its sheet.
  const redrawSheet = ({ actor }: Combatant.Implementation) => actor?.render();
  Hooks.on("deleteCombatant", redrawSheet);
  Hooks.on("deleteCombat", ({ combatants }) => combatants.forEach(redrawSheet));
}
