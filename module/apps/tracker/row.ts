import { grant, TURN_PARTS } from "../../actions/turn.ts";
import { correctUses } from "../../actions/uses.ts";
import { PowerModel } from "../../data/items/models.ts";
import { correctCount } from "../../flows/moves.ts";
import { notify } from "../../foundry/i18n.ts";
import { renderTemplate } from "../../foundry/system.ts";
import { actingAs } from "../../foundry/whereabouts.ts";
import { isOneOf, keysOf } from "../../rules/arithmetic.ts";
import { REMEDIES } from "../../rules/ticks.ts";
import { toggleTarget } from "../../table/targets.ts";
import { promptRemedy } from "../dialogs/open.ts";
import { perform, repertoireOf } from "../repertoire.ts";
import { Panel } from "./panel.ts";
import { helperFor, statusOf, type Standpoint } from "./status.ts";
import { keptStatus } from "./statuses.ts";
import { actingSeats } from "./turn.ts";

type Seat = Combatant.Implementation;

function statusHtml(actor: Actor.Implementation, seat: Seat, standpoint: Standpoint): Promise<string> {
  const key = [seat.uuid, standpoint.acting, standpoint.aimed].join();
  return keptStatus(actor, key, () => renderTemplate("tracker/status", statusOf(actor, seat, standpoint)));
}

async function turnHtml(seat: Seat): Promise<string> {
  return renderTemplate("tracker/turn", { name: seat.name, repertoire: await repertoireOf(seat) });
}

async function onStatusClick(
  actor: Actor.Implementation,
  { part, what, remedy, uses = "" }: DOMStringMap,
): Promise<unknown> {
  const item: unknown = actor.items.get(uses)?.system;
  if (item instanceof PowerModel) return correctUses({ item });
  if (isOneOf(TURN_PARTS, part)) return correctCount({ actor, part });
  if (what === "climb") return actor.climb();
  if (what === "action" || what === "turn") return grant({ actor, what });
  if (!isOneOf(keysOf(REMEDIES), remedy)) return;
  const helper = REMEDIES[remedy].byOthers ? helperFor(actor) : actor;
  return helper ? promptRemedy(helper, remedy, actor) : notify("warn", "Remedy.noHelper");
}

/** What we add to one combatant's row: a line of its state and, while the user acts from it, its turn. */
export class Row {
  readonly #status = new Panel("escala-status", ({ dataset }, { shiftKey }) => {
    const { actor, parent } = this.seat;
    if ("aim" in dataset) return parent && toggleTarget(actingSeats(parent), this.seat, shiftKey);
    return actor && actingAs(this.seat, () => onStatusClick(actor, dataset));
  });
  #turn: Panel | undefined;

  constructor(readonly seat: Seat) {}

  #onTurnClick({ entry }: DOMStringMap, { shiftKey }: MouseEvent): unknown {
    return entry && perform(this.seat, entry, shiftKey);
  }

  async draw(element: HTMLElement, actor: Actor.Implementation, standpoint: Standpoint): Promise<void> {
    element.classList.toggle("defeated", this.seat.isDefeated);
    this.#status.attach(element);
    if (standpoint.acting) {
      this.#turn ??= new Panel("escala-turn", ({ dataset }, event) => this.#onTurnClick(dataset, event));
      this.#turn.attach(element);
    } else {
      this.#turn?.element.remove();
      this.#turn = undefined;
    }
    await Promise.all([
      this.#status.draw(statusHtml(actor, this.seat, standpoint)),
      this.#turn?.draw(turnHtml(this.seat)),
    ]);
  }
}
