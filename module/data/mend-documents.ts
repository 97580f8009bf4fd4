import { FORMAT_VERSION } from "../foundry/system.ts";
import { CharacterModel, NpcModel } from "./creature.ts";
import { ConditionModel } from "./items/condition.ts";
import { ITEM_MODELS } from "./items/models.ts";
import { isSource, mendSource, type Mend, type MendOptions, type Source } from "./mend.ts";
import { TroveModel } from "./trove.ts";

/** A mend, and where it is inside the document that was loaded: on a scene's token, on an actor's item. */
export interface PlacedMend extends Mend {
  token?: string;
  item?: { id: string; name: string };
}

const ACTOR_MODELS = { character: CharacterModel, npc: NpcModel, trove: TroveModel };
const ALL_ITEM_MODELS = { ...ITEM_MODELS, condition: ConditionModel };
const MODELS = new Map(Object.entries({ ...ACTOR_MODELS, ...ALL_ITEM_MODELS }));

export function isOurType(kind: "Actor" | "Item", type: unknown): boolean {
  return typeof type === "string" && Object.hasOwn(kind === "Actor" ? ACTOR_MODELS : ALL_ITEM_MODELS, type);
}

export function sourcesIn(list: unknown): Source[] {
  return Array.isArray(list) ? list.filter(isSource) : [];
}

/** Types that modules add are theirs to look after. */
function mendSystem(source: Source, type: unknown, options: MendOptions): Mend[] {
  const schema = MODELS.get(String(type))?.schema;
  return isSource(source.system) ? mendSource(schema, source.system, options) : [];
}

/** Mends the whole source of an actor or an item, or a token's delta. Never give it an update. */
export function mendDocument(source: Source, options: MendOptions = {}): PlacedMend[] {
  const items = sourcesIn(source.items).flatMap((item) =>
    mendSystem(item, item.type, { strays: options.strays }).map((mend) => ({
      ...mend,
      item: { id: String(item._id), name: String(item.name) },
    })),
  );
  // A delta need not say its type, and both types of creature have one shape.
  return [...mendSystem(source, options.delta ? (source.type ?? "npc") : source.type, options), ...items];
}

export function mendScene(source: Source): PlacedMend[] {
  return sourcesIn(source.tokens).flatMap(({ _id, delta }) =>
    isSource(delta) ? mendDocument(delta, { delta: true }).map((mend) => ({ ...mend, token: String(_id) })) : [],
  );
}

/** Whether a later release wrote this actor, item or delta, or one of its items. */
export function isNewer(source: unknown): boolean {
  if (!isSource(source)) return false;
  const format = isSource(source.system) ? Number(source.system.format) : 0;
  return format > FORMAT_VERSION || sourcesIn(source.items).some(isNewer);
}

/** Kept beside the documents, since a source is read before its document has any members of its own. */
const unsaved = new WeakMap<object, PlacedMend[]>();

/** For `_initializeSource`, which gets whole sources only, and gets them before Foundry can reject them. */
export function mendOnLoad(document: object, data: unknown, mend: (source: Source) => PlacedMend[]): void {
  if (!isSource(data) || data instanceof foundry.abstract.DataModel) return;
  const mends = mend(data);
  if (mends.length > 0) unsaved.set(document, mends);
}

/** What was mended as a document loaded. It is handed over once. */
export function takeMends(document: object): PlacedMend[] {
  const mends = unsaved.get(document) ?? [];
  unsaved.delete(document);
  return mends;
}
