import { iconPath } from "../build/icons.ts";
import type { Context, Document } from "./context.ts";
import { stableId } from "./ids.ts";
import type { Source } from "./sources.ts";

export function buildTable(context: Context, table: Source<"table">): Document {
  let faces = 0;
  const results = table.results.map(({ name, text, icon, weight }, index) => {
    faces += weight;
    return {
      _id: stableId(table.id, String(index)),
      type: "text",
      name: context.text(name),
      description: context.html(text),
      img: iconPath(icon ?? table.icon),
      weight,
      range: [faces - weight + 1, faces],
      drawn: false,
      _stats: context.stats(),
    };
  });
  return {
    _id: table.id,
    name: context.text(table.name),
    img: iconPath(table.icon),
    description: context.html(table.description),
    formula: `1d${faces}`,
    replacement: true,
    displayRoll: true,
    results,
    _stats: context.stats(),
  };
}
