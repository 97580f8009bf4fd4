import { type Data, isPlainObject } from "../../../shared/objects.ts";
import { CONFIG, type Enricher, getDocumentClass } from "../../config.ts";
import { Roll } from "../../dice/roll.ts";
import type { ChatMessage } from "../../documents/chat-message.ts";
import type { ClientDocument } from "../../documents/client-document.ts";
import { isV14 } from "../../strict.ts";
import { fromUuid } from "../../uuid.ts";
import { closest, h, icon, parseHTML } from "../dom.ts";
import { setDragData } from "./drag-drop.ts";

interface EnrichOptions extends Data {
  secrets?: boolean;
  documents?: boolean;
  rolls?: boolean;
  custom?: boolean;
  rollData?: object | (() => object);
  relativeTo?: ClientDocument;
}

const LINK = /@UUID\[([^#\]]+)(?:#([^\]]+))?\](?:\{([^}]+)\})?/g;
const INLINE_ROLL = /\[\[(\/[a-z]+\s)?(.*?\]?)\]\](?:\{([^}]+)\})?/gi;
const ROLL_COMMANDS: Record<string, string | undefined> = {
  r: "",
  roll: "",
  pr: "public",
  publicroll: "public",
  gmr: "gm",
  gmroll: "gm",
  br: "blind",
  blindroll: "blind",
  sr: "self",
  selfroll: "self",
};
const LINK_ICONS: Record<string, string> = {
  Actor: "user",
  Item: "suitcase",
  JournalEntry: "book-open",
  JournalEntryPage: "file-lines",
  RollTable: "table-list",
  Scene: "map",
  Macro: "code",
};

/** Rolls "/r 1d20 # why" into chat. Returns false when the command is no roll. */
export async function runRollCommand(command: string, text: string): Promise<boolean> {
  const mode = ROLL_COMMANDS[command];
  if (mode === undefined) return false;
  const [formula = "", flavor] = text.split("#");
  const chosen = isV14() ? { messageMode: mode } : { rollMode: `${mode}roll` };
  const speaker = (getDocumentClass("ChatMessage") as typeof ChatMessage).getSpeaker();
  await Roll.create(formula.trim()).toMessage({ speaker, flavor: flavor?.trim() ?? "" }, mode ? chosen : {});
  return true;
}

async function replaceText(
  root: HTMLElement,
  pattern: RegExp,
  replace: (match: RegExpExecArray) => Promise<Node | null>,
) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const nodes: Text[] = [];
  while (walker.nextNode()) nodes.push(walker.currentNode as Text);
  for (const node of nodes) {
    for (const match of [...node.data.matchAll(pattern)].toReversed()) {
      const replacement = await replace(match);
      if (!replacement) continue;
      const matched = node.splitText(match.index);
      matched.splitText(match[0].length);
      matched.replaceWith(replacement);
    }
  }
}

async function contentLink([, uuid = "", hash, label]: RegExpExecArray, { relativeTo }: EnrichOptions) {
  const target = await fromUuid(uuid, { relative: relativeTo }).catch(() => null);
  if (!target) return h("a", { class: "content-link broken", "data-uuid": uuid }, icon("link-slash"), label ?? uuid);
  const data = { "data-uuid": target.uuid, "data-id": target.id, "data-type": target.documentName, "data-hash": hash };
  const glyph = icon(LINK_ICONS[target.documentName] ?? "file");
  return h("a", { class: "content-link", draggable: "true", "data-link": true, ...data }, glyph, label ?? target.name);
}

async function inlineRoll([, command, formula = "", label]: RegExpExecArray, { rollData }: EnrichOptions) {
  const mode = command?.trim().slice(1).toLowerCase();
  if (mode && ROLL_COMMANDS[mode] === undefined) return null;
  const [expression = "", flavor] = formula.split("#");
  try {
    const roll = Roll.create(
      expression.trim(),
      typeof rollData === "function" ? (rollData as () => object)() : rollData,
    );
    if (mode) {
      const data = { "data-mode": mode, "data-formula": roll.formula, "data-flavor": flavor ?? label };
      return h("a", { class: "inline-roll roll", ...data }, icon("dice-d20"), label ?? roll.formula);
    }
    const { total } = await roll.evaluate();
    const attributes = { class: "inline-roll inline-result", "data-tooltip-text": roll.formula };
    return h("a", attributes, icon("dice-d20"), label ? `${label}: ${total}` : String(total));
  } catch {
    // Foundry leaves what is no formula as it was typed.
    return null;
  }
}

async function customContent(config: Enricher, match: RegExpExecArray, options: EnrichOptions) {
  const element = await config.enricher(match, options);
  if (!element || !config.onRender) return element;
  if (!config.id) throw new Error("An enricher with onRender needs an id");
  const wrapper = document.createElement("enriched-content");
  wrapper.setAttribute("enricher", config.id);
  wrapper.append(element);
  return wrapper;
}

export class HTMLEnrichedContentElement extends HTMLElement {
  connectedCallback(): void {
    CONFIG.TextEditor.enrichers.find(({ id }) => id === this.getAttribute("enricher"))?.onRender?.(this);
  }
}

export class TextEditor {
  static get implementation(): typeof TextEditor {
    return CONFIG.ux.TextEditor as typeof TextEditor;
  }

  /** The result is a string, so listeners that an enricher adds are lost: that is what onRender is for. */
  static async enrichHTML(content: string | null | undefined, options: EnrichOptions = {}): Promise<string> {
    const { secrets = false, documents = true, rolls = true, custom = true } = options;
    const root = h("div", {}, parseHTML(content ?? ""));
    if (!secrets) for (const secret of root.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
    if (documents) await replaceText(root, LINK, (match) => contentLink(match, options));
    if (rolls) await replaceText(root, INLINE_ROLL, (match) => inlineRoll(match, options));
    for (const config of custom ? CONFIG.TextEditor.enrichers : []) {
      await replaceText(root, config.pattern, (match) => customContent(config, match, options));
    }
    return root.innerHTML;
  }

  static getDragEventData(event: DragEvent): Data {
    try {
      const data: unknown = JSON.parse(event.dataTransfer?.getData("text/plain") ?? "");
      return isPlainObject(data) ? data : {};
    } catch {
      return {};
    }
  }
}

export async function openDocument(uuid: string, anchor?: string): Promise<void> {
  const target = await fromUuid(uuid);
  if (target?.documentName === "JournalEntryPage") {
    await target.parent?.sheet?.render({ force: true, pageId: target.id, anchor });
  } else await target?.sheet?.render({ force: true });
}

export function activateContentLinks(): void {
  document.body.addEventListener("click", (event) => {
    const link = closest(event, "a[data-link]")?.dataset;
    if (link?.uuid) void openDocument(link.uuid, link.hash);
    const roll = closest(event, "a.inline-roll[data-formula]")?.dataset;
    if (roll) void runRollCommand(roll.mode ?? "r", `${roll.formula}#${roll.flavor ?? ""}`);
  });
  document.body.addEventListener("dragstart", (event) => {
    const link = closest(event, "a[data-link]")?.dataset;
    if (link) setDragData(event, { type: link.type, uuid: link.uuid });
  });
}
