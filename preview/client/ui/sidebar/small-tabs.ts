import type { Data } from "../../../shared/objects.ts";
import type { PackFolder } from "../../../shared/protocol.ts";
import type { CompendiumCollection } from "../../collections/compendium.ts";
import { game } from "../../game.ts";
import { typeLabel } from "../api/document-sheet.ts";
import { h, icon } from "../dom.ts";
import { t } from "../text.ts";
import { SettingsConfig } from "../windows/settings-config.ts";
import { folderRow } from "./directory-list.ts";
import { AbstractSidebarTab } from "./sidebar-tab.ts";

function packRow(pack: CompendiumCollection): HTMLElement {
  const label = [h("span", {}, pack.title), h("small", {}, typeLabel(pack.documentName))];
  const button = h(
    "button",
    { type: "button", class: "entry-name", "data-action": "activateEntry" },
    icon("book-atlas"),
    ...label,
  );
  return h("li", { class: "directory-item entry compendium", "data-pack": pack.collection }, button);
}

const packNames = ({ packs = [], folders = [] }: PackFolder): string[] => [...packs, ...folders.flatMap(packNames)];

/** The manifest's `packFolders`, then the packs that are in none. */
function packRows(packs: CompendiumCollection[], folders: PackFolder[] = []): HTMLElement[] {
  const isIn = (folder: PackFolder, pack: CompendiumCollection) => packNames(folder).includes(pack.metadata.name);
  const filed = folders.map((folder) =>
    folderRow(
      { id: folder.name, name: folder.name },
      packRows(
        packs.filter((pack) => isIn(folder, pack)),
        folder.folders,
      ),
    ),
  );
  return [...filed, ...packs.filter((pack) => !folders.some((folder) => isIn(folder, pack))).map(packRow)];
}

async function activateEntry(_event: Event, target: HTMLElement) {
  const pack = game.packs.get(target.closest<HTMLElement>("[data-pack]")?.dataset.pack ?? "");
  await pack?.apps[0]?.render({ force: true });
}

export class CompendiumDirectory extends AbstractSidebarTab {
  static override tabName = "compendium";
  static override DEFAULT_OPTIONS: Data = { classes: ["directory"], actions: { activateEntry } };

  override async _renderHTML(): Promise<HTMLElement[]> {
    const rows = packRows(
      game.packs.contents.filter((pack) => pack.visible),
      game.system.packFolders,
    );
    return [h("ol", { class: "directory-list plain scrollable", "data-empty": t("empty") }, ...rows)];
  }
}

export class Settings extends AbstractSidebarTab {
  static override tabName = "settings";
  static override DEFAULT_OPTIONS: Data = { actions: { openApp: () => new SettingsConfig().render({ force: true }) } };

  override async _renderHTML(): Promise<HTMLElement[]> {
    const { title, version } = game.system;
    const open = h(
      "button",
      { type: "button", "data-action": "openApp", "data-app": "configure" },
      icon("gears"),
      t("settings"),
    );
    return [
      h("section", { class: "info" }, h("h4", {}, `${title} ${version}`)),
      h("section", { class: "settings flexcol" }, open),
    ];
  }
}
