import { canvas, tokenLayer } from "../canvas/canvas.ts";
import { host as documentsHost, type Host } from "../host.ts";
import { fieldGroup, fieldInput } from "./handlebars/inputs.ts";
import { renderTemplate } from "./handlebars/templates.ts";
import type { Data, Field, TokenDocument } from "./host-types.ts";
import { ui } from "./host.ts";
import { createSheet } from "./sheets/sheet-config.ts";
import { renderChatMessage } from "./sidebar/chat-message.ts";
import { createDocument, deleteDocument } from "./windows/document-dialogs.ts";

/** Gives the documents what they need from the interface. */
export function connectDocuments(): void {
  const services = {
    renderTemplate,
    renderChatMessage,
    createSheet,
    notify: (level: "info" | "warn" | "error", message: string) => ui.notifications[level](message),
    createDialog: createDocument,
    deleteDialog: deleteDocument,
    fieldToInput: fieldInput,
    fieldToFormGroup: (field: Field, group: Data, input: Data) =>
      fieldGroup(field, { ...group, input: fieldInput(field, input) }),
    viewedScene: () => canvas.scene,
    viewScene: canvas.draw.bind(canvas),
    tokenObject: (token: TokenDocument) => (token.parent === canvas.scene && tokenLayer.get(token.id)) || null,
    controlledTokens: () => tokenLayer.controlled,
  } satisfies Partial<Record<keyof Host, unknown>>;
  Object.assign(documentsHost, services);
}
