/** Leads a user to the tracker as their turn comes, and away from it as the fight ends. */
import { showChat } from "../../foundry/chat.ts";
import { t } from "../../foundry/i18n.ts";

let notice: foundry.applications.ui.Notifications.Notification | undefined;

function isInSidebar(): boolean {
  return Boolean(ui.sidebar?.expanded && ui.combat?.active);
}

function dismiss(): void {
  if (notice) ui.notifications?.remove(notice);
  notice = undefined;
}

/** Tells a player who is not looking at the tracker that the turn is theirs. */
export function summon({ started, combatant }: Combat.Implementation): void {
  dismiss();
  if (!started || !combatant?.actor?.isOwner || isInSidebar() || ui.combat?.popout?.rendered) return;
  const text = foundry.utils.escapeHTML(t("Alert.turn", { name: combatant.actor.name }));
  const link = `<a class="content-link escala-to-tracker">${t("Alert.act")}</a>`;
  notice = ui.notifications?.info(`${text} ${link}`, { console: false });
}

function followLink({ target }: MouseEvent): void {
  if (!(target instanceof Element && target.closest(".escala-to-tracker"))) return;
  ui.sidebar?.expand();
  ui.combat?.activate();
}

export function watchSummons(): void {
  // On its way down, before the notification takes the click to dismiss itself.
  document.addEventListener("click", followLink, { capture: true });
  // The fight's XP and loot come in the chat, and an empty tracker would hide them.
  Hooks.on("deleteCombat", (combat) => {
    dismiss();
    if (combat.round > 0 && isInSidebar() && game.combats.contents.every((other) => other === combat)) showChat();
  });
}
