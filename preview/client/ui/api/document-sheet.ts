import { type Data, isPlainObject } from "../../../shared/objects.ts";
import { CONST } from "../../const.ts";
import type { ClientDocument } from "../../documents/client-document.ts";
import { game } from "../../game.ts";
import { deprecated } from "../../strict.ts";
import { expandObject, getProperty, mergeObject } from "../../utils/objects.ts";
import { isTextKey, t } from "../text.ts";
import { ui } from "../ui.ts";
import type { FormDataExtended } from "../ux/form-data.ts";
import { FilePicker } from "../windows/file-picker.ts";
import type { Configuration, HeaderControl, RenderOptions } from "./application-options.ts";
import { ApplicationV2 } from "./application.ts";

export function typeLabel(documentName: string, type?: string): string {
  if (type && type !== "base") return game.i18n.localize(`TYPES.${documentName}.${type}`);
  return isTextKey(documentName) ? t(documentName) : documentName;
}

async function submitDocument(
  this: DocumentSheetV2,
  event: Event,
  form: HTMLFormElement,
  data: FormDataExtended,
  options: Data = {},
) {
  if (!this.isEditable) return;
  const { updateData, ...rest } = options;
  await this._processSubmitData(event, form, this._prepareSubmitData(event, form, data, updateData), rest);
}

async function editImage(this: DocumentSheetV2, _event: Event, target: HTMLElement) {
  const path = target.dataset.edit;
  if (!(target instanceof HTMLImageElement) || !path) throw new Error("editImage needs an <img> with data-edit");
  if (!this.isEditable) return;
  const callback = (source: string) => {
    target.src = source;
    if (this.options.form.submitOnChange) this.form?.dispatchEvent(new Event("submit", { cancelable: true }));
  };
  await new FilePicker({ current: getProperty(this.document._source, path), callback }).browse();
}

function copyUuid(this: DocumentSheetV2) {
  ui.notifications.info(this.document.uuid);
  return navigator.clipboard?.writeText(this.document.uuid);
}

export class DocumentSheetV2<D extends ClientDocument = ClientDocument> extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    viewPermission: CONST.DOCUMENT_OWNERSHIP_LEVELS.LIMITED,
    editPermission: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER,
    sheetConfig: true,
    actions: { editImage, copyUuid },
    form: { handler: submitDocument },
  };

  get document(): D {
    return this.options.document as D;
  }

  override get title(): string {
    return `${typeLabel(this.document.documentName, this.document.type)}: ${this.document.name}`;
  }

  get isVisible(): boolean {
    return this.document.testUserPermission(game.user, Number(this.options.viewPermission));
  }

  get isEditable(): boolean {
    const { pack } = this.document;
    if (pack && game.packs.get(pack)?.locked) return false;
    return this.document.testUserPermission(game.user, Number(this.options.editPermission));
  }

  override _initializeApplicationOptions(options: Data): Configuration {
    if (!options.document) deprecated("Passing a document to a sheet's constructor", "{ document }");
    const merged = super._initializeApplicationOptions(options);
    merged.uniqueId = `${this.constructor.name}-${(options.document as ClientDocument).uuid.replaceAll(".", "-")}`;
    return merged;
  }

  override *_headerControlButtons(): Generator<HeaderControl> {
    for (const control of super._headerControlButtons()) {
      if (this.document.testUserPermission(game.user, control.ownership ?? "NONE")) yield control;
    }
    yield { action: "copyUuid", icon: "fa-solid fa-passport", label: t("copyUuid") };
  }

  override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    if (this.hasFrame) options.window = { title: this.title, ...options.window };
  }

  override async _prepareContext(options: RenderOptions): Promise<Data> {
    const { document } = this;
    return {
      ...(await super._prepareContext(options)),
      document,
      source: document._source,
      fields: document.schema.fields,
      editable: this.isEditable,
      user: game.user,
      rootId: this.id,
    };
  }

  override _canRender(_options: RenderOptions): void {
    if (!this.isVisible) throw new Error(t("noPermission"));
  }

  override async _onFirstRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.document.apps[this.id] = this;
  }

  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (!this.isEditable) this._toggleDisabled(true);
  }

  /** Buttons are disabled too, those that only roll or change tab among them. */
  _toggleDisabled(disabled: boolean): void {
    const controls = "input, select, textarea, button, fieldset, prose-mirror";
    for (const control of this.window.content?.querySelectorAll(controls) ?? []) {
      control.toggleAttribute("disabled", disabled);
    }
  }

  override _onClose(options: Data): void {
    super._onClose(options);
    delete this.document.apps[this.id];
  }

  _processFormData(_event: Event | null, _form: HTMLFormElement, data: FormDataExtended): Data {
    return expandObject(data.object);
  }

  _prepareSubmitData(event: Event, form: HTMLFormElement, data: FormDataExtended, updateData?: unknown): Data {
    const changes = this._processFormData(event, form, data);
    if (isPlainObject(updateData)) mergeObject(changes, updateData);
    this.document.validate({ changes, clean: true });
    return changes;
  }

  async _processSubmitData(_event: Event, _form: HTMLFormElement, changes: Data, options: Data = {}): Promise<void> {
    await this.document.update(changes, options);
  }
}
