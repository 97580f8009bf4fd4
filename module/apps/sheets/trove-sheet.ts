import { onDemand } from "../../foundry/on-demand.ts";
import { templatePath } from "../../foundry/system.ts";
import { ActorFrame } from "./actor-frame.ts";
import { tabs } from "./editing.ts";

/** The sheet of a chest or a merchant, where those who do not own it take, buy and sell. */
export class TroveSheet extends ActorFrame {
  static override DEFAULT_OPTIONS: object = { classes: ["escala-goods"], position: { width: 620, height: 680 } };
  static override PARTS = { sheet: { template: templatePath("sheets/trove") } };
  static override TABS = tabs("stock", "offers", "description");

  protected override async contents() {
    return (await onDemand(import("../goods/trove-contents.ts"))).troveContents;
  }

  protected override async _prepareContext(...parameters: Parameters<ActorFrame["_prepareContext"]>) {
    const filling = await (await this.contents()).context(this.actor, this.isEditable);
    if (!filling.tabs.includes(this.tabGroups.primary ?? "")) this.tabGroups.primary = "stock";
    const shown = Object.entries(this._prepareTabs("primary")).filter(([id]) => filling.tabs.includes(id));
    return { ...(await super._prepareContext(...parameters)), ...filling, tabs: Object.fromEntries(shown) };
  }

  protected override async _onFirstRender(...parameters: Parameters<ActorFrame["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...parameters);
    (await this.contents()).keepFresh(this);
  }

  /** When the GM shuts a shop, its customers' windows close. Foundry would warn them at each change instead. */
  protected override _canRender(...parameters: Parameters<ActorFrame["_canRender"]>): false | void {
    if (this.isVisible || !this.rendered) return super._canRender(...parameters);
    void this.close();
    return false;
  }

  /** Dragging a thing out takes or buys it. */
  protected override _canDragStart(): boolean {
    return true;
  }
}
