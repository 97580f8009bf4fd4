import { fightAwardedBy, isAwarded } from "../../data/cards/award.ts";
import type { ReportCard } from "../../data/cards/report.ts";
import type { FightEnding } from "../../data/cards/vigil.ts";
import { growthRules } from "../../data/growth.ts";
import { redrawMessage } from "../../foundry/chat.ts";
import { t } from "../../foundry/i18n.ts";
import { actorOf } from "../../foundry/lookup.ts";
import { sum } from "../../rules/arithmetic.ts";
import { xpWorth } from "../../rules/growth.ts";
import { promptXp } from "../dialogs/xp.ts";

function worthOf({ defeated }: FightEnding): number {
  const rules = growthRules();
  return rules.fightXp ? sum(defeated.map(({ level }) => xpWorth(level, rules))) : 0;
}

export function xpOffer(ending: FightEnding, { parent }: ReportCard): string | false {
  const amount = worthOf(ending);
  return amount > 0 && ending.party.length > 0 && !isAwarded(parent.id ?? "") && t("Growth.offer", { amount });
}

export function takeXp(ending: FightEnding, { parent }: ReportCard): Promise<void> {
  const party = ending.party.flatMap((uuid) => actorOf(uuid) ?? []);
  return promptXp(party, { amount: worthOf(ending), fight: parent.id });
}

for (const hook of ["createChatMessage", "updateChatMessage", "deleteChatMessage"] as const)
  Hooks.on(hook, (message: ChatMessage.Implementation) => {
    const offering = game.messages.get(fightAwardedBy(message));
    if (offering) void redrawMessage(offering);
  });
