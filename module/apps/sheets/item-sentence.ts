import { isPhysical } from "../../data/items/models.ts";
import { formatList, t } from "../../foundry/i18n.ts";
import { TOPICS } from "./topics/index.ts";
import type { Clauses } from "./topics/topic.ts";

function sentence(conditions: string[], deeds: string[]): string[] {
  if (deeds.length === 0) return [];
  const text = [...conditions, formatList(deeds)].join(", ");
  return [`${text.charAt(0).toLocaleUpperCase(game.i18n.lang)}${text.slice(1)}.`];
}

/** What an item will do, in plain words, under the present rules and in its owner's hands. */
export function itemSentence(item: Item.Implementation): string {
  const said = TOPICS.flatMap((topic) => topic(item)?.says() ?? []);
  const all = (part: keyof Clauses) => said.flatMap((clauses) => clauses[part]).flatMap((clause) => clause || []);
  const [when, does] = [all("when"), all("does")];
  const sentences = [
    ...sentence(when, does.length === 0 && when.length > 0 ? [t("Says.asDescribed")] : does),
    ...all("also"),
    ...sentence(isPhysical(item.system) ? [t("Says.equipped")] : [], all("held")),
    ...all("explains"),
  ];
  return sentences.join(" ") || t("Says.nothing");
}
