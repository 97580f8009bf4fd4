import { notify } from "../foundry/i18n.ts";
import { SYSTEM_ID } from "../foundry/system.ts";
import { keysOf } from "../rules/arithmetic.ts";

type App = foundry.applications.api.ApplicationV2.Any;

interface Stop {
  /** Brings on screen the window or sidebar tab that the selector is in. */
  show(): Promise<App | undefined>;
  selector: string;
}

const SIDEBAR_SLIDE_MS = 300;
const ATTACK_DIALOG = "escala-attack-dialog";

function ownCharacter(): Actor.Implementation | undefined {
  const owned = (actor: Actor.Implementation) => actor.type === "character" && actor.isOwner;
  return [game.user.character ?? [], game.actors.contents].flat().find(owned);
}

async function sheet(): Promise<App | undefined> {
  const app = ownCharacter()?.sheet;
  if (!(app instanceof foundry.applications.api.ApplicationV2)) return undefined;
  await app.render({ force: true });
  app.changeTab("main", "primary");
  return app;
}

const sidebar = (name: "chat" | "combat" | "actors" | "compendium") => async (): Promise<App | undefined> => {
  const slides = !ui.sidebar?.expanded;
  ui.sidebar?.expand();
  ui[name]?.activate();
  if (slides) await new Promise((resolve) => setTimeout(resolve, SIDEBAR_SLIDE_MS));
  return ui[name];
};

/** The real dialog, which is closed unanswered as the tour goes on. */
async function attackDialog(): Promise<App | undefined> {
  let hook = 0;
  const opened = new Promise<App>((resolve) => {
    hook = Hooks.on("renderApplicationV2", (app) => {
      if (app.options.classes.includes(ATTACK_DIALOG)) resolve(app);
    });
  });
  const ended = ownCharacter()?.attack();
  const dialog = await Promise.race([opened, ended?.then(() => undefined)]);
  Hooks.off("renderApplicationV2", hook);
  return dialog;
}

/** They point only at what every world has, even one with no map and no fight. */
const TOURS = {
  firstAttack: {
    pools: { show: sheet, selector: ".pools" },
    target: { show: sidebar("combat"), selector: "#combat" },
    weapon: { show: sheet, selector: '[data-list="weapon"]' },
    odds: { show: attackDialog, selector: ".prompt" },
    card: { show: sidebar("chat"), selector: "#chat" },
    defence: { show: sheet, selector: '[data-key="system.defence"]' },
  },
  firstFight: {
    foes: { show: sidebar("compendium"), selector: "#compendium" },
    tracker: { show: sidebar("combat"), selector: "#combat" },
    forecast: { show: sidebar("combat"), selector: ".escala-forecast-button" },
    board: { show: sidebar("combat"), selector: ".escala-board-button" },
    monsters: { show: sidebar("combat"), selector: "#combat" },
    cards: { show: sidebar("chat"), selector: "#chat" },
    after: { show: sidebar("actors"), selector: ".escala-party-button" },
  },
} satisfies Record<string, Record<string, Stop>>;
export type TourKey = keyof typeof TOURS;

class EscalaTour extends foundry.nue.Tour {
  readonly #stops: Record<string, Stop>;
  #shown: App | undefined;

  constructor(key: TourKey) {
    const stops: Record<string, Stop> = TOURS[key];
    super({
      namespace: SYSTEM_ID,
      id: key,
      title: `ESCALA.Tour.${key}.title`,
      description: `ESCALA.Tour.${key}.description`,
      display: true,
      restricted: key === "firstFight",
      steps: Object.entries(stops).map(([id, { selector }]) => ({
        id,
        selector,
        title: `ESCALA.Tour.${key}.${id}.title`,
        content: `ESCALA.Tour.${key}.${id}.text`,
        tooltipDirection: "LEFT",
      })),
    });
    this.#stops = stops;
  }

  override get canStart(): boolean {
    return this.config.restricted ? game.user.isGM : ownCharacter() !== undefined;
  }

  protected override async _preStep(): Promise<void> {
    await super._preStep();
    this.#shown = await this.#stops[this.currentStep?.id ?? ""]?.show();
    // A window is placed after it is rendered, and the step is drawn where its target then stands.
    await new Promise(requestAnimationFrame);
    // Foundry's arrow keys lead through a tour only while no control has the focus.
    document.querySelector<HTMLElement>(":focus")?.blur();
  }

  /** Foundry ends a tour whose target is missing, so the whole window stands in for a part that a module has removed. */
  protected override _getTargetElement(selector: string): Element | null {
    const element = this.#shown?.element;
    return element?.querySelector(selector) ?? element ?? null;
  }

  protected override async _postStep(): Promise<void> {
    await super._postStep();
    if (this.#shown?.options.classes.includes(ATTACK_DIALOG)) await this.#shown.close({ animate: false });
  }
}

/** Lists the tours with Foundry's own, under its settings. */
export function registerTours(): void {
  for (const key of keysOf(TOURS))
    if (!game.tours.has(`${SYSTEM_ID}.${key}`)) game.tours.register(SYSTEM_ID, key, new EscalaTour(key));
}

export async function startTour(key: TourKey): Promise<void> {
  registerTours();
  const tour = game.tours.get(`${SYSTEM_ID}.${key}`);
  if (!tour?.canStart) return notify("info", "Tour.noCharacter");
  foundry.nue.Tour.activeTour?.exit();
  await tour.start();
}
