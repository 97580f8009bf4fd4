import { t } from "../../foundry/i18n.ts";
import { BadInput, fieldView, isStep, stored, type Entry, type Sheeted } from "./fields.ts";

/** What actor and item sheets share. They extend different classes of Foundry's, so it is not a base class. */
export interface Sheet {
  readonly document: Sheeted | ActiveEffect.Implementation;
  readonly element: HTMLElement;
  readonly isEditable: boolean;
  readonly rendered: boolean;
  render(): Promise<unknown>;
  /** Stores one control's value. */
  save(entry: Entry): Promise<unknown>;
}

/** Actions that change nothing, and so work for those who may only look. */
const LOOKING = ["tab", "openRule", "explain", "editItem", "editEffect", "openCondition", "toggleItem", "postItem"];

const queues = new WeakMap<Sheet, foundry.utils.Semaphore>();

/** Runs a sheet's writes one at a time, so that each reads what the one before it stored. */
export function inTurn<Result>(sheet: Sheet, write: () => Promise<Result>): Promise<Result> {
  const queue = queues.get(sheet) ?? new foundry.utils.Semaphore(1);
  queues.set(sheet, queue);
  return queue.add(write);
}

async function saveOrSayWhy(sheet: Sheet, entry: Entry): Promise<void> {
  try {
    // An editor also saves as its sheet closes because the document is deleted.
    if (await fromUuid(sheet.document.uuid)) await sheet.save(entry);
  } catch (error) {
    if (!(error instanceof BadInput)) return console.error(error);
    ui.notifications?.warn(foundry.utils.escapeHTML(t("Sheet.kept", { problem: error.message })), { console: false });
  }
}

/** A browser reports no change when the same is entered again, so `-5` must not stay in its field while it is stored. */
function readyForNext(control: HTMLInputElement): void {
  control.value = control.defaultValue;
  if (control.matches(":focus")) control.select();
}

/** Saves the one control that changed, after those before it. False if it is not a field of ours. */
export function saveChange(sheet: Sheet, { target }: Event): boolean {
  const control = target as HTMLInputElement;
  if (!sheet.isEditable || !control.matches("[name], [data-change]")) return false;
  // A copy, since the sheet may be drawn again before this one's turn comes.
  const { name, value, checked, dataset } = control;
  const copy = { name, value, checked, dataset: Object.fromEntries(Object.entries(dataset)) };
  if (control.type === "text" && isStep(copy)) readyForNext(control);
  else if (control.type === "text") control.defaultValue = value;
  void inTurn(sheet, async () => {
    await saveOrSayWhy(sheet, copy);
    if (sheet.rendered) await sheet.render();
  });
  return true;
}

/** What each editor held as it opened. */
const opened = new WeakMap<EventTarget, string>();

export function watchEditors({ element }: Sheet): void {
  const note = ({ target }: Event) => opened.set(target!, (target as HTMLInputElement).value);
  element.addEventListener("open", note, { capture: true });
}

/**
 * Closing a sheet keeps what was written in an open editor. An untouched one is left, since someone else may have
 * written since it opened. Nothing here may wait for a render or for `inTurn`: a render queues behind the close.
 */
export async function saveDrafts(sheet: Sheet): Promise<void> {
  if (!sheet.isEditable) return;
  const editors = sheet.element.querySelectorAll<HTMLInputElement>("prose-mirror:is([open], .active)");
  const drafts = [...editors].filter((editor) => editor.value !== opened.get(editor));
  for (const draft of drafts) await saveOrSayWhy(sheet, draft);
}

/** Leaves one who may not edit only the controls that change nothing. */
export function lockControls(content: HTMLElement): void {
  for (const control of content.querySelectorAll<HTMLInputElement>("input, select, button"))
    control.disabled = !LOOKING.includes(control.dataset.action ?? "");
}

function explain(_event: Event, target: HTMLElement): void {
  game.tooltip.activate(target);
}

/** Foundry shows a tooltip to the pointer only. A tour's text is in that same tooltip, and must stay. */
export function explainOnFocus({ element }: Sheet): void {
  const { Tour } = foundry.nue;
  element.addEventListener("focusin", (event) => {
    const focused = event.target as HTMLElement;
    const explained = focused.closest<HTMLElement>("[data-tooltip-text]");
    if (explained && focused.matches(":focus-visible") && !Tour.tourInProgress) explain(event, explained);
  });
  element.addEventListener("focusout", () => {
    if (!Tour.tourInProgress) game.tooltip.deactivate();
  });
}

/** In place of Foundry's action, which needs a click on the image itself and then submits the whole form. */
async function editImage(this: Sheet): Promise<void> {
  if (!this.isEditable) return;
  const callback = (img: string) => void update(this.document, { img });
  const current = this.document._source.img ?? "";
  await new foundry.applications.apps.FilePicker.implementation({ type: "image", current, callback }).browse();
}

export const SHARED_ACTIONS = { explain, editImage };

/** An update by data paths, which Foundry takes and its types do not. */
export function update(document: { update(changes: object): Promise<unknown> }, changes: object): Promise<unknown> {
  return document.update(foundry.utils.expandObject(changes));
}

/** A rich text with its links and rolls made live. */
export function enriched(document: Sheeted, path: string, secrets = document.isOwner): Promise<string> {
  const options = { secrets, relativeTo: document };
  return foundry.applications.ux.TextEditor.implementation.enrichHTML(String(stored(document, path)), options);
}

/** The context of the `editor` partial. */
export async function editorView(document: Sheeted, path: string) {
  const { name, label, value } = fieldView(document, path);
  return { name, label, uuid: document.uuid, value, html: await enriched(document, path) };
}

export function tabs(initial: string, ...others: string[]) {
  return { primary: { tabs: [initial, ...others].map((id) => ({ id })), initial, labelPrefix: "ESCALA.Sheet.Tab" } };
}
