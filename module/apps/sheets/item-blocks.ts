import { t } from "../../foundry/i18n.ts";
import type { RulePage } from "../../rules/pages.ts";
import { fieldView, stored } from "./fields.ts";
import { TOPICS } from "./topics/index.ts";

interface Block {
  key: string;
  rule: RulePage;
  title: string;
  fields: ReturnType<typeof fieldView>[];
}

function isFilledIn(item: Item.Implementation, path: string): boolean {
  const { system } = item;
  const value = stored(item, path);
  if (Array.isArray(value)) return value.length > 0;
  return system instanceof foundry.abstract.TypeDataModel && value !== system.schema.getField(path)?.getInitialValue();
}

/**
 * The fields that matter to an item as it now is, and the extras that can be added to it. An extra that has been shown
 * joins `revealed`, so that it does not vanish under the hand that clears it.
 */
export function itemBlocks(item: Item.Implementation, revealed: Set<string>) {
  const blocks = new Map<string, Block>();
  for (const topic of TOPICS.flatMap((each) => each(item) ?? [])) {
    const { block: key, rule, extra } = topic;
    const fields = topic.fields().flatMap((field) => (typeof field === "string" ? { path: field } : field || []));
    if (fields.length === 0) continue;
    const block = blocks.get(key) ?? { key, rule, title: t(`Sheet.Section.${key}`), fields: [] };
    blocks.set(key, block);
    block.fields.push(...fields.map(({ path, ...options }) => fieldView(item, path, options)));
    if (!extra || fields.some(({ path }) => isFilledIn(item, path))) revealed.add(key);
  }
  const all = [...blocks.values()];
  return { blocks: all.filter(({ key }) => revealed.has(key)), extras: all.filter(({ key }) => !revealed.has(key)) };
}
