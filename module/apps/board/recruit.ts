import { isCreature } from "../../data/creature.ts";
import { addToFight } from "../../flows/roster.ts";
import { notify, t } from "../../foundry/i18n.ts";
import { packId } from "../../foundry/rule-pages.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import type { Answers } from "../dialogs/answers.ts";
import { ask } from "../dialogs/prompt.ts";

const MOST_COPIES = 30;

interface Candidate {
  uuid: string;
  name?: string;
}

/** The world's creatures, then each compendium's; of our own, only the one in the user's language. */
function shelves(): { label: string; entries: Candidate[] }[] {
  const packs = game.packs.filter(
    ({ documentName, collection }) =>
      documentName === "Actor" && (collection === packId("creatures") || !collection.startsWith(`${SYSTEM_ID}.`)),
  );
  const sorted = (entries: Candidate[]) =>
    entries.map(({ uuid, name = "" }) => ({ uuid, name })).sort((a, b) => a.name.localeCompare(b.name, game.i18n.lang));
  return [
    { label: t("Board.world"), entries: sorted(game.actors.filter(isCreature)) },
    ...packs.map(({ title, index }) => ({
      label: title,
      entries: sorted(index.filter((entry) => !("type" in entry && entry.type === "trove"))),
    })),
  ].filter(({ entries }) => entries.length > 0);
}

export async function creatureAt(uuid: string): Promise<Actor.Implementation | null> {
  const found: unknown = await fromUuid(uuid);
  if (found instanceof CONFIG.Actor.documentClass && isCreature(found)) return found.token?.baseActor ?? found;
  notify("warn", "Board.notCreature");
  return null;
}

/** Asks who joins a fight and how many. A dropped character is one person, and needs no asking. */
export async function askRecruit({ droppedUuid, hideable = true }: { droppedUuid?: string; hideable?: boolean }) {
  const dropped = droppedUuid === undefined ? undefined : await creatureAt(droppedUuid);
  if (dropped === null) return null;
  const groups = dropped ? null : shelves();
  const evaluate = (answers: Answers) => {
    const uuid = answers.text("who", dropped?.uuid);
    const count = answers.number("count", 1, { min: 1, max: MOST_COPIES, integer: true }) ?? 1;
    return {
      view: { groups, hideable, dropped: dropped && { name: dropped.name, img: dropped.img } },
      result: uuid ? { uuid, count, hidden: answers.ticked("hidden") } : null,
      confirm: t("Board.addCount", { count }),
      status: t(uuid ? "Board.ownLife" : "Board.chooseWho"),
    };
  };
  const order = await ask(
    { title: t("Board.add"), name: "recruit", fixed: true, evaluate },
    dropped?.type === "character",
  );
  const actor = order && (await creatureAt(order.uuid));
  return actor && { ...order, actor };
}

export async function promptRecruit(combat: Combat.Implementation, droppedUuid?: string): Promise<void> {
  const order = await askRecruit({ droppedUuid });
  if (order && !(await addToFight(combat, order.actor, order)))
    notify("info", "Board.alreadyIn", { name: order.actor.name });
}

/** The characters that players own, or in a world with none yet, every character. */
export function partyMissingFrom(combat?: Combat.Implementation | null): Actor.Implementation[] {
  const characters = game.actors.filter(({ type }) => type === "character");
  const played = characters.filter(({ hasPlayerOwner }) => hasPlayerOwner);
  return (played.length > 0 ? played : characters).filter(
    ({ id }) => !combat?.combatants.some(({ actorId }) => actorId === id),
  );
}
