import type { Locator, Page } from "@playwright/test";
import { weapon } from "./fight.ts";
import type { Table } from "./table.ts";
import { addCreature, startFight } from "./world.ts";

const life = { value: 200, max: 200 };
const CLUB = weapon("Club", { type: "blunt", formula: "3" });
const DAGGER = weapon("Dagger", { type: "cutting", formula: "1" });

/** Some orcs, who act first and are 4 m from Iara, the player's character. Bento, her friend, stands farther off. */
export async function orcsAtTheGate(table: Table, count: number, look = {}) {
  const gm = await table.join("gm", look);
  const player = await table.join("player");
  const orcs = [];
  for (let orc = 0; orc < count; orc++) {
    const at = [orc < 4 ? 2 : 12, 3 + (orc % 4)];
    orcs.push(
      await addCreature(gm, { name: `Orc ${orc + 1}`, at, items: [CLUB, DAGGER], system: { manner: "nearest" } }),
    );
  }
  const iara = await addCreature(gm, { name: "Iara", player, at: [7, 4], system: { life } });
  const bento = await addCreature(gm, { name: "Bento", player, at: [7, 9], system: { life } });
  await startFight(gm, [...orcs, iara, bento]);
  await table.driver.openSidebar(gm, "combat");
  return { gm, player, orcs, iara, bento };
}

export function suggestion(page: Page): Locator {
  return page.locator("#sidebar #combat .escala-suggestion");
}

export function whoseTurn(page: Page): Locator {
  return page.locator("#sidebar #combat .combatant.active .name");
}
