import { type Context, type Document, SORT_STEP } from "./context.ts";
import { stableId } from "./ids.ts";
import type { Text } from "./languages.ts";
import type { Source } from "./sources.ts";

const HTML_FORMAT = 1;

export function buildPage(
  context: Context,
  page: { id: string; name: Text; markdown: Text | string },
  index: number,
): Document {
  return {
    _id: page.id,
    name: context.text(page.name),
    type: "text",
    title: { show: true, level: 1 },
    text: { format: HTML_FORMAT, content: `<div class="escala-page">${context.html(page.markdown)}</div>` },
    sort: (index + 1) * SORT_STEP,
    _stats: context.stats(),
  };
}

export function buildJournal(context: Context, journal: Source<"journal">): Document {
  const pages = journal.pages.flatMap((slug, index) => {
    const path = `adventure/journals/${journal.slug}/${slug}`;
    const page = context.build.sources.pages.get(path) ?? context.report(`broken link: there is no ${path}.md`);
    if (!page) return [];
    return [
      buildPage(context.in(page.file), { id: stableId(journal.id, slug), name: page.name, markdown: page.text }, index),
    ];
  });
  return { _id: journal.id, name: context.text(journal.name), pages, _stats: context.stats() };
}
