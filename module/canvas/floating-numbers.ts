import { sightOf } from "../apps/cards/sight.ts";
import { maySeeNumbers } from "../apps/secrets.ts";
import { AttackCard } from "../data/cards/attack.ts";
import { cardOf } from "../data/cards/card.ts";
import { creature, isCreature } from "../data/creature.ts";
import { formatSigned } from "../foundry/i18n.ts";

const COLOURS = { damage: "#ff6b5e", healing: "#7fe39a" };
const RECENT_MESSAGES = 30;

/** Of an NPC, players get only the number that a card has told them: a change cut short at 0 would give its life away. */
function toldByCard(actor: Actor.Implementation, change: number): number {
  const commit = creature(actor).commits.at(-1);
  const card = game.messages.contents
    .slice(-RECENT_MESSAGES)
    .map(cardOf)
    .find((candidate) => candidate?.record.at(-1)?.id === commit);
  if (!card || card.undone) return 0;
  const place = card.cast.findIndex(({ uuid }) => uuid === actor.uuid);
  const { cast } = sightOf(card);
  if (!cast[place]?.outcome) return 0;
  const aim = card instanceof AttackCard ? card.declared.aims.findIndex((each) => each.place === place) : -1;
  if (card instanceof AttackCard && aim >= 0) return -(card.progress.fates[aim]?.damage ?? 0);
  const shown = cast.flatMap(({ notes }) => notes).map(({ value }) => Math.abs(Number(value)));
  return shown.includes(Math.abs(change)) ? change : 0;
}

function float(actor: Actor.Implementation, change: number): void {
  for (const token of actor.token ? [actor.token] : actor.getActiveTokens(true, true)) {
    if (token.hidden || token.isSecret || !token.object?.visible) continue;
    void canvas?.interface?.createScrollingText(token.getCenterPoint(), formatSigned(change), {
      fill: change < 0 ? COLOURS.damage : COLOURS.healing,
      fontSize: 48,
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
    const committed = foundry.utils.hasProperty(changed, "system.commits");
    const shown = maySeeNumbers(actor) ? change : change && committed && toldByCard(actor, change);
    if (shown) float(actor, shown);
  });
}
