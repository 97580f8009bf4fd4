import type { Data } from "../../../shared/objects.ts";
import { game } from "../../game.ts";
import { Hooks } from "../../hooks.ts";
import { ApplicationV2 } from "../api/application.ts";
import { h, iconButton } from "../dom.ts";
import { t } from "../text.ts";
import { ui } from "../ui.ts";

const TAB_ICONS = {
  chat: "comments",
  combat: "hand-fist",
  scenes: "map",
  actors: "user",
  items: "suitcase",
  journal: "book-open",
  tables: "table-list",
  compendium: "book-atlas",
  settings: "gears",
} as const;

export function sidebarTabs(): (keyof typeof TAB_ICONS)[] {
  return (Object.keys(TAB_ICONS) as (keyof typeof TAB_ICONS)[]).filter((tab) => tab !== "scenes" || game.user.isGM);
}

declare module "../ui.ts" {
  interface Ui {
    sidebar?: Sidebar;
  }
}

export class Sidebar extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = { id: "sidebar", tag: "aside", window: { frame: false, positioned: false } };

  override tabGroups = { primary: "chat" };
  readonly expanded = true;

  /** The preview's sidebar never collapses. */
  expand(): void {}

  override async _renderHTML(): Promise<HTMLElement[]> {
    const buttons = sidebarTabs().map((tab) => {
      const data = { "data-action": "tab", "data-group": "primary", "data-tab": tab };
      return iconButton(
        TAB_ICONS[tab],
        t(tab),
        { ...data, "aria-pressed": String(tab === this.tabGroups.primary) },
        "ui-control",
      );
    });
    return [
      h("nav", { id: "sidebar-tabs", class: "tabs", "aria-label": t("sidebar") }, ...buttons),
      h("div", { id: "sidebar-content" }, ...sidebarTabs().map((id) => h("template", { id }))),
    ];
  }

  override _replaceHTML(elements: HTMLElement[], content: HTMLElement): void {
    if (!content.hasChildNodes()) content.append(...elements);
  }

  override changeTab(tab: string, group: string, options?: { force?: boolean }): void {
    super.changeTab(tab, group, options);
    if (tab === "chat") ui.chat?.scrollBottom();
    Hooks.callAll("changeSidebarTab", Reflect.get(ui, tab));
  }
}
