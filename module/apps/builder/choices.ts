/** What the builder's choices do to a character. Each is stored at once, so there is no draft to lose. */
import { creature } from "../../data/creature.ts";
import { growthOf, growthRules } from "../../data/growth.ts";
import { isSameThing } from "../../data/items/likeness.ts";
import { isPhysical } from "../../data/items/models.ts";
import { t } from "../../foundry/i18n.ts";
import { ruleset } from "../../foundry/settings.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { clamp, isOneOf, keysOf, tableOf } from "../../rules/arithmetic.ts";
import { ATTRIBUTES, MAX_SCORE, MIN_SCORE, type Attribute } from "../../rules/attributes.ts";
import { budgetOf, spread, type Scores } from "../../rules/budget.ts";
import { same } from "../../rules/changes.ts";
import { stepCost } from "../../rules/growth.ts";
import { LIMITS } from "../../rules/limits.ts";
import { confirmAnyway } from "../dialogs/prompt.ts";
import { updateKeepingPools } from "../sheets/actor-header.ts";
import { update } from "../sheets/editing.ts";
import { lastPlace } from "../sheets/panels/items.ts";
import { identifierOf, type Catalogue } from "./catalogue.ts";
import { CONCEPTS, KITS, type Concept, type KitKey } from "./concepts.ts";

type Thing = Item.Implementation;
type Part = "concept" | "kit";

export function chosen(actor: Actor.Implementation, part: Part): KitKey | null {
  const key = actor.flags.escala?.builder?.[part]?.key;
  return isOneOf(keysOf(KITS), key) ? key : null;
}

export function storedScores(actor: Actor.Implementation): Scores {
  return tableOf(ATTRIBUTES, (key) => creature(actor)._source.attributes[key].value);
}

export function conceptScores(actor: Actor.Implementation, key: KitKey): Scores {
  const { wishes } = CONCEPTS[key];
  return wishes
    ? spread(ruleset(), wishes, budgetOf(ruleset(), growthRules(), growthOf(actor)))
    : tableOf(ATTRIBUTES, () => 0);
}

/** The character's own copy of an entry, whichever language it was added in. */
export function copyOn(actor: Actor.Implementation, entry: Thing): Thing | undefined {
  // An entry of the world is often an edited copy of one of the compendium, and keeps its identifier.
  const translated = (item: Thing) =>
    entry.pack && identifierOf(entry) && identifierOf(item) === identifierOf(entry) && !game.items.getName(item.name);
  return actor.items.find((item) => item.type === entry.type && Boolean(item.name === entry.name || translated(item)));
}

function isUntouched(item: Thing, entry: Thing): boolean {
  const count = ({ system }: Thing) => isPhysical(system) && system.quantity;
  return isSameThing(item, entry) && count(item) === count(entry);
}

async function add(actor: Actor.Implementation, entries: Thing[]): Promise<string[]> {
  const sources = entries
    .filter((entry) => !copyOn(actor, entry))
    .map((entry, index) => {
      const source: object = game.items.fromCompendium(entry as Item.Stored, { clearFolder: true });
      return { ...source, name: entry.name, type: entry.type, sort: lastPlace(actor, entry.type) + index };
    });
  const added = sources.length > 0 ? await actor.createEmbeddedDocuments("Item", sources) : [];
  return added.flatMap(({ id }) => id ?? []);
}

/** Takes back what the last choice gave and is still as it was given, and gives the new choice's items. */
async function swap(actor: Actor.Implementation, catalogue: Catalogue, part: Part, key: KitKey): Promise<object> {
  const entriesOf = (each: KitKey) => catalogue.named(part === "kit" ? KITS[each].items : CONCEPTS[each].abilities);
  const old = entriesOf(chosen(actor, part) ?? "none");
  const returned = (actor.flags.escala?.builder?.[part]?.items ?? []).filter((id) => {
    const item = actor.items.get(id);
    return item && old.some((entry) => isUntouched(item, entry));
  });
  if (returned.length > 0) await actor.deleteEmbeddedDocuments("Item", returned);
  return { [`flags.${SYSTEM_ID}.builder.${part}`]: { key, items: await add(actor, entriesOf(key)) } };
}

export async function chooseKit(actor: Actor.Implementation, catalogue: Catalogue, key: KitKey): Promise<void> {
  const old = chosen(actor, "kit");
  if (old === key) return;
  const changes = await swap(actor, catalogue, "kit", key);
  const money = creature(actor)._source.money - KITS[old ?? "none"].money + KITS[key].money;
  await update(actor, { ...changes, "system.money": clamp(money, 0, LIMITS.number) });
}

/** A concept's portrait and token, in place of those that nobody picked. */
function picturesFor(actor: Actor.Implementation, { img, token }: Concept): object {
  const plain = CONFIG.Actor.documentClass.getDefaultArtwork({ name: actor.name, type: actor.type }).texture.src;
  const unpicked: unknown[] = [
    Actor.DEFAULT_ICON,
    plain,
    ...Object.values(CONCEPTS).flatMap((each) => [each.img, each.token ?? each.img]),
  ];
  if (!unpicked.includes(actor.img)) return {};
  const src = unpicked.includes(actor.prototypeToken.texture.src) && {
    "prototypeToken.texture.src": token ?? plain,
  };
  return { img: token ? img : Actor.DEFAULT_ICON, ...src };
}

/** Asks first where it would write over numbers that someone chose. */
export async function chooseConcept(actor: Actor.Implementation, catalogue: Catalogue, key: KitKey): Promise<void> {
  const now = { scores: storedScores(actor), size: creature(actor)._source.size };
  const by = (each: KitKey) => ({ scores: conceptScores(actor, each), size: CONCEPTS[each].size });
  const edited = keysOf(CONCEPTS).every((each) => !same(now, by(each)));
  const text = t("Builder.replaces", { name: actor.name });
  if (edited && !(await confirmAnyway([{ text, rule: "characters" }]))) return;

  const { scores, size } = by(key);
  const attributes = tableOf(ATTRIBUTES, (name) => ({ value: scores[name] }));
  const changes = await swap(actor, catalogue, "concept", key);
  await updateKeepingPools(actor, {
    ...changes,
    "system.attributes": attributes,
    "system.size": size,
    ...picturesFor(actor, CONCEPTS[key]),
  });
  await chooseKit(actor, catalogue, key);
}

export async function stepAttribute(actor: Actor.Implementation, key: Attribute, steps: number): Promise<void> {
  const score = storedScores(actor)[key] + steps * stepCost(ruleset());
  if (score >= MIN_SCORE && score <= MAX_SCORE)
    await updateKeepingPools(actor, { [`system.attributes.${key}.value`]: score });
}

export async function setAbility(actor: Actor.Implementation, entry: Thing, wanted: boolean): Promise<unknown> {
  if (wanted) return add(actor, [entry]);
  const item = copyOn(actor, entry);
  if (!item) return null;
  const text = t("Builder.removes", { name: item.name });
  return (isUntouched(item, entry) || (await confirmAnyway([{ text, rule: "characters" }]))) && item.delete();
}
