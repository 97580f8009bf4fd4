/** From the welcome card to a character of each player's own. Foundry lets only a GM create one, unless told otherwise. */
import { characters } from "../../data/party.ts";
import { formatList, notify, t } from "../../foundry/i18n.ts";
import { openSheet } from "../../foundry/open-sheet.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import type { Answers } from "../dialogs/answers.ts";
import { ask } from "../dialogs/prompt.ts";
import { build } from "./offer.ts";

const { NONE, OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;

/** Any player may play it, as with the starter adventure's. */
const isShared = ({ ownership }: Actor.Implementation) => ownership.default === OWNER;

function ownCharacterOf(user: User.Stored): Actor.Implementation | undefined {
  const own = characters().filter((actor) => !isShared(actor) && actor.testUserPermission(user, "OWNER"));
  return own.find((actor) => actor === user.character) ?? own[0];
}

/** Its player's tab opens it as it is assigned. */
async function createFor(user: User.Stored): Promise<void> {
  const flags = { [SYSTEM_ID]: { builder: { offered: [] } } };
  const actor = await Actor.create({ name: user.name, type: "character", ownership: { [user.id]: OWNER }, flags });
  if (actor) await user.update({ character: actor.id });
}

export async function makeOwnCharacter(): Promise<void> {
  const own = ownCharacterOf(game.user);
  if (!own) return game.user.can("ACTOR_CREATE") ? createFor(game.user) : notify("info", "Builder.Players.askGM");
  await openSheet(own);
  await build(own);
}

/** The GM hands blank characters out, and can take those that nobody will play out of the party. */
export async function promptPlayers(): Promise<void> {
  const players = game.users.filter(({ isGM }) => !isGM);
  if (players.length === 0) return notify("info", "Builder.Players.none");
  const unassigned = characters().filter((actor) => !players.some(({ character }) => character === actor));
  const shared = unassigned.filter(isShared);

  const evaluate = (answers: Answers) => {
    const rows = players.map((user, index) => {
      const has = ownCharacterOf(user)?.name;
      return { user, name: user.name, has, ticked: answers.ticked(`player${index}`, !has) };
    });
    const users = rows.filter(({ ticked }) => ticked).map(({ user }) => user);
    const retired = answers.ticked("retires") ? shared : [];
    const idle = users.length + retired.length === 0;
    return {
      view: { rows, shared: formatList(shared.map(({ name }) => name)) },
      result: idle ? null : { users, retired },
      confirm: t("Builder.Players.confirm"),
      status: idle ? t("Builder.Players.choose") : "",
    };
  };
  const chosen = await ask({ title: t("Builder.Players.title"), name: "players", fixed: true, evaluate });
  if (!chosen) return;
  for (const actor of chosen.retired) await actor.update({ ownership: { default: NONE } });
  for (const user of chosen.users) await createFor(user);
  if (chosen.users.length > 0)
    notify("info", "Builder.Players.made", { names: formatList(chosen.users.map(({ name }) => name)) });
}
