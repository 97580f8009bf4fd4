import { onDemand } from "../foundry/on-demand.ts";

/** A GM is offered an ambush as the fight in the tracker starts: until its first round is over. */
export function mayAmbush(): boolean {
  const combat = ui.combat?.viewed;
  return game.user.isGM && Boolean(combat && combat.round <= 1 && combat.combatants.size > 0);
}

export async function openAmbush(): Promise<void> {
  const combat = ui.combat?.viewed;
  if (combat) await (await onDemand(import("./dialogs/ambush.ts"))).promptAmbush(combat);
}
