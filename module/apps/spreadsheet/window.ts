import { notify, t } from "../../foundry/i18n.ts";
import { ruleset } from "../../foundry/settings.ts";
import { templatePath } from "../../foundry/system.ts";
import type { Context } from "../../spreadsheet/column.ts";
import { decode, fileProblem } from "../../spreadsheet/file.ts";
import { readGrid } from "../../spreadsheet/grid.ts";
import { labelsFor, type Kind } from "../../spreadsheet/kinds.ts";
import { isProblem, type Problem } from "../../spreadsheet/problem.ts";
import { readTable, type Choices, type Table } from "../../spreadsheet/read.ts";
import { EscalaWindow } from "../base.ts";
import { ask } from "../dialogs/prompt.ts";
import { redrawParts } from "../redraw.ts";
import { exportChoices, exportTable, someNames } from "./export.ts";
import { receipts, type Receipt } from "./receipts.ts";
import { madeBy, storeTable, takeBack } from "./store.ts";
import { previewOf } from "./view.ts";
import { problemText, tableContext } from "./world.ts";

const TYPING_PAUSE_MS = 200;

/** What the user has typed and chosen outlives the window, so that closing it by mistake loses nothing. */
interface Draft {
  text: string;
  choices: Choices;
  folder: string;
  update: boolean;
}

const blankDraft = (expected: Kind): Draft => ({ text: "", choices: { expected }, folder: "", update: true });

async function confirmTakingBack(receipt: Receipt): Promise<boolean> {
  const made = madeBy(receipt);
  const ids = new Set(made.map(({ id }) => id));
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.filter(({ actorId }) => ids.has(actorId)));
  const texts = [
    made.length > 0 && t("Table.willDelete", { count: made.length }),
    tokens.length > 0 && t("Table.hasTokens", { names: someNames(tokens.map(({ name }) => name)) }),
  ];
  const warnings = texts.flatMap((text) => (text ? [{ text }] : []));
  const evaluate = () => ({ view: { warnings }, result: true, confirm: t("Table.takeBack") });
  return (
    warnings.length === 0 || (await ask({ title: receipt.folder, name: "warning", fixed: true, evaluate })) === true
  );
}

class TableWindow extends EscalaWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["escala-table"],
    window: { icon: "fa-solid fa-table", resizable: true },
    position: { width: 1040, height: 740 },
  };
  static override PARTS = {
    source: { template: templatePath("spreadsheet/source") },
    preview: { template: templatePath("spreadsheet/preview") },
  };

  #draft: Draft;
  #context: Context | undefined;
  #table: Table | Problem | null = null;
  #busy = false;
  readonly #readSoon = foundry.utils.debounce(() => void this.#read(), TYPING_PAUSE_MS);

  constructor(private readonly kind: Kind) {
    super({ id: `escala-table-${kind}` });
    this.#draft = blankDraft(kind);
  }

  override get title(): string {
    return t(`Table.title.${this.kind}`);
  }

  async open(): Promise<void> {
    this.#context = await tableContext();
    this.#table = this.#readDraft();
    // Drawing the box again would empty it.
    await this.render({ force: true, ...(this.rendered && { parts: ["preview"] }) });
  }

  #readDraft(): Table | Problem | null {
    const { text, choices } = this.#draft;
    return text.trim() && this.#context ? readTable(text, choices, ruleset(), this.#context) : null;
  }

  async #show(table: Table | Problem | null): Promise<void> {
    this.#table = table;
    if (this.rendered) await this.render({ parts: ["preview"] });
  }

  #read(): Promise<void> {
    return this.#show(this.#readDraft());
  }

  protected override async _prepareContext(options: Parameters<EscalaWindow["_prepareContext"]>[0]) {
    const [table, draft] = [this.#table, this.#draft];
    const isRead = table !== null && !isProblem(table);
    return {
      ...(await super._prepareContext(options)),
      ...draft,
      headed: draft.choices.headed ?? true,
      example: t(`Table.example.${this.kind}`),
      busy: this.#busy,
      refusal: isProblem(table) && problemText(table),
      preview: isRead && previewOf(table, draft, this.#context?.language ?? "en"),
      receipts: receipts().map(({ id, folder, made, undo }) => ({
        id,
        folder,
        made: made.length,
        updated: undo.length,
      })),
      exports: exportChoices(this.kind),
    };
  }

  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    if (!redrawParts(content, parts)) super._replaceHTML(parts, content, options);
  }

  protected override async _onFirstRender(...parameters: Parameters<EscalaWindow["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...parameters);
    this.#field("text").value = this.#draft.text;
    this.#field("text").focus();
    this.element.addEventListener("input", ({ target }) => this.#type(target as HTMLInputElement));
    this.element.addEventListener("change", ({ target }) => void this.#choose(target as HTMLInputElement));
  }

  #field(name: string): HTMLInputElement {
    return this.element.querySelector(`[data-field="${name}"]`)!;
  }

  #type({ dataset: { field }, value }: HTMLInputElement): void {
    if (field === "folder") this.#draft.folder = value;
    if (field !== "text") return;
    // Columns are assigned by their place, which holds only while the header does.
    const header = (text: string) => text.trimStart().split("\n", 1)[0];
    if (header(value) !== header(this.#draft.text)) this.#draft.choices = { expected: this.kind };
    this.#draft.text = value;
    this.#readSoon();
  }

  async #choose(control: HTMLInputElement): Promise<void> {
    const { dataset, value, checked, files } = control;
    const { choices } = this.#draft;
    if (dataset.field === "file") return files?.[0] && this.#load(files[0]).finally(() => (control.value = ""));
    if (dataset.field === "column") choices.assigned = { ...choices.assigned, [Number(dataset.place)]: value };
    else if (dataset.field === "kind") Object.assign(choices, { kind: value, assigned: {} });
    else if (dataset.field === "modifiers" || dataset.field === "headed") choices[dataset.field] = checked;
    else if (dataset.field === "update") this.#draft.update = checked;
    else return;
    await this.#read();
  }

  /** A file that is refused whole is kept out of the box, where it would only be slow or garbled. */
  async #load(file: File): Promise<void> {
    const unreadable = (): Problem => ({ key: "Table.Refused.unreadable" });
    const text = fileProblem(file) ?? (await file.arrayBuffer().then(decode, unreadable));
    if (typeof text !== "string") return this.#show(text);
    const grid = readGrid(text, labelsFor(this.kind));
    await (isProblem(grid) ? this.#show(grid) : this.#start(text));
  }

  async #start(text: string): Promise<void> {
    this.#draft = { ...blankDraft(this.kind), text };
    if (this.rendered) this.#field("text").value = text;
    await this.#read();
  }

  protected override _onClickAction(event: PointerEvent, { dataset }: HTMLElement): void {
    const actions: Record<string, () => unknown> = {
      chooseFile: () => this.#field("file").click(),
      tryExample: () => this.#start(t(`Table.example.${this.kind}`)),
      exportTable: () =>
        exportTable(this.kind, this.element.querySelector<HTMLSelectElement>(".exports select")?.value ?? ""),
      confirm: () => this.#work(() => this.#import()),
      takeBack: () => this.#takeBack(dataset.receipt ?? ""),
    };
    if (event.button === 0 && !this.#busy) void actions[dataset.action ?? ""]?.();
  }

  readonly #progress = (text: string, share?: number): void => {
    const bar = this.rendered ? this.element.querySelector("progress") : null;
    if (!bar) return;
    bar.previousElementSibling!.textContent = text;
    if (share === undefined) bar.removeAttribute("value");
    else bar.value = share;
  };

  async #work(task: () => Promise<void>): Promise<void> {
    this.#busy = true;
    try {
      await this.#show(this.#table);
      await task();
    } finally {
      this.#busy = false;
      this.#context = await tableContext();
      await this.#read();
      if (this.rendered) this.#field("text").focus();
    }
  }

  async #import(): Promise<void> {
    const table = this.#readDraft();
    if (!table || isProblem(table)) return;
    const { created, updated, refused } = await storeTable(table, { ...this.#draft, progress: this.#progress });
    notify("info", "Table.receipt", { made: created.length, updated: updated.length });
    if (refused.length > 0)
      notify("warn", "Table.notMade", { text: someNames(refused.map(({ source }) => source.name)) });
    await this.#start("");
  }

  async #takeBack(id: string): Promise<void> {
    const receipt = receipts().find((each) => each.id === id);
    if (!receipt || !(await confirmTakingBack(receipt))) return;
    await this.#work(() => takeBack(id, this.#progress));
    notify("info", "Table.takenBack");
  }
}

const windows: Partial<Record<Kind, TableWindow>> = {};

/** Opens the window that imports and exports creatures, or items. */
export function openTable(kind: Kind): Promise<void> {
  return (windows[kind] ??= new TableWindow(kind)).open();
}
