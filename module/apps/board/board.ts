import { createMaplessCombat } from "../../flows/roster.ts";
import { notify } from "../../foundry/i18n.ts";
import { onDemand } from "../../foundry/on-demand.ts";
import { clearPicks } from "../../table/targets.ts";

const BOARD_ID = "escala-range-board";

function openBoard(): foundry.applications.api.ApplicationV2.Any | undefined {
  return foundry.applications.instances.get(BOARD_ID);
}

/** With no fight yet, the GM gets a new one without a map. */
export async function showRangeBoard(): Promise<void> {
  if (!ui.combat?.viewed) {
    if (!game.user.isGM) return notify("info", "Board.noFight");
    await createMaplessCombat();
  }
  const { RangeBoard } = await onDemand(import("./window.ts"));
  await (openBoard() ?? new RangeBoard({ id: BOARD_ID })).render({ force: true });
}

export function watchBoard(): void {
  const redraw = foundry.utils.debounce(() => void openBoard()?.render(), 20);
  for (const hook of [
    "renderCombatTracker",
    "updateCombat",
    "updateCombatant",
    "updateActor",
    "updateToken",
    "createItem",
    "updateItem",
    "deleteItem",
    "createActiveEffect",
    "deleteActiveEffect",
  ] as const)
    Hooks.on(hook, () => redraw());
  // The latest choice counts, so a target taken on the map replaces those of the board.
  Hooks.on("targetToken", ({ isSelf }, _token, targeted) => {
    if (isSelf && targeted) clearPicks();
  });
  Hooks.on("escala.picksChanged", () => void openBoard()?.render());
}
