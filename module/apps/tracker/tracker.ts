import { initiativeGroup } from "../../actions/initiative.ts";
import { correctCount, grant, TURN_PARTS } from "../../actions/turn.ts";
import { isCreature } from "../../data/creature.ts";
import { notify } from "../../foundry/i18n.ts";
import { renderTemplate } from "../../foundry/system.ts";
import { actingAs } from "../../foundry/whereabouts.ts";
import { isOneOf, keysOf } from "../../rules/arithmetic.ts";
import { REMEDIES } from "../../rules/ticks.ts";
import { hideRowsWithTokens } from "../../table/hiding.ts";
import { addBoardButton } from "../board/board.ts";
import { promptRemedy } from "../dialogs/remedy.ts";
import { redraw } from "../redraw.ts";
import { helperFor, statusOf } from "./status.ts";

const { CombatTracker } = foundry.applications.sidebar.tabs;

async function onStatusClick(actor: Actor.Implementation, { part, what, remedy }: DOMStringMap): Promise<unknown> {
  if (isOneOf(TURN_PARTS, part)) return correctCount({ actor, part });
  if (what === "climb") return actor.climb();
  if (what === "action" || what === "turn") return grant({ actor, what });
  if (!isOneOf(keysOf(REMEDIES), remedy)) return;
  const helper = REMEDIES[remedy].byOthers ? helperFor(actor) : actor;
  return helper ? promptRemedy(helper, remedy, actor) : notify("warn", "Remedy.noHelper");
}

/** What each strip shows, so that one which has not changed is left alone. */
const drawn = new WeakMap<Element, string>();

/** Kept until the creature or the combat changes, so that a blow costs the same in a fight of any size. */
let statuses = new WeakMap<Actor.Implementation, Map<Combatant.Implementation, Promise<string>>>();

async function drawStatus(strip: HTMLElement, combatant: Combatant.Implementation): Promise<void> {
  const { actor } = combatant;
  if (!isCreature(actor)) return;
  const seats = statuses.get(actor) ?? new Map<Combatant.Implementation, Promise<string>>();
  statuses.set(actor, seats);
  if (!seats.has(combatant)) seats.set(combatant, renderTemplate("tracker/status", statusOf(actor, combatant)));
  const html = (await seats.get(combatant)) ?? "";
  if (drawn.get(strip) === html) return;
  drawn.set(strip, html);
  redraw(strip, html);
}

function newStrip(row: HTMLElement, combatant: Combatant.Implementation): HTMLElement {
  const strip = Object.assign(row.ownerDocument.createElement("div"), { className: "escala escala-status" });
  for (const type of ["click", "dblclick"]) {
    strip.addEventListener(type, (event) => {
      const button = (event.target as Element).closest("button");
      if (!button) return;
      // The row itself pans to the token on a click, and opens the sheet on two.
      event.stopPropagation();
      const { actor } = combatant;
      if (type === "click" && actor) void actingAs(combatant, () => onStatusClick(actor, button.dataset));
    });
  }
  return strip;
}

/** Foundry's tracker, with a strip under each combatant: life, what is left of its turn, and its conditions. */
export class EscalaTracker extends CombatTracker {
  /** They outlive the rows, which Foundry makes anew at each render. */
  readonly #strips = new WeakMap<Combatant.Implementation, HTMLElement>();

  #stripIn(row: HTMLElement, combatant: Combatant.Implementation): HTMLElement {
    const strip = this.#strips.get(combatant) ?? newStrip(row, combatant);
    this.#strips.set(combatant, strip);
    if (strip.parentNode !== row) row.append(strip);
    row.classList.toggle("defeated", combatant.isDefeated);
    return strip;
  }

  protected override async _onRender(
    ...parameters: Parameters<InstanceType<typeof CombatTracker>["_onRender"]>
  ): Promise<void> {
    await super._onRender(...parameters);
    addBoardButton(this.element);
    await this.drawStatuses();
  }

  /** Brings the strips up to date without rendering the tracker. */
  async drawStatuses(): Promise<void> {
    const rows = [...this.element.querySelectorAll<HTMLElement>(".combatant[data-combatant-id]")];
    await Promise.all(
      rows.flatMap((row) => {
        const combatant = this.viewed?.combatants.get(row.dataset.combatantId ?? "");
        return combatant && isCreature(combatant.actor) ? [drawStatus(this.#stripIn(row, combatant), combatant)] : [];
      }),
    );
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
    for (const { actor } of [{ actor: document }, ...document.getDependentTokens()]) if (actor) statuses.delete(actor);
  } else if (document?.parent instanceof foundry.abstract.Document) forget(document.parent);
}

/** Foundry renders the tracker for only some of the changes to an actor, and for none if it has no token. */
export function watchTracker(): void {
  hideRowsWithTokens();
  const drawStrips = foundry.utils.debounce(() => {
    for (const app of foundry.applications.instances.values())
      if (app instanceof EscalaTracker && app.rendered) void app.drawStatuses();
  }, 30);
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
      forget(document);
      drawStrips();
    });
  Hooks.on("updateToken", ({ actor }, changed) => {
    forget(actor);
    if ("hidden" in changed) drawStrips();
  });
  for (const hook of [
    "updateCombat",
    "deleteCombat",
    "createCombatant",
    "updateCombatant",
    "deleteCombatant",
    "escala.rulesChanged",
  ] as const)
    Hooks.on(hook, () => void (statuses = new WeakMap()));

  // Free uses come back as a creature leaves a fight, with no write that would render its sheet.
  const redrawSheet = ({ actor }: Combatant.Implementation) => actor?.render();
  Hooks.on("deleteCombatant", redrawSheet);
  Hooks.on("deleteCombat", ({ combatants }) => combatants.forEach(redrawSheet));
}
