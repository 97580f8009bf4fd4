/** What a card says of an amendment: who changed what. */
import { AttackCard } from "../data/cards/attack.ts";
import type { Amended, CardModel } from "../data/cards/card.ts";
import type { Amendment } from "../fight/amendment.ts";
import type { Phrase } from "../fight/notes.ts";
import { twiceOf } from "../rules/modifiers.ts";
import type { Amendable } from "./amendable.ts";

function rulingChanges(card: CardModel, { target, ruled, ruledDamage }: Amendment): Phrase[] {
  const was = card instanceof AttackCard ? card.progress.fates[target] : undefined;
  const changes: Phrase[] = [];
  if ((was?.ruled || null) !== ruled) changes.push({ key: `Amend.did.${ruled ?? "dice"}` });
  if ((was?.ruledDamage ?? null) === ruledDamage) return changes;
  const damage =
    ruledDamage === null
      ? { key: "Amend.did.rolledDamage" }
      : { key: "Amend.did.damage", data: { damage: ruledDamage } };
  return [...changes, damage];
}

function rollChanges(roll: Amendable, { ticks, add, twice, reroll }: Amendment): Phrase[] {
  const modifiers = roll.modifiers();
  const changes = modifiers.flatMap(({ id, label, enabled }): Phrase[] => {
    if ((ticks[id] ?? enabled) === enabled) return [];
    const named = label ? { data: { modifier: label } } : { terms: { modifier: `Modifier.${id}` } };
    return [{ key: enabled ? "Amend.did.remove" : "Amend.did.restore", ...named }];
  });
  if (add !== 0)
    changes.push({ key: add > 0 ? "Amend.did.add" : "Amend.did.subtract", data: { amount: Math.abs(add) } });
  if (twice && twice !== (twiceOf(modifiers) ?? "once")) changes.push({ key: `Amend.did.${twice}` });
  if (reroll && roll.total !== null) changes.push({ key: "Amend.did.reroll", data: { total: roll.total } });
  return changes;
}

/** One entry for each thing that it changes, so none if it changes nothing. */
export function amendedBy(user: { name: string }, card: CardModel, roll: Amendable, amendment: Amendment): Amended[] {
  const ruling = roll.side === "result";
  const changes = ruling ? rulingChanges(card, amendment) : rollChanges(roll, amendment);
  return changes.map((change) => ({ user: user.name, place: roll.place, roll: roll.name, change, open: ruling }));
}
