import { onDemand } from "../../foundry/on-demand.ts";
import { preloadPartials, templatePath } from "../../foundry/system.ts";
import { openRule } from "../base.ts";
import { takeConditionDrops } from "../condition-drops.ts";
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
const { ItemSheetV2 } = foundry.applications.sheets;

const contents = async () => (await onDemand(import("./contents.ts"))).itemContents;

class HandlebarsItemSheet extends HandlebarsApplicationMixin(ItemSheetV2) {
  // Typed loosely, or the checker overflows on every subclass.
  protected override async _preRender(context: unknown, options: unknown): Promise<void> {
    await Promise.all([super._preRender(context as never, options as never), preloadPartials(), prepareRedraw()]);
  }
}

async function reveal(this: EscalaItemSheet, _event: Event, { dataset: { extra = "" } }: HTMLElement): Promise<void> {
  this.revealed.add(extra);
  await this.render();
  this.element.querySelector<HTMLElement>(`[data-block="${extra}"] .fields :is(input, select)`)?.focus();
}

async function postItem(this: EscalaItemSheet): Promise<void> {
  await (await contents()).postItem(this.item);
}

/** One sheet for all five types; `topics/` says which fields each shows. */
export class EscalaItemSheet extends HandlebarsItemSheet {
  static override DEFAULT_OPTIONS: object = {
    classes: ["escala", "escala-sheet", "escala-item"],
    position: { width: 600, height: 700 },
    window: { resizable: true },
    actions: { ...SHARED_ACTIONS, openRule, reveal, postItem },
  };
  static override PARTS = { sheet: { template: templatePath("sheets/item") } };
  static override TABS = tabs("details", "description", "effects");

  /** The blocks that have been shown since it opened. */
  readonly revealed = new Set<string>();

  async save(entry: Entry): Promise<unknown> {
    return (await contents()).save(this.item, entry);
  }

  protected override async _prepareContext(...parameters: Parameters<HandlebarsItemSheet["_prepareContext"]>) {
    const { item } = this;
    return {
      ...(await super._prepareContext(...parameters)),
      tabs: this._prepareTabs("primary"),
      ...(await (await contents()).context(item, this.isEditable, this.revealed)),
      description: await editorView(item, "description"),
    };
  }

  protected override _onClickAction(event: PointerEvent, target: HTMLElement): void {
    void contents().then(({ act }) => act(this.item, event, target));
  }

  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    if (!redrawParts(content, parts)) super._replaceHTML(parts, content, options);
    if (!this.isEditable) lockControls(content);
  }

  protected override async _onFirstRender(
    ...parameters: Parameters<HandlebarsItemSheet["_onFirstRender"]>
  ): Promise<void> {
    await super._onFirstRender(...parameters);
    explainOnFocus(this);
    watchEditors(this);
    takeConditionDrops(this);
  }

  /** Foundry would disable the tabs and rule links too: see `lockControls`. */
  protected override _toggleDisabled(): void {}

  protected override _onChangeForm(...[config, event]: Parameters<HandlebarsItemSheet["_onChangeForm"]>): void {
    if (!saveChange(this, event)) super._onChangeForm(config, event);
  }

  /** Each field is saved as it changes, so submitting the whole form adds nothing. */
  protected override _processFormData(): object {
    return {};
  }

  protected override async _preClose(...parameters: Parameters<HandlebarsItemSheet["_preClose"]>): Promise<void> {
    await saveDrafts(this);
    this.revealed.clear();
    await super._preClose(...parameters);
  }
}
