import sanitizeHtml from "sanitize-html";
import { asData, type Data } from "../shared/objects.ts";
import type { Manifest } from "../shared/protocol.ts";

const CORE_HTML_FIELDS: Record<string, string[] | undefined> = {
  ActiveEffect: ["description"],
  ChatMessage: ["content", "flavor"],
  JournalEntryPage: ["text.content"],
  RollTable: ["description"],
  TableResult: ["description"],
};

const OPTIONS: sanitizeHtml.IOptions = {
  allowedTags: [
    ...sanitizeHtml.defaults.allowedTags,
    ..."img button input select option label fieldset legend details summary meter progress del ins".split(" "),
  ],
  allowedAttributes: {
    "*": "class id title style role aria-* data-* hidden disabled type name value checked selected open".split(" "),
    a: ["href", "target"],
    img: ["src", "alt", "width", "height"],
    td: ["colspan", "rowspan"],
    th: ["colspan", "rowspan", "scope"],
  },
  parseStyleAttributes: false,
};

function sanitizeAt(data: Data, [key = "", ...rest]: string[]): void {
  for (const name of key === "*" ? Object.keys(data) : [key, `==${key}`]) {
    const value = data[name];
    if (rest.length) sanitizeAt(asData(value), rest);
    else if (typeof value === "string") data[name] = sanitizeHtml(value, OPTIONS);
  }
}

/** The server runs no system code, so it cleans only core's fields and those that the manifest lists. */
export function sanitize(manifest: Manifest, documentName: string, type: unknown, data: Data): void {
  const declared = manifest.documentTypes?.[documentName]?.[String(type)]?.htmlFields ?? [];
  const paths = [...(CORE_HTML_FIELDS[documentName] ?? []), ...declared.map((path) => `system.${path}`)];
  for (const path of paths) sanitizeAt(data, path.split("."));
}
