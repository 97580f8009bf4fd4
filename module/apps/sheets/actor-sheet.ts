import { t } from "../../foundry/i18n.ts";
import { onDemand } from "../../foundry/on-demand.ts";
import { preloadPartials, templatePath } from "../../foundry/system.ts";
import { isOneOf } from "../../rules/arithmetic.ts";
import { ATTRIBUTES } from "../../rules/attributes.ts";
import { openRule } from "../base.ts";
import { prepareRedraw, redrawParts } from "../redraw.ts";
import {
  editorView,
  lockControls,
  explainOnFocus,
  saveChange,
  saveDrafts,
  SHARED_ACTIONS,
  tabs,
  watchEditors,
} from "./editing.ts";
import type { Entry } from "./fields.ts";

const { HandlebarsApplicationMixin } = foundry.applications.api;
const { ActorSheetV2 } = foundry.applications.sheets;

const contents = async () => (await onDemand(import("./contents.ts"))).actorContents;

class HandlebarsActorSheet extends HandlebarsApplicationMixin(ActorSheetV2) {
  // Typed loosely, or the checker overflows on every subclass.
  protected override async _preRender(context: unknown, options: unknown): Promise<void> {
    await Promise.all([super._preRender(context as never, options as never), preloadPartials(), prepareRedraw()]);
  }
}

function rollAttribute(this: CharacterSheet, { shiftKey }: PointerEvent, { dataset }: HTMLElement): void {
  if (isOneOf(ATTRIBUTES, dataset.attribute)) void this.actor.rollAttribute(dataset.attribute, { fast: shiftKey });
}

/** The frame of the actor sheet. What fills it is in `contents.ts` and `panels/`. */
export class CharacterSheet extends HandlebarsActorSheet {
  static override DEFAULT_OPTIONS: object = {
    classes: ["escala", "escala-sheet", "escala-actor"],
    position: { width: 860, height: 760 },
    window: { resizable: true },
    actions: { ...SHARED_ACTIONS, openRule, rollAttribute },
  };
  static override PARTS = { sheet: { template: templatePath("sheets/actor") } };
  static override TABS = tabs("main", "gear", "effects", "story");

  override get title(): string {
    const { name, token } = this.actor;
    return token ? t("Sheet.tokenTitle", { name: token.name }) : name;
  }

  async save(entry: Entry): Promise<unknown> {
    return (await contents()).save(this.actor, entry);
  }

  protected override async _prepareContext(...parameters: Parameters<HandlebarsActorSheet["_prepareContext"]>) {
    const { actor, isEditable } = this;
    const context = {
      ...(await super._prepareContext(...parameters)),
      biography: await editorView(actor, "biography"),
    };
    if (actor.limited) return { ...context, limited: true };
    const filling = await (await contents()).context(actor, isEditable);
    const notes = actor.isOwner && (await editorView(actor, "notes"));
    return { ...context, ...filling, notes, tabs: this._prepareTabs("primary") };
  }

  protected override _onClickAction(event: PointerEvent, target: HTMLElement): void {
    void contents().then(({ act }) => act(this.actor, event, target));
  }

  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    if (!redrawParts(content, parts)) super._replaceHTML(parts, content, options);
    if (!this.isEditable) lockControls(content);
  }

  protected override async _onFirstRender(
    ...parameters: Parameters<HandlebarsActorSheet["_onFirstRender"]>
  ): Promise<void> {
    await super._onFirstRender(...parameters);
    explainOnFocus(this);
    watchEditors(this);
    const { element, actor } = this;
    void contents().then(({ sortByKey }) =>
      element.addEventListener("keydown", (event) => void sortByKey(actor, event)),
    );
  }

  protected override _initializeApplicationOptions(
    options: Parameters<HandlebarsActorSheet["_initializeApplicationOptions"]>[0],
  ) {
    const merged = super._initializeApplicationOptions(options);
    if (merged.document.limited) Object.assign(merged.position, { width: 520, height: "auto" });
    return merged;
  }

  /** Foundry would disable the tabs and rule links too: see `lockControls`. */
  protected override _toggleDisabled(): void {}

  protected override _onChangeForm(...[config, event]: Parameters<HandlebarsActorSheet["_onChangeForm"]>): void {
    if (!saveChange(this, event)) super._onChangeForm(config, event);
  }

  /** Each field is saved as it changes, so submitting the whole form adds nothing. */
  protected override _processFormData(): object {
    return {};
  }

  protected override async _preClose(...parameters: Parameters<HandlebarsActorSheet["_preClose"]>): Promise<void> {
    await saveDrafts(this);
    await super._preClose(...parameters);
  }

  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    if (item.parent?.uuid === this.actor.uuid) return super._onDropItem(event, item);
    return (await contents()).receiveItem(this, item, (thing) => super._onDropItem(event, thing));
  }

  protected override async _onDragStart(event: DragEvent): Promise<void> {
    const { attribute } = (event.currentTarget as HTMLElement).dataset;
    if (!attribute) return super._onDragStart(event);
    const data = { type: "EscalaAttribute", uuid: this.actor.uuid, attribute };
    event.dataTransfer?.setData("text/plain", JSON.stringify(data));
  }
}

/** All that a GM needs in a fight is on the first tab. */
export class NpcSheet extends CharacterSheet {
  static override DEFAULT_OPTIONS: object = { classes: ["escala-npc"], position: { width: 860, height: 736 } };
  static override TABS = tabs("main", "effects", "story");
}
