import type { IndexEntry } from "../../collections/compendium.ts";
import type { Folder } from "../../documents/library.ts";
import { game } from "../../game.ts";
import { h, icon } from "../dom.ts";
import { t } from "../text.ts";

const collapsed = new Set<string>();

function sorted<T extends { name: string; sort?: number }>(list: T[], manual: boolean): T[] {
  return list.toSorted(
    (a, b) => (manual ? (a.sort ?? 0) - (b.sort ?? 0) : 0) || a.name.localeCompare(b.name, game.i18n.lang),
  );
}

function entryRow({ _id, uuid, name, img }: IndexEntry): HTMLElement {
  return h(
    "li",
    { class: "directory-item entry document", "data-entry-id": _id, "data-uuid": uuid, draggable: "true" },
    img && h("img", { class: "thumbnail", src: img, alt: "", loading: "lazy", draggable: "false" }),
    h("a", { class: "entry-name", href: "#", draggable: "false", "data-action": "activateEntry" }, name),
  );
}

export function folderRow(folder: Pick<Folder, "id" | "name">, rows: HTMLElement[]): HTMLElement {
  const header = h("summary", { class: "folder-header" }, icon("folder-open"), folder.name);
  const details = h(
    "details",
    { open: !collapsed.has(folder.id) },
    header,
    h("ol", { class: "subdirectory plain" }, ...rows),
  );
  details.addEventListener("toggle", () => (details.open ? collapsed.delete(folder.id) : collapsed.add(folder.id)));
  return h("li", { class: "directory-item folder", "data-folder-id": folder.id }, details);
}

/** Entries inside their folders. A folder with nothing to show is left out. */
export function directoryList(entries: IndexEntry[], folders: Folder[]): HTMLElement {
  const known = new Set<unknown>(folders.map((folder) => folder.id));
  const isIn = (id: unknown, parent?: Folder) => (parent ? id === parent.id : !known.has(id));
  const rowsOf = (parent?: Folder): HTMLElement[] => {
    const manual = parent?.sorting === "m";
    const subfolders = sorted(
      folders.filter((folder) => isIn(folder._source.folder, parent)),
      true,
    ).flatMap((folder) => {
      const rows = rowsOf(folder);
      return rows.length > 0 ? [folderRow(folder, rows)] : [];
    });
    return [
      ...subfolders,
      ...sorted(
        entries.filter((entry) => isIn(entry.folder, parent)),
        manual,
      ).map(entryRow),
    ];
  };
  const list = h("ol", { class: "directory-list plain scrollable", "data-empty": t("empty") }, ...rowsOf());
  list.addEventListener("click", (event) => event.target instanceof HTMLAnchorElement && event.preventDefault());
  return list;
}

const simplify = (text: string) => text.normalize("NFD").replaceAll(/\p{M}/gu, "").toLowerCase();

export function searchBox(list: HTMLElement, query = ""): HTMLInputElement {
  const input = h("input", {
    type: "search",
    name: "search",
    value: query,
    placeholder: t("search"),
    "aria-label": t("search"),
  });
  const filter = () => {
    for (const row of list.querySelectorAll<HTMLElement>(".entry")) {
      row.hidden = !simplify(row.textContent).includes(simplify(input.value));
    }
  };
  input.addEventListener("input", filter);
  if (query) filter();
  return input;
}
