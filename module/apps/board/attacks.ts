import { GearModel, itemsOf, PowerModel, WeaponModel } from "../../data/items/models.ts";
import { t } from "../../foundry/i18n.ts";
import { standing } from "../../rules/reach.ts";
import { rangeFor } from "../../table/item-numbers.ts";
import { isAttack, readMeans, type MeansSource } from "../../table/means.ts";
import { phrase } from "../cards/notes.ts";

/** What a creature can attack with now, its bare hands last. */
export function meansOf(actor: Actor.Implementation): MeansSource[] {
  const ready = [
    ...itemsOf(actor, WeaponModel).filter(({ equipped }) => equipped),
    ...itemsOf(actor, PowerModel).filter(({ action }) => action !== "reaction"),
    ...itemsOf(actor, GearModel).filter(({ quantity }) => quantity > 0),
  ];
  return [...ready.filter(isAttack), "unarmed"];
}

/** Each attack, and how it stands to a target at a band. With no target it says its range. */
export function attacksView(actor: Actor.Implementation, band: number | null) {
  return meansOf(actor).map((means) => {
    const { title, img } = readMeans(means);
    const range = rangeFor(actor, means);
    const { verdict, reachable = true, amount = 0, penalty = 0 } = band === null ? {} : standing(range, { band });
    const key = verdict === "adjacent" && penalty === 0 ? "inBand" : verdict;
    return {
      name: phrase(title),
      img,
      short: !reachable,
      ready: verdict && reachable,
      standing: key ? t(`Board.standing.${key}`, { amount, penalty }) : t(`Range.${range.key}`),
    };
  });
}
