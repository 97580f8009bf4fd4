import { textColumn, type Column } from "./column.ts";
import { store, textAt } from "./source.ts";

const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", nbsp: " " };
const ESCAPES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };
const SECRET = /<section[^>]*class="[^"]*secret[^]*?<\/section>/g;

function linesOf(text: string): string[] {
  return text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
}

function entity(whole: string, name: string): string {
  return name.startsWith("#") ? String.fromCodePoint(Number(`0${name.slice(1)}`)) : (ENTITIES[name] ?? whole);
}

/** A line for each paragraph, without its formatting. */
function textOf(html: string): string {
  const text = html
    .replaceAll("\n", " ")
    .replace(/<br\s*\/?>|<\/(?:p|li|h\d|div|tr|blockquote)>/g, "\n")
    .replace(/<[^<>]*>/g, "")
    .replace(/&(#\d{1,6}|#x[\da-f]{1,5}|\w+);/gi, entity);
  return linesOf(text).join("\n");
}

function htmlOf(text: string): string {
  return linesOf(text)
    .map((line) => `<p>${line.replace(/[&<>]/g, (sign) => ESCAPES[sign] ?? sign)}</p>`)
    .join("");
}

/** Rich text, as plain paragraphs. A secret would come back as open text, so only what is `hidden` as a whole keeps them. */
export function proseColumn(term: string, path: string, { hidden = false } = {}): Column {
  const open = (html: string) => textOf(hidden ? html : html.replace(SECRET, ""));
  const column = textColumn([term], {
    get: (source) => open(textAt(source, path)),
    set(source, text) {
      // The same words keep their formatting.
      if (open(textAt(source, path)) !== textOf(htmlOf(text))) store(source, path, htmlOf(text));
    },
  });
  return { ...column, holds: "prose" };
}
