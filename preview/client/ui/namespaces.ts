import { Canvas, TokenLayer } from "../canvas/canvas.ts";
import { MeasuredTemplate, Region } from "../canvas/outlines.ts";
import { TokenRuler } from "../canvas/ruler.ts";
import { Token } from "../canvas/token.ts";
import { deprecated, isV14, strictNamespace } from "../strict.ts";
import { ApplicationV2, instances } from "./api/application.ts";
import { DialogV2 } from "./api/dialog.ts";
import { DocumentSheetV2 } from "./api/document-sheet.ts";
import { HandlebarsApplicationMixin } from "./api/handlebars-application.ts";
import * as inputs from "./handlebars/inputs.ts";
import { getTemplate, loadTemplates, renderTemplate } from "./handlebars/templates.ts";
import { ActorSheetV2 } from "./sheets/actor-sheet.ts";
import { ActiveEffectConfig } from "./sheets/effect-config.ts";
import { ItemSheet13, ItemSheet14 } from "./sheets/item-sheet.ts";
import { DocumentSheetConfig } from "./sheets/sheet-config.ts";
import { ChatLog } from "./sidebar/chat-log.ts";
import { CombatTracker } from "./sidebar/combat-tracker.ts";
import { Tour } from "./tours.ts";
import { ContextMenu } from "./ux/context-menu.ts";
import { DragDrop } from "./ux/drag-drop.ts";
import { FormDataExtended } from "./ux/form-data.ts";
import { HTMLProseMirrorElement } from "./ux/prose-mirror.ts";
import { TextEditor } from "./ux/text-editor.ts";
import { FilePicker } from "./windows/file-picker.ts";

const { createCheckboxInput, createFormGroup, createNumberInput, createSelectInput, createTextInput } = inputs;

const applications = <T extends object>(path: string, members: T) =>
  strictNamespace(`foundry.applications${path}`, members);
const canvas = <T extends object>(path: string, members: T) => strictNamespace(`foundry.canvas${path}`, members);

/** Mounted under `foundry`. The host's other windows are left out: they are too unlike Foundry's to build on. */
export const uiNamespaces = {
  applications: applications("", {
    instances,
    api: applications(".api", { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin }),
    apps: applications(".apps", { DocumentSheetConfig, FilePicker }),
    elements: applications(".elements", { HTMLProseMirrorElement }),
    fields: applications(".fields", {
      createCheckboxInput,
      createFormGroup,
      createNumberInput,
      createSelectInput,
      createTextInput,
    }),
    handlebars: applications(".handlebars", { getTemplate, loadTemplates, renderTemplate }),
    sheets: applications(".sheets", {
      ActiveEffectConfig,
      ActorSheetV2,
      get ItemSheetV2() {
        return isV14() ? ItemSheet14 : ItemSheet13;
      },
    }),
    sidebar: applications(".sidebar", { tabs: applications(".sidebar.tabs", { ChatLog, CombatTracker }) }),
    ux: applications(".ux", { ContextMenu, DragDrop, FormDataExtended, TextEditor }),
  }),
  nue: strictNamespace("foundry.nue", { Tour }),
  canvas: canvas("", {
    Canvas,
    layers: canvas(".layers", { TokenLayer }),
    placeables: canvas(".placeables", {
      get MeasuredTemplate() {
        return isV14() ? deprecated("MeasuredTemplate", "Region") : MeasuredTemplate;
      },
      Region,
      Token,
      tokens: canvas(".placeables.tokens", { TokenRuler }),
    }),
  }),
};
