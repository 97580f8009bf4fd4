import { creature, isCreature } from "../data/creature.ts";
import { isNewer, isOurType, mendDocument, sourcesIn } from "../data/mend-documents.ts";
import { isSource, type Mend, type Source } from "../data/mend.ts";
import { holderOf } from "../data/trove.ts";
import { notify, type TextData } from "../foundry/i18n.ts";
import { SYSTEM_ID } from "../foundry/system.ts";
import { isOneOf } from "../rules/arithmetic.ts";
import { seemsCentimetres } from "../rules/measures.ts";
import { SIZES } from "../rules/size.ts";
import { report, shown, type Holder } from "./mend-report.ts";

type Fault = [key: string, data?: TextData];

/** Foundry's list also holds `base`, which has none of our fields. A module's types have its id and a dot in front. */
function isKnownType(kind: Holder["documentName"], type: unknown): boolean {
  return isOurType(kind, type) || (String(type).includes(".") && isOneOf(game.documentTypes[kind], type));
}

/** What Foundry would drop without a word, or fail on, in an actor or item and in what it holds. */
function faultIn(source: Source, kind: Holder["documentName"]): Fault | undefined {
  if (typeof source.name !== "string" || !source.name.trim()) return ["Import.noName"];
  const name = shown(source.name);
  if (!isKnownType(kind, source.type)) return ["Import.wrongType", { name, type: shown(source.type ?? "") }];
  if (!isSource(source.system ?? {})) return ["Import.notExport"];
  for (const key of ["items", "effects"]) {
    const list = source[key] ?? [];
    if (!Array.isArray(list) || !list.every(isSource)) return ["Import.notList", { name, key }];
  }
  return sourcesIn(source.items)
    .map((item) => faultIn(item, "Item"))
    .find(Boolean);
}

function faultOf(source: Source, kind: Holder["documentName"]): Fault | undefined {
  const system = foundry.utils.getProperty(source, "_stats.systemId");
  if (typeof system === "string" && system !== SYSTEM_ID) return ["Import.otherSystem", { system }];
  return isNewer(source) ? ["Import.newer"] : faultIn(source, kind);
}

/** Drops and lists the keys beside `name` and `system` that no actor or item has. */
function dropStrays(source: Source, { schema }: Holder): Mend[] {
  const strays = Object.entries(source).filter(([key]) => !schema.has(key));
  for (const [key] of strays) delete source[key];
  return strays.map(([path, was]) => ({ path, was, now: undefined }));
}

/** A file may be right about a very tall creature, so the height is kept. */
function doubtHeight(actor: Actor.Implementation): void {
  const { height, size } = creature(actor)._source;
  if (height !== null && seemsCentimetres(height, SIZES[size].height))
    notify("warn", "Import.tall", { name: actor.name, height });
}

/** Imports an exported actor or item with its wrong values mended. A file that cannot be used changes nothing. */
export async function importMended(
  holder: Holder,
  json: string,
  store: (json: string) => Promise<unknown>,
): Promise<void> {
  let source: unknown;
  try {
    source = JSON.parse(json.trim());
  } catch (error) {
    return notify("warn", "Import.notJson", { reason: error instanceof Error ? error.message : "" });
  }
  if (!isSource(source) || !isSource(source.system)) return notify("warn", "Import.notExport");
  const fault = faultOf(source, holder.documentName);
  if (fault) return notify("warn", ...fault);
  const mends = [...dropStrays(source, holder), ...mendDocument(source, { strays: true })];
  // The document keeps its own owners, so a fault in the file's must not stop the import.
  for (const owned of [source, ...sourcesIn(source.items)]) delete owned.ownership;
  // With the file's older list, the latest card would look unfinished and be applied again.
  if (holder instanceof Actor && holderOf(holder)) source.system.commits = holderOf(holder)?.commits;
  try {
    await store(JSON.stringify(source));
  } catch (error) {
    if (!(error instanceof foundry.data.validation.DataModelValidationError)) throw error;
    return notify("warn", "Import.invalid", { reason: error.message });
  }
  await report([{ name: String(source.name), mends }]);
  if (holder instanceof Actor && isCreature(holder)) doubtHeight(holder);
}
