import type { Data } from "../../../shared/objects.ts";
import { game } from "../../game.ts";
import type { Configuration, RenderOptions } from "../api/application-options.ts";
import { ApplicationV2 } from "../api/application.ts";
import { ui } from "../ui.ts";

export class AbstractSidebarTab extends ApplicationV2 {
  static tabName = "";
  static override DEFAULT_OPTIONS: Data = {
    tag: "section",
    classes: ["tab", "sidebar-tab"],
    window: { frame: false, positioned: false },
  };

  readonly isPopout = false;
  readonly popout = undefined;

  get tabName(): string {
    return (this.constructor as typeof AbstractSidebarTab).tabName;
  }

  get active(): boolean {
    return ui.sidebar?.tabGroups.primary === this.tabName;
  }

  activate(): void {
    ui.sidebar?.changeTab(this.tabName, "primary");
  }

  override _initializeApplicationOptions(options: Data): Configuration {
    const merged = super._initializeApplicationOptions(options);
    return { ...merged, id: this.tabName, classes: [...merged.classes, `${this.tabName}-sidebar`] };
  }

  override async _prepareContext(options: RenderOptions): Promise<Data> {
    return { ...(await super._prepareContext(options)), user: game.user };
  }

  override async _renderFrame(options: RenderOptions): Promise<HTMLElement> {
    const element = await super._renderFrame(options);
    Object.assign(element.dataset, { tab: this.tabName, group: "primary" });
    element.classList.toggle("active", this.active);
    return element;
  }

  override _replaceHTML(elements: unknown, content: HTMLElement, _options: RenderOptions): void {
    content.replaceChildren(...(elements as HTMLElement[]));
  }
}
