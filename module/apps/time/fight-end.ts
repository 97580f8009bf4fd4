/** What the card that ends a fight offers the GM. */
import type { ReportCard } from "../../data/cards/report.ts";
import type { FightEnding } from "../../data/cards/vigil.ts";
import { t } from "../../foundry/i18n.ts";
import { groupBy } from "../../rules/groups.ts";
import { search } from "../cards/loot.ts";
import { takeXp, xpOffer } from "./fight-xp.ts";

interface Reward {
  name: string;
  icon: string;
  /** False where it has nothing to offer. */
  label(ending: FightEnding, card: ReportCard): string | false;
  act(ending: FightEnding, card: ReportCard): Promise<unknown>;
}

const REWARDS: Reward[] = [
  { name: "xp", icon: "star", label: xpOffer, act: takeXp },
  { name: "loot", icon: "sack-dollar", label: ({ defeated }) => defeated.length > 0 && t("Goods.loot"), act: search },
];

/** The context of the `fight-end` partial. */
export function endingView(card: ReportCard) {
  const { ending } = card;
  if (!ending?.defeated.length || !game.user.isGM) return null;
  const kinds = [...groupBy(ending.defeated, ({ name }) => name)];
  const names = kinds.map(([name, { length }]) => (length > 1 ? `${length} × ${name}` : name)).join(", ");
  const rewards = REWARDS.map((reward) => ({
    name: reward.name,
    icon: reward.icon,
    label: reward.label(ending, card),
  }));
  return { defeated: t("Time.defeated", { names }), rewards: rewards.filter(({ label }) => label) };
}

export async function takeReward(card: ReportCard, { dataset }: HTMLElement): Promise<void> {
  if (card.ending) await REWARDS.find(({ name }) => name === dataset.reward)?.act(card.ending, card);
}
