/** The buttons by which the card of an award leads on to the levels that it earned. */
import { risersOn, type ReportCard } from "../../data/cards/report.ts";
import { hasEarnedLevel } from "../../data/growth.ts";
import { actorOf } from "../../foundry/lookup.ts";
import { onDemand } from "../../foundry/on-demand.ts";
import { plays } from "./sight.ts";

export function levelsView(card: ReportCard) {
  const own = risersOn(card)
    .flatMap((uuid) => actorOf(uuid) ?? [])
    .filter((actor) => plays(game.user, actor) && hasEarnedLevel(actor));
  return own.map(({ uuid, name }) => ({ uuid, name }));
}

export async function takeLevel(_card: ReportCard, { dataset }: HTMLElement): Promise<void> {
  const actor = actorOf(dataset.uuid ?? "");
  if (actor) await (await onDemand(import("../dialogs/level-up.ts"))).promptLevelUp(actor, true);
}
