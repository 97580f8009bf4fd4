import type { Data } from "../../../shared/objects.ts";
import { CONST } from "../../const.ts";
import type { JournalEntry, JournalEntryPage } from "../../documents/library.ts";
import { game } from "../../game.ts";
import type { RenderOptions } from "../api/application-options.ts";
import { type Child, h, icon, iconButton, parseHTML } from "../dom.ts";
import { createEditorInput } from "../handlebars/inputs.ts";
import { t } from "../text.ts";
import { TextEditor } from "../ux/text-editor.ts";
import { footer } from "../windows/forms.ts";
import { HostSheet } from "./host-sheet.ts";

export class JournalEntryPageSheet extends HostSheet<JournalEntryPage> {
  static override DEFAULT_OPTIONS: Data = { position: { width: 600 } };

  override async _renderHTML(): Promise<Child[]> {
    const editor = createEditorInput({ name: "text.content", value: this.document.text.content });
    return [this.field("name", "name", "text"), editor, footer()];
  }
}

function goToHeading(this: JournalEntrySheet, _event: Event, target: HTMLElement) {
  return this.goToPage(target.closest<HTMLElement>("[data-page-id]")?.dataset.pageId ?? "");
}

function editPage(this: JournalEntrySheet) {
  return this.document.pages.get(this.pageId ?? "")?.sheet?.render({ force: true });
}

async function createPage(this: JournalEntrySheet) {
  const [page] = await this.document.createEmbeddedDocuments("JournalEntryPage", [
    { name: t("addPage"), type: "text" },
  ]);
  await this.goToPage(page?.id ?? "");
  await page?.sheet?.render({ force: true });
}

export class JournalEntrySheet extends HostSheet<JournalEntry> {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["journal-sheet", "journal-entry"],
    viewPermission: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER,
    window: { icon: "fa-solid fa-book-open", resizable: true },
    position: { width: 900, height: 700 },
    actions: { goToHeading, editPage, createPage },
  };

  pageId: string | undefined;

  override get title(): string {
    return this.document.name;
  }

  goToPage(pageId: string): Promise<this> {
    return this.render({ pageId });
  }

  override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    if (typeof options.pageId === "string") this.pageId = options.pageId;
  }

  /** Foundry leaves the controls inside a page alone, so buttons that enrichers made keep working for readers. */
  override _toggleDisabled(): void {}

  override async _renderHTML(): Promise<Child[]> {
    const readable = this.document.pages.contents.filter((page) => page.testUserPermission(game.user, "OBSERVER"));
    const pages = readable.toSorted((a, b) => a.sort - b.sort);
    const current = pages.find((page) => page.id === this.pageId) ?? pages[0];
    this.pageId = current?.id;
    const entries = pages.map((page) => {
      const attributes = {
        class: `page level${page.title.level} ${page === current ? "active" : ""}`,
        "data-page-id": page.id,
      };
      return h(
        "li",
        attributes,
        h("button", { type: "button", class: "page-title", "data-action": "goToHeading" }, page.name),
      );
    });
    const add =
      this.isEditable && h("button", { type: "button", "data-action": "createPage" }, icon("plus"), t("addPage"));
    const contents = h(
      "nav",
      { class: "toc scrollable", "aria-label": t("pages") },
      h("ol", { class: "plain" }, ...entries),
    );
    const body = h(
      "div",
      { class: "journal-entry-pages scrollable", tabindex: 0 },
      current && (await this.#renderPage(current)),
    );
    return [
      h("div", { class: "journal-sidebar" }, contents, add),
      h("section", { class: "journal-entry-content" }, body),
    ];
  }

  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    this.element.querySelector(".toc .active")?.scrollIntoView({ block: "nearest" });
  }

  async #renderPage(page: JournalEntryPage): Promise<HTMLElement> {
    const text = await TextEditor.implementation.enrichHTML(page.text.content, {
      secrets: page.isOwner,
      relativeTo: page,
    });
    const edit = this.isEditable && iconButton("pen-to-square", t("edit"), { "data-action": "editPage" });
    return h(
      "article",
      { class: `journal-entry-page ${page.type}`, "data-page-id": page.id },
      h("header", { class: "journal-page-header" }, page.title.show && h("h1", {}, page.name), edit),
      h(
        "section",
        { class: "journal-page-content" },
        page.src && h("img", { src: page.src, alt: page.name }),
        parseHTML(text),
      ),
    );
  }
}
