/** A limited power's uses, as sheets, dialogs and the tracker word them. */
import { PowerModel, itemsOf } from "../data/items/models.ts";
import { usesLeft } from "../fight/limited-uses.ts";
import { t } from "../foundry/i18n.ts";
import { RECHARGE_FACES, useCountOf, type UseLimit } from "../rules/uses.ts";
import type { Vitals } from "../rules/vitals.ts";
import { useLimitOf } from "../table/means.ts";

/** "Once a fight", and the like. */
export function limitText({ per, max, recharge }: UseLimit): string {
  const faces = recharge < RECHARGE_FACES ? `${recharge}–${RECHARGE_FACES}` : String(recharge);
  return per === "recharge"
    ? t("Uses.limit.recharge", { faces })
    : t(`Uses.limit.${per}${["Once", "Twice"][max - 1] ?? ""}`, { max });
}

/** The context of the `uses` partial; null for a power with no limit. */
export function usesView(power: PowerModel, vitals: Vitals) {
  const uses = useLimitOf(power);
  if (!uses) return null;
  const { name, img } = power.parent;
  const id = power.parent.id ?? "";
  const [left, { max }] = [usesLeft({ vitals }, { id, uses }), uses];
  const counted = useCountOf(id, uses.per, vitals.turn.combat) !== null;
  const editable = counted && power.parent.isOwner;
  const state = t("Uses.state", { name, left, max, limit: limitText(uses) });
  const click = editable && t(left > 0 ? "Uses.clickSpends" : "Uses.clickRegains");
  const label = [state, counted ? click : t("Uses.onlyInFights")].filter(Boolean).join(" ");
  return { id, img, left, max, editable, label };
}

export function usesOf(actor: Actor.Implementation, vitals: Vitals) {
  return itemsOf(actor, PowerModel).flatMap((power) => usesView(power, vitals) ?? []);
}
