import { t } from "../../foundry/i18n.ts";
import { preloadPartials } from "../../foundry/system.ts";
import { openRule } from "../base.ts";
import { prepareRedraw, redrawParts } from "../redraw.ts";
import type { receiveItem } from "./drops.ts";
import { explainOnFocus, saveChange, saveDrafts, SHARED_ACTIONS, watchEditors } from "./editing.ts";
import type { Entry } from "./fields.ts";

const { HandlebarsApplicationMixin } = foundry.applications.api;
const { ActorSheetV2 } = foundry.applications.sheets;

/** What fills an actor's sheet. It is loaded when the first is drawn. */
export interface ActorContents {
  context(actor: Actor.Implementation, editable: boolean): Promise<object>;
  save(actor: Actor.Implementation, entry: Entry): Promise<unknown>;
  act(actor: Actor.Implementation, event: PointerEvent, target: HTMLElement): void;
  receiveItem: typeof receiveItem;
}

class HandlebarsActorSheet extends HandlebarsApplicationMixin(ActorSheetV2) {
  // Typed loosely, or the checker overflows on every subclass.
  protected override async _preRender(context: unknown, options: unknown): Promise<void> {
    await Promise.all([super._preRender(context as never, options as never), preloadPartials(), prepareRedraw()]);
  }
}

/** How the sheets of creatures and of troves are saved, redrawn and dropped on. */
export abstract class ActorFrame extends HandlebarsActorSheet {
  static override DEFAULT_OPTIONS: object = {
    classes: ["escala", "escala-sheet"],
    window: { resizable: true },
    actions: { ...SHARED_ACTIONS, openRule },
  };

  protected abstract contents(): Promise<ActorContents>;

  override get title(): string {
    const { name, token } = this.actor;
    return token ? t("Sheet.tokenTitle", { name: token.name }) : name;
  }

  async save(entry: Entry): Promise<unknown> {
    return (await this.contents()).save(this.actor, entry);
  }

  protected override _onClickAction(event: PointerEvent, target: HTMLElement): void {
    void this.contents().then((contents) => contents.act(this.actor, event, target));
  }

  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    if (!redrawParts(content, parts)) super._replaceHTML(parts, content, options);
  }

  protected override async _onFirstRender(
    ...parameters: Parameters<HandlebarsActorSheet["_onFirstRender"]>
  ): Promise<void> {
    await super._onFirstRender(...parameters);
    explainOnFocus(this);
    watchEditors(this);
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

  /** Anyone may be given a thing. Foundry's own drops check for an owner again. */
  protected override _canDragDrop(): boolean {
    return this.isEditable || !this.actor.pack;
  }

  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    if (item.parent?.uuid === this.actor.uuid) return super._onDropItem(event, item);
    return (await this.contents()).receiveItem(this, event, item, (thing) => super._onDropItem(event, thing));
  }
}
