import { t } from "../../foundry/i18n.ts";
import { packId } from "../../foundry/rule-pages.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { isOneOf } from "../../rules/arithmetic.ts";

type Thing = Item.Implementation;

export const ABILITY_TYPES = ["skill", "power", "trait"] as const;

export interface Offer {
  item: Thing;
  /** Where it comes from; blank for Escala's own compendium. */
  source: string;
}

export interface Catalogue {
  /** The entries of Escala's own compendium that have these identifiers. */
  named(identifiers: string[]): Thing[];
  /** Every skill, power and trait that the user may see, by name. */
  abilities: Offer[];
}

export function identifierOf({ system }: Thing): unknown {
  return "identifier" in system && system.identifier;
}

const isAbility = ({ type }: { type: unknown }) => isOneOf(ABILITY_TYPES, type);
const itemsIn = (documents: unknown[] = []) => documents.filter((each) => each instanceof CONFIG.Item.documentClass);

/** Of the system's own compendia only that of the user's language is read, or everything would be listed twice. */
export async function loadCatalogue(): Promise<Catalogue> {
  const others = game.packs.filter(
    ({ documentName, visible, metadata }) => documentName === "Item" && visible && metadata.packageName !== SYSTEM_ID,
  );
  const [own, packed] = await Promise.all([
    game.packs.get(packId("items"))?.getDocuments().then(itemsIn) ?? [],
    Promise.all(
      others.map(async (pack) => {
        const query: object = { type__in: [...ABILITY_TYPES] };
        return itemsIn(await pack.getDocuments(query)).map((item) => ({ item, source: pack.title }));
      }),
    ),
  ]);
  const world = game.items.filter((item) => item.testUserPermission(game.user, "OBSERVER"));
  const offers = [
    ...own.map((item) => ({ item, source: "" })),
    ...packed.flat(),
    ...world.map((item) => ({ item, source: t("Builder.world") })),
  ];
  return {
    named: (identifiers) => identifiers.flatMap((name) => own.find((item) => identifierOf(item) === name) ?? []),
    abilities: offers
      .filter(({ item }) => isAbility(item))
      .toSorted((a, b) => a.item.name.localeCompare(b.item.name, game.i18n.lang)),
  };
}
