import { t } from "../../foundry/i18n.ts";
import { actorOf } from "../../foundry/lookup.ts";
import { preloadPartials, SYSTEM_ID, templatePath } from "../../foundry/system.ts";
import { isConcealed, isSearchable } from "../../table/goods.ts";
import { EscalaWindow } from "../base.ts";
import { redrawParts } from "../redraw.ts";
import { knownOf } from "../secrets.ts";
import { customerView, dealAt, keepFresh, spoilsView } from "./counter.ts";
import { fallenNearby } from "./parties.ts";

const LOOT_ID = "escala-loot";
/** A card this near the end of the log still invites the players. */
const RECENT_CARDS = 3;

/** Lets the players search some of the fallen, or stops them. A card tells them that they may. */
export async function allowSearch(fallen: Actor.Implementation[], searchable: boolean): Promise<void> {
  for (const actor of fallen) await actor.update({ flags: { [SYSTEM_ID]: { searchable } } });
  const invited = game.messages.contents.slice(-RECENT_CARDS).some(({ type }: { type: string }) => type === "loot");
  if (!searchable || invited || fallen.every((actor) => isConcealed(actor))) return;
  const card: object = { type: "loot", speaker: { alias: game.system.title } };
  await ChatMessage.create(card);
}

/** All the fallen that the user may search. The GM chooses here whom the players may. */
class LootWindow extends EscalaWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["escala-sheet", "escala-goods"],
    window: { title: "ESCALA.Goods.loot", icon: "fa-solid fa-sack-dollar", resizable: true },
    position: { width: 560, height: 560 },
  };
  static override PARTS = { loot: { template: templatePath("loot") } };

  protected override async _prepareContext(options: Parameters<EscalaWindow["_prepareContext"]>[0]) {
    await preloadPartials();
    const { isGM } = game.user;
    const fallen = fallenNearby().map((actor) => ({
      ...knownOf(actor),
      ...spoilsView(actor),
      allowed: isSearchable(actor),
      hidden: isGM && isConcealed(actor),
    }));
    return {
      ...(await super._prepareContext(options)),
      rootId: this.id,
      customer: customerView(true),
      fallen: fallen.toSorted((a, b) => Number(b.anything) - Number(a.anything)),
      gm: isGM,
      mayAllowAll: isGM && fallen.some(({ allowed }) => !allowed),
      nobody: t(isGM ? "Goods.noFallen" : "Goods.noneAllowed"),
    };
  }

  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    if (!redrawParts(content, parts)) super._replaceHTML(parts, content, options);
  }

  protected override async _onFirstRender(...parameters: Parameters<EscalaWindow["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...parameters);
    keepFresh(this);
  }

  protected override _onClickAction(event: PointerEvent, target: HTMLElement): void {
    if (event.button !== 0) return;
    const holder = actorOf(target.closest<HTMLElement>("[data-holder]")?.dataset.holder ?? "");
    if (target.dataset.action === "allowAll") void allowSearch(fallenNearby(), true);
    else if (holder && target.dataset.action === "allow") void allowSearch([holder], !isSearchable(holder));
    else if (holder) void dealAt(holder, target, true);
  }
}

export async function openLoot(): Promise<void> {
  await (foundry.applications.instances.get(LOOT_ID) ?? new LootWindow({ id: LOOT_ID })).render({ force: true });
}
