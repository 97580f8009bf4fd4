import { onDemand } from "../../foundry/on-demand.ts";
import { preloadPartials, templatePath } from "../../foundry/system.ts";
import { openRule } from "../base.ts";
import { prepareRedraw, redrawParts } from "../redraw.ts";
import { explainOnFocus, lockControls, saveChange, saveDrafts, SHARED_ACTIONS, watchEditors } from "./editing.ts";
import type { Entry } from "./fields.ts";

const { DocumentSheetV2, HandlebarsApplicationMixin } = foundry.applications.api;

const editor = () => onDemand(import("./effect-editor/index.ts"));

class HandlebarsDocumentSheet extends HandlebarsApplicationMixin(
  DocumentSheetV2<ActiveEffect.Implementation | Item.Implementation>,
) {
  // Typed loosely, or the checker overflows on every subclass.
  protected override async _preRender(context: unknown, options: unknown): Promise<void> {
    await Promise.all([super._preRender(context as never, options as never), preloadPartials(), prepareRedraw()]);
  }
}

/** The one editor of effects and of conditions: on an actor, on an item, or kept in the world. */
export class EffectSheet extends HandlebarsDocumentSheet {
  static override DEFAULT_OPTIONS: object = {
    classes: ["escala", "escala-sheet", "escala-item", "escala-effect"],
    position: { width: 560, height: 720 },
    window: { resizable: true },
    actions: { ...SHARED_ACTIONS, openRule },
  };
  static override PARTS = { sheet: { template: templatePath("sheets/effect") } };

  async save(entry: Entry): Promise<unknown> {
    return (await editor()).save(this.document, entry);
  }

  protected override async _prepareContext(...parameters: Parameters<HandlebarsDocumentSheet["_prepareContext"]>) {
    return { ...(await super._prepareContext(...parameters)), ...(await (await editor()).view(this.document)) };
  }

  protected override _onClickAction(event: PointerEvent, { dataset }: HTMLElement): void {
    if (event.button === 0) void editor().then(({ act }) => act(this, dataset));
  }

  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    if (!redrawParts(content, parts)) super._replaceHTML(parts, content, options);
    if (!this.isEditable) lockControls(content);
  }

  protected override async _onFirstRender(
    ...parameters: Parameters<HandlebarsDocumentSheet["_onFirstRender"]>
  ): Promise<void> {
    await super._onFirstRender(...parameters);
    explainOnFocus(this);
    watchEditors(this);
  }

  /** Foundry would disable the rule links too: see `lockControls`. */
  protected override _toggleDisabled(): void {}

  protected override _onChangeForm(...[config, event]: Parameters<HandlebarsDocumentSheet["_onChangeForm"]>): void {
    if (!saveChange(this, event)) super._onChangeForm(config, event);
  }

  /** Each field is saved as it changes, so submitting the whole form adds nothing. */
  protected override _processFormData(): object {
    return {};
  }

  protected override async _preClose(...parameters: Parameters<HandlebarsDocumentSheet["_preClose"]>): Promise<void> {
    await saveDrafts(this);
    await super._preClose(...parameters);
  }
}
