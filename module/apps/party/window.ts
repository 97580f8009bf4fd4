import { formatClock } from "../../foundry/calendar.ts";
import { t } from "../../foundry/i18n.ts";
import { openSheet } from "../../foundry/open-sheet.ts";
import { preloadPartials, templatePath } from "../../foundry/system.ts";
import { EscalaWindow } from "../base.ts";
import { promptXp } from "../dialogs/xp.ts";
import { PARTY_CALLS } from "../directory.ts";
import { openStash, stashSummary } from "../goods/stash.ts";
import { redrawParts } from "../redraw.ts";
import { partyView } from "./view.ts";

const PARTY_ID = "escala-party";

/** The GM's buttons. */
const CALLS = [...PARTY_CALLS, { name: "xp", icon: "star", label: "Growth.award", act: () => promptXp() }];

function stashView() {
  const summary = stashSummary();
  if (!summary) return { things: t(game.user.isGM ? "PartyWindow.newStash" : "Goods.noStash"), opens: game.user.isGM };
  const { money, things, weight } = summary;
  return {
    things: things || t("PartyWindow.emptyStash"),
    worth: t("PartyWindow.worth", { money, weight }),
    opens: true,
  };
}

/** How each of the party is, what they carry and what they share. */
class PartyWindow extends EscalaWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["escala-party"],
    window: { title: "ESCALA.PartyWindow.title", icon: "fa-solid fa-people-group", resizable: true },
    position: { width: 780, top: 60, left: 120 },
  };
  static override PARTS = { party: { template: templatePath("party") } };

  protected override async _prepareContext(options: Parameters<EscalaWindow["_prepareContext"]>[0]) {
    await preloadPartials();
    return {
      ...(await super._prepareContext(options)),
      ...partyView(),
      clock: formatClock(),
      calls: game.user.isGM && CALLS.map(({ name, icon, label }) => ({ name, icon, label: t(label) })),
      stash: stashView(),
    };
  }

  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    if (!redrawParts(content, parts)) super._replaceHTML(parts, content, options);
  }

  protected override _onClickAction({ button, shiftKey }: PointerEvent, { dataset }: HTMLElement): void {
    if (button !== 0) return;
    const member = game.actors.get(dataset.member ?? "");
    const actions: Record<string, () => unknown> = {
      sheet: () => openSheet(member),
      rest: () => member?.sleep({ fast: shiftKey }),
      stash: openStash,
      call: () => CALLS.find(({ name }) => name === dataset.call)?.act(),
    };
    void actions[dataset.action ?? ""]?.();
  }
}

const redraw = foundry.utils.debounce(() => void foundry.applications.instances.get(PARTY_ID)?.render(), 20);
for (const kind of ["Actor", "Item", "ActiveEffect"] as const)
  for (const change of ["create", "update", "delete"] as const) Hooks.on(`${change}${kind}`, () => redraw());
for (const hook of ["updateToken", "updateCombatant", "updateWorldTime", "escala.rulesChanged"] as const)
  Hooks.on(hook, () => redraw());

export async function showParty(): Promise<void> {
  await (foundry.applications.instances.get(PARTY_ID) ?? new PartyWindow({ id: PARTY_ID })).render({ force: true });
}
