import { iconPath } from "../build/icons.ts";
import { Context, type Document, SORT_STEP } from "./context.ts";
import { buildCreature } from "./creatures.ts";
import { stableId } from "./ids.ts";
import { buildItem } from "./items.ts";
import { buildJournal } from "./journals.ts";
import { buildScene } from "./scenes.ts";
import type { Kind, Source } from "./sources.ts";
import { buildTable } from "./tables.ts";

const OWNER = 3;

/** Any player may pick up a ready character, so that the GM has no permissions to set before playing. */
function handedOut(actor: Document): Document {
  return actor.type === "character" ? { ...actor, ownership: { default: OWNER } } : actor;
}

/** An adventure holds whole copies of what it lists, each kind in a folder named after the adventure. */
export function buildAdventure(context: Context, adventure: Source<"adventure">): Document {
  const name = context.text(adventure.name);
  const inside = new Context(context.build, adventure.file, adventure);
  const folders: Document[] = [];

  function include<K extends Kind>(
    kind: K,
    type: string,
    slugs: string[],
    build: (context: Context, source: Source<K>) => Document,
  ): Document[] {
    const folder = stableId(adventure.id, type);
    if (slugs.length > 0)
      folders.push({ _id: folder, name, type, folder: null, sorting: "m", _stats: context.stats() });
    return slugs.flatMap((slug, index) => {
      const source = context.find(kind, slug);
      return source ? [{ ...build(inside.in(source.file), source), folder, sort: (index + 1) * SORT_STEP }] : [];
    });
  }

  return {
    _id: adventure.id,
    name,
    img: iconPath(adventure.icon),
    caption: context.html(adventure.caption),
    description: context.html(adventure.description),
    actors: include("creature", "Actor", adventure.creatures, buildCreature).map(handedOut),
    items: include("item", "Item", adventure.items, buildItem),
    tables: include("table", "RollTable", adventure.tables, buildTable),
    journal: include("journal", "JournalEntry", adventure.journals, buildJournal),
    scenes: include("scene", "Scene", adventure.scenes, buildScene),
    folders,
    _stats: context.stats(),
  };
}
