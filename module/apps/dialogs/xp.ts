import { awardXp } from "../../actions/growth.ts";
import { isCreature } from "../../data/creature.ts";
import { growthOf, growthRules } from "../../data/growth.ts";
import { characters } from "../../data/party.ts";
import { notify, t } from "../../foundry/i18n.ts";
import { xpMissing, xpToReach } from "../../rules/growth.ts";
import { LIMITS } from "../../rules/limits.ts";
import type { Answers } from "./answers.ts";
import { ask } from "./prompt.ts";

/** What the card that ends a fight fills in. */
interface Offer {
  amount: number | null;
  fight: string | null;
}

/** The GM awards XP, seeing whom it takes to a level. Without `actors` it lists every character. */
export async function promptXp(
  actors?: Actor.Implementation[],
  offer: Offer = { amount: null, fight: null },
): Promise<void> {
  const party = (actors ?? characters()).filter(isCreature);
  if (!game.user.isGM || party.length === 0)
    return notify("warn", game.user.isGM ? "Growth.noParty" : "Request.gmOnly");
  const played = !actors && party.some((actor) => actor.hasPlayerOwner);

  const evaluate = (answers: Answers) => {
    const rules = growthRules();
    const amount = answers.number("amount", offer.amount, { integer: true, min: 0 }) ?? 0;
    const backdated = answers.ticked("backdated");
    const members = party.map((actor, index) => {
      const growth = growthOf(actor);
      const ticked = answers.ticked(`member${index}`, !played || actor.hasPlayerOwner);
      const uncounted = ticked && rules.levels ? Math.max(0, growth.since - xpToReach(growth.level, rules)) : 0;
      const after = { ...growth, xp: growth.xp + amount, since: growth.since - (backdated ? uncounted : 0) };
      const rises = rules.levels && xpMissing(after, rules) === 0;
      return { actor, name: actor.name, ticked, uncounted, from: growth.xp, to: after.xp, rises };
    });
    const chosen = members.filter(({ ticked }) => ticked).map(({ actor }) => actor);
    const anyUncounted = members.some(({ uncounted }) => uncounted > 0);
    const problem =
      (chosen.length === 0 && "nobody") ||
      (chosen.length > LIMITS.targets && "tooMany") ||
      (amount === 0 && !(backdated && anyUncounted) && "noAmount");
    return {
      view: { amount: offer.amount, members, anyUncounted, backdated },
      result: problem ? null : { actors: chosen, amount, backdated, fight: offer.fight },
      confirm: t("Growth.award"),
      status: problem ? t(`Growth.${problem}`, { limit: LIMITS.targets }) : "",
    };
  };
  const award = await ask({ title: t("Growth.award"), name: "xp", evaluate });
  if (award) await awardXp(award);
}
