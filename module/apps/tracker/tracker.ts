import { initiativeGroup } from "../../actions/initiative.ts";
import { correctCount, grant, TURN_PARTS } from "../../actions/turn.ts";
import { isCreature } from "../../data/creature.ts";
import { notify } from "../../foundry/i18n.ts";
import { renderTemplate } from "../../foundry/system.ts";
import { isOneOf, keysOf } from "../../rules/arithmetic.ts";
import { REMEDIES } from "../../rules/ticks.ts";
import { addBoardButton } from "../board/board.ts";
import { promptRemedy } from "../dialogs/remedy.ts";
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

/** What each strip shows, so that one which has not changed keeps its focus and tooltip. */
const drawn = new WeakMap<Element, string>();

async function drawStatus(row: HTMLElement, combatant: Combatant.Implementation): Promise<void> {
  if (!isCreature(combatant.actor)) return;
  const html = await renderTemplate("tracker/status", statusOf(combatant.actor));
  row.classList.toggle("defeated", combatant.isDefeated);
  let strip = row.querySelector<HTMLElement>(".escala-status");
  if (!strip) {
    strip = row.appendChild(row.ownerDocument.createElement("div"));
    strip.className = "escala escala-status";
  }
  if (drawn.get(strip) === html) return;
  drawn.set(strip, html);
  const focused = [...strip.querySelectorAll("button")].findIndex((button) => button.matches(":focus"));
  strip.innerHTML = html;
  for (const [index, button] of strip.querySelectorAll("button").entries()) {
    if (index === focused) button.focus();
    // The row itself pans to the token on a click, and opens the sheet on two.
    button.addEventListener("dblclick", (event) => event.stopPropagation());
    button.addEventListener("click", (event) => {
      event.stopPropagation();
      if (combatant.actor) void onStatusClick(combatant.actor, button.dataset);
    });
  }
}

/** Foundry's tracker, with a strip under each combatant: life, what is left of its turn, and its conditions. */
export class EscalaTracker extends CombatTracker {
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
        return combatant ? [drawStatus(row, combatant)] : [];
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

/** Foundry renders the tracker for only some of the changes to an actor, and for none if it has no token. */
export function watchTracker(): void {
  const redraw = foundry.utils.debounce(() => {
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
    Hooks.on(hook, () => redraw());

  // Free uses come back as a creature leaves a fight, with no write that would render its sheet.
  const redrawSheet = ({ actor }: Combatant.Implementation) => actor?.render();
  Hooks.on("deleteCombatant", redrawSheet);
  Hooks.on("deleteCombat", ({ combatants }) => combatants.forEach(redrawSheet));
}
