import type { Data } from "../../../shared/objects.ts";
import { canvas } from "../../canvas/canvas.ts";
import { CONFIG, getDocumentClass } from "../../config.ts";
import type { ClientDocument } from "../../documents/client-document.ts";
import type { Combat } from "../../documents/combat.ts";
import type { Combatant } from "../../documents/combatant.ts";
import { game } from "../../game.ts";
import { Hooks } from "../../hooks.ts";
import type { RenderOptions } from "../api/application-options.ts";
import { HandlebarsApplicationMixin, type Part } from "../api/handlebars-application.ts";
import { closest, h } from "../dom.ts";
import { coalesce, onDocumentChange } from "../redraw.ts";
import { t, type TextKey } from "../text.ts";
import { type ContextMenuEntry, menuEntry } from "../ux/context-menu.ts";
import { AbstractSidebarTab } from "./sidebar-tab.ts";

const LABELS: TextKey[] = [
  "controls",
  "createCombat",
  "rollAll",
  "rollNPC",
  "rollInitiative",
  "initiative",
  "hidden",
  "defeated",
  "startCombat",
  "endCombat",
  "endTurn",
  "nextTurn",
  "previousTurn",
  "nextRound",
  "previousRound",
];

function createCombat(this: CombatTracker, event: Event, target: HTMLElement) {
  return this._onCombatCreate(event, target);
}

function cycleCombat(this: CombatTracker, event: Event, target: HTMLElement) {
  return this._onCombatCycle(event, target);
}

function activateCombatant(this: CombatTracker, event: MouseEvent, target: HTMLElement) {
  this._onCombatantMouseDown(event, target);
}

function control(this: CombatTracker, event: Event, target: HTMLElement) {
  return this._onCombatantControl(event, target);
}

export class CombatTracker extends HandlebarsApplicationMixin(AbstractSidebarTab) {
  static tabName = "combat";
  static override DEFAULT_OPTIONS: Data = {
    actions: {
      createCombat,
      cycleCombat,
      activateCombatant,
      rollInitiative: control,
      toggleHidden: control,
      toggleDefeated: control,
    },
  };

  static override PARTS: Record<string, Part> = {
    header: { template: "templates/sidebar/tabs/combat/header.hbs" },
    tracker: { template: "templates/sidebar/tabs/combat/tracker.hbs", scrollable: [""] },
    footer: { template: "templates/sidebar/tabs/combat/footer.hbs" },
  };

  get combats(): Combat[] {
    return game.combats.combats;
  }

  get viewed(): Combat | null {
    return game.combats.viewed;
  }

  #combatantAt(element: HTMLElement | null): Combatant | undefined {
    return this.viewed?.combatants.get(element?.closest<HTMLElement>("[data-combatant-id]")?.dataset.combatantId ?? "");
  }

  override async _prepareContext(options: RenderOptions): Promise<Data> {
    const previewText = Object.fromEntries(LABELS.map((key) => [key, t(key)]));
    return { ...(await super._prepareContext(options)), previewText };
  }

  override async _preparePartContext(partId: string, context: Data, options: RenderOptions): Promise<Data> {
    await super._preparePartContext(partId, context, options);
    if (partId === "header" || partId === "footer") await this._prepareCombatContext(context, options);
    if (partId === "tracker") await this._prepareTrackerContext(context, options);
    return context;
  }

  async _prepareCombatContext(context: Data, _options: RenderOptions): Promise<void> {
    const combat = this.viewed;
    const combats = this.combats.map(({ id }, index) => ({ id, label: index + 1, active: id === combat?.id }));
    const idle = combat ? t("notStarted") : t("noCombat");
    Object.assign(context, {
      combat,
      combats,
      hasCombat: combat !== null,
      displayCycle: combats.length > 1,
      control: combat?.started && combat.combatant?.players.includes(game.user),
      previewTitle: combat?.started ? t("round", { round: combat.round }) : idle,
    });
  }

  async _prepareTrackerContext(context: Data, _options: RenderOptions): Promise<void> {
    const combat = this.viewed;
    if (!combat) return;
    const turns: Data[] = [];
    for (const [index, combatant] of combat.turns.entries()) {
      if (combatant.visible) turns.push(await this._prepareTurnContext(combat, combatant, index));
    }
    const hasDecimals = turns.some((turn) => turn.hasDecimals);
    const decimals = hasDecimals ? CONFIG.Combat.initiative.decimals : 0;
    for (const turn of turns)
      if (typeof turn.initiative === "number") turn.initiative = turn.initiative.toFixed(decimals);
    Object.assign(context, { turns, hasDecimals });
  }

  async _prepareTurnContext(combat: Combat, combatant: Combatant, index: number): Promise<Data> {
    const { id, name, hidden, isDefeated, initiative, isOwner, actor } = combatant;
    const active = index === combat.turn;
    const { DEFEATED } = CONFIG.specialStatusEffects;
    const effects = (actor?.temporaryEffects ?? []).filter((effect) => effect.img && !effect.statuses.has(DEFEATED));
    const icons = effects.map((effect) => ({ img: effect.img, name: effect.name }));
    return {
      id,
      name,
      hidden,
      isDefeated,
      initiative,
      isOwner,
      active,
      canPing: false,
      hasDecimals: initiative !== null && !Number.isInteger(initiative),
      resource: combatant.testUserPermission(game.user, "OBSERVER") ? combatant.resource : null,
      img: await this._getCombatantThumbnail(combatant),
      css: [active && "active", hidden && "hide", isDefeated && "defeated"].filter(Boolean).join(" "),
      effects: { icons, tooltip: this._formatEffectsTooltip(icons) },
    };
  }

  async _getCombatantThumbnail(combatant: Combatant): Promise<string> {
    return combatant.img ?? "icons/svg/mystery-man.svg";
  }

  _formatEffectsTooltip(effects: { name: string }[]): string {
    return effects.map(({ name }) => h("div", {}, name).outerHTML).join("");
  }

  override async _onFirstRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.#followDocuments();
    this._createContextMenu(() => this._getEntryContextOptions(), ".combatant");
    this._createContextMenu(() => this._getCombatContextOptions(), ".encounter-context-menu", {
      eventName: "click",
      hookName: "getCombatContextOptions",
      parentClassHooks: false,
    });
  }

  /** As in Foundry, a change to an actor redraws the tracker only if that actor fights through a token. */
  #followDocuments(): void {
    const refresh = coalesce(() => this.render());
    const fights = (document: ClientDocument | null): boolean =>
      document !== null &&
      (this.viewed?.turns.some(({ token }) => token && (token === document || token.actor === document)) ||
        fights(document.parent));
    game.combats.apps.push({ render: refresh });
    onDocumentChange(["Combat", "Combatant"], refresh);
    onDocumentChange(["Token", "Actor", "Item", "ActiveEffect"], (document) => fights(document) && refresh());
    Hooks.on("canvasReady", refresh);
  }

  override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener(
      "change",
      (event) => closest(event, ".initiative-input") && void this._onUpdateInitiative(event),
    );
    this.element.addEventListener("dblclick", (event) => {
      const actor = closest(event, "button, input") ? null : this.#combatantAt(closest(event, ".combatant"))?.actor;
      if (actor?.testUserPermission(game.user, "OBSERVER")) void actor.sheet?.render({ force: true });
    });
  }

  _getEntryContextOptions(): ContextMenuEntry[] {
    const isGM = () => game.user.isGM;
    return [
      menuEntry(
        t("clearInitiative"),
        "arrow-rotate-left",
        (row) => this.#combatantAt(row)?.update({ initiative: null }),
        isGM,
      ),
      menuEntry(
        t("rollInitiative"),
        "dice-d20",
        (row) => this.viewed?.rollInitiative([row.dataset.combatantId ?? ""]),
        isGM,
      ),
      menuEntry(t("removeCombatant"), "trash", (row) => this.#combatantAt(row)?.delete(), isGM),
    ];
  }

  _getCombatContextOptions(): ContextMenuEntry[] {
    const clear = () =>
      this.viewed?.updateEmbeddedDocuments(
        "Combatant",
        this.viewed.turns.map(({ id }) => ({ _id: id, initiative: null })),
      );
    return [
      menuEntry(t("clearInitiative"), "arrow-rotate-left", clear),
      menuEntry(t("delete"), "trash", () => this.viewed?.delete()),
    ];
  }

  /** A `.combat-control` button calls the Combat method that its action names. */
  override async _onClickAction(event: MouseEvent, target: HTMLButtonElement): Promise<void> {
    const combat = this.viewed;
    if (!combat || event.button !== 0 || !target.matches(".combat-control")) return;
    target.disabled = true;
    try {
      await (Reflect.get(combat, target.dataset.action ?? "") as () => Promise<unknown>).call(combat);
    } finally {
      target.disabled = false;
    }
  }

  async _onCombatCreate(_event: Event, _target: HTMLElement): Promise<void> {
    const combat = (await getDocumentClass("Combat").create({})) as Combat | undefined;
    await combat?.activate();
  }

  async _onCombatCycle(_event: Event, target: HTMLElement): Promise<void> {
    await game.combats.get(target.dataset.combatId ?? "")?.activate();
  }

  async _onCombatantControl(_event: Event, target: HTMLElement): Promise<unknown> {
    const combatant = this.#combatantAt(target);
    if (!combatant) return undefined;
    if (target.dataset.action === "toggleHidden") return this._onToggleHidden(combatant);
    if (target.dataset.action === "toggleDefeated") return this._onToggleDefeatedStatus(combatant);
    return this._onRollInitiative(combatant);
  }

  _onCombatantMouseDown(event: MouseEvent, target: HTMLElement): void {
    if (!closest(event, "input, button")) canvas.tokens?.get(this.#combatantAt(target)?.token?.id ?? "")?.control();
  }

  async _onRollInitiative(combatant: Combatant): Promise<unknown> {
    return this.viewed?.rollInitiative([combatant.id]);
  }

  _onToggleHidden(combatant: Combatant): Promise<unknown> {
    return combatant.update({ hidden: !combatant.hidden });
  }

  async _onToggleDefeatedStatus(combatant: Combatant): Promise<void> {
    const defeated = !combatant.isDefeated;
    await combatant.update({ defeated });
    await combatant.actor?.toggleStatusEffect(CONFIG.specialStatusEffects.DEFEATED, {
      overlay: true,
      active: defeated,
    });
  }

  async _onUpdateInitiative(event: Event): Promise<void> {
    const input = event.target as HTMLInputElement;
    const combatant = this.#combatantAt(input);
    const [, sign, digits = ""] = /^([+=-]?)(.*)$/.exec(input.value.trim()) ?? [];
    const base = sign === "+" || sign === "-" ? (combatant?.initiative ?? 0) : 0;
    const initiative = digits === "" ? null : base + Number(digits) * (sign === "-" ? -1 : 1);
    if (Number.isNaN(initiative)) await this.render();
    else await combatant?.update({ initiative });
  }

  scrollToTurn(): void {
    this.element.querySelector(".combatant.active")?.scrollIntoView({ block: "nearest" });
  }
}
