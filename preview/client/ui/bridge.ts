import { canvas, tokenLayer } from "../canvas/canvas.ts";
import { host, type Host } from "../host.ts";
import { fieldGroup, fieldInput } from "./handlebars/inputs.ts";
import { renderTemplate } from "./handlebars/templates.ts";
import { createSheet } from "./sheets/sheet-config.ts";
import { renderChatMessage } from "./sidebar/chat-message.ts";
import { ui } from "./ui.ts";
import { createDocument, deleteDocument } from "./windows/document-dialogs.ts";

/** Gives the documents what they need from the interface. */
export function connectDocuments(): void {
  const services: Partial<Host> = {
    renderTemplate,
    renderChatMessage,
    createSheet,
    notify: (level, message) => ui.notifications[level](message),
    createDialog: createDocument,
    deleteDialog: deleteDocument,
    fieldToInput: fieldInput,
    fieldToFormGroup: (field, group, input) => fieldGroup(field, { ...group, input: fieldInput(field, input) }),
    findFiles: async (pattern) =>
      (await fetch(`wildcard?${new URLSearchParams({ pattern })}`)).json() as Promise<string[]>,
    viewedScene: () => canvas.scene,
    viewScene: canvas.draw.bind(canvas),
    tokenObject: (token) => (token.parent === canvas.scene && tokenLayer.get(token.id)) || null,
    controlledTokens: () => tokenLayer.controlled,
  };
  Object.assign(host, services);
}
