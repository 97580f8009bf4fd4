import type { Data } from "../shared/objects.ts";
import type { DataField } from "./data/data-field.ts";
import type { ChatMessage } from "./documents/chat-message.ts";
import type { ClientDocument } from "./documents/client-document.ts";
import type { Scene } from "./documents/scene.ts";
import type { TokenDocument } from "./documents/token.ts";
import { PreviewError } from "./strict.ts";

export interface Renderable {
  render(options?: Data): unknown;
  close(options?: Data): unknown;
}

export interface TokenObject {
  document: TokenDocument;
}

/** What documents need from the interface. */
export interface Host {
  notify(level: "info" | "warn" | "error", message: string): void;
  renderTemplate(path: string, data: object): Promise<string>;
  renderChatMessage(message: ChatMessage, options: Data): Promise<HTMLElement>;
  createSheet(document: ClientDocument): Renderable | null;
  createDialog(documentName: string, data: Data, createOptions: Data, options: Data): Promise<unknown>;
  deleteDialog(document: ClientDocument, options: Data): Promise<unknown>;
  fieldToInput(field: DataField, config: Data): HTMLElement | HTMLCollection;
  fieldToFormGroup(field: DataField, groupConfig: Data, inputConfig: Data): HTMLElement;
  /** The files that a path with `*` in its name stands for. */
  findFiles(pattern: string): Promise<string[]>;
  viewedScene(): Scene | null;
  viewScene(scene: Scene): Promise<unknown>;
  viewedCombat(): unknown;
  tokenObject(token: TokenDocument): TokenObject | null;
  controlledTokens(): TokenObject[];
}

const missing = (name: string) => (): never => {
  throw new PreviewError(`${name} needs the preview's interface.`);
};

/** The interface replaces these when it is configured. Without it, as in Node, there is no canvas and no sheet. */
export const host: Host = {
  notify: () => undefined,
  renderTemplate: missing("renderTemplate"),
  renderChatMessage: missing("renderHTML"),
  createSheet: () => null,
  createDialog: missing("createDialog"),
  deleteDialog: missing("deleteDialog"),
  fieldToInput: missing("toInput"),
  fieldToFormGroup: missing("toFormGroup"),
  findFiles: missing("getTokenImages"),
  viewedScene: () => null,
  viewScene: () => Promise.resolve(),
  viewedCombat: () => undefined,
  tokenObject: () => null,
  controlledTokens: () => [],
};
