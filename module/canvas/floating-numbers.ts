import { maySeeNumbers } from "../apps/secrets.ts";
import { cardOf } from "../data/cards/card.ts";
import { creature, isCreature } from "../data/creature.ts";
import { formatSigned } from "../foundry/i18n.ts";
import { mayRead } from "../foundry/visibility.ts";

const COLOURS = { damage: "#ff6b5e", healing: "#7fe39a" };
const RECENT_MESSAGES = 30;

/** Of an NPC, players get only what a card has told them. A change cut short by 0 or the maximum would tell its life. */
function isKnown(actor: Actor.Implementation, changed: object): boolean {
  if (maySeeNumbers(actor)) return true;
  const { life, commits } = creature(actor);
  if (life.value === 0 || life.value === life.max || !foundry.utils.hasProperty(changed, "system.commits"))
    return false;
  return game.messages.contents
    .slice(-RECENT_MESSAGES)
    .some((message) => mayRead(message) && cardOf(message)?.record.some(({ id }) => id === commits.at(-1)));
}

function float(actor: Actor.Implementation, change: number): void {
  for (const token of actor.token ? [actor.token] : actor.getActiveTokens(true, true)) {
    if (token.hidden || token.isSecret || !token.object?.visible) continue;
    void canvas?.interface?.createScrollingText(token.getCenterPoint(), formatSigned(change), {
      fill: change < 0 ? COLOURS.damage : COLOURS.healing,
      fontSize: 36,
      stroke: 0x000000,
      strokeThickness: 4,
      jitter: 0.25,
    });
  }
}

/** An update holds only the new life, so the old one travels to every client in its options. */
export function floatNumbers(): void {
  Hooks.on("preUpdateActor", (actor, changed, options) => {
    if (isCreature(actor) && foundry.utils.hasProperty(changed, "system.life.value"))
      Object.assign(options, {
        escalaLife: { [actor.id ?? ""]: creature(actor).life.value, ...Reflect.get(options, "escalaLife") },
      });
  });
  Hooks.on("updateActor", (actor, changed, options) => {
    const before: unknown = foundry.utils.getProperty(options, `escalaLife.${actor.id}`);
    if (typeof before !== "number" || !isCreature(actor) || !canvas?.ready) return;
    const change = creature(actor).life.value - before;
    if (change !== 0 && isKnown(actor, changed)) float(actor, change);
  });
}
