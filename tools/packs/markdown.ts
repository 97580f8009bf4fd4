import { Marked, type TokenizerAndRendererExtension } from "marked";

/** Inline rolls, `[[/r 2d6*2]]`, and enrichers, `@Name[…]{…}`. */
const FOUNDRY_SYNTAX = /(?:\[\[.+?\]{2,}|@[A-Za-z]+\[[^\]]+\])(?:\{[^}]+\})?/;

export function escapeHtml(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}

/** Keeps Markdown from reading the asterisks and brackets in Foundry's own syntax. */
const shield: TokenizerAndRendererExtension = {
  name: "foundry",
  level: "inline",
  start: (source) => FOUNDRY_SYNTAX.exec(source)?.index,
  tokenizer(source) {
    const match = FOUNDRY_SYNTAX.exec(source);
    return match?.index === 0 ? { type: "foundry", raw: match[0] } : undefined;
  },
  renderer: ({ raw }) => escapeHtml(raw),
};

/** Turns Markdown into HTML. `renderLink` gets every link that is not a web address. */
export function renderMarkdown(markdown: string, renderLink: (target: string, label: string) => string): string {
  const marked = new Marked({
    extensions: [shield],
    renderer: { link: ({ href, text }) => (/^https?:/.test(href) ? false : renderLink(href, text)) },
  });
  // The server stores an apostrophe bare, and an entry must still equal its copy on a sheet for the two to stack.
  return marked.parse(markdown, { async: false }).trim().replaceAll("&#39;", "'");
}
