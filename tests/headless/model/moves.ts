/** What users do. A move only starts something, so that the next one may run into it. */
import { keysOf } from "../../../module/rules/arithmetic.ts";
import { RULESETS } from "../../../module/rules/rulesets.ts";
import type { Chance } from "../support/chance.ts";
import { view } from "../support/party.ts";
import type { Button } from "../support/screen.ts";
import type { Tab, UserName } from "../support/tab.ts";
import type { World } from "../support/world.ts";
import { pay, trade } from "./goods.ts";

export const USERS: UserName[] = ["gm", "gm2", "player", "player2"];

export interface Play {
  world: World;
  chance: Chance;
  cast: string[];
  /** A chest, a merchant, and one of the fallen who may be searched. */
  stores: string[];
  /** What has been done so far. */
  story: string[];
  /** Buttons that were clicked, and are still on a screen that has not caught up. */
  clicked: { tab: Tab; button: Button }[];
  /** A creature outside the fight, whose mana is changed by hand and on no card. */
  till: string;
  /** How much was asked of it, and how much of that its askers heard was done or kept. */
  typed: { asked: number; promised: number };
  /** What a module refuses, on every tab, until a time. */
  veto: { hook: string; actor: string; until: number } | null;
  /** The commits that tabs have made without a card. */
  cardless: object[];
  /** Keeps a rejection from going unseen. */
  start(action: Promise<unknown> | undefined): void;
}

/** Says what it did, or nothing if it cannot be made now. */
type Move = (play: Play, tab: Tab) => string | undefined | Promise<string | undefined>;

export const awake = (world: World) => world.tabs.filter(({ frozen }) => !frozen);

const creatures = ({ cast }: Play, tab: Tab) => cast.flatMap((uuid) => tab.fromUuidSync(uuid) ?? []);

const fightInView = ({ game }: Tab) => game.combats.find(({ scene }) => scene === game.scenes.current);

/** Whoever a user can point at. */
function inSight({ game }: Tab) {
  return game.scenes.current.tokens.contents.flatMap(({ actor, hidden }) =>
    actor && (game.user.isGM || !hidden) ? actor : [],
  );
}

const useItem: Move = (play, tab) => {
  const { chance } = play;
  const all = inSight(tab);
  const actor = chance.pick(all.filter(({ isOwner }) => isOwner));
  const item = actor && chance.pick(actor.items.contents);
  if (!item) return undefined;
  const targets = [...new Set(Array.from({ length: chance.pick([1, 1, 1, 2]) }, () => chance.pick(all)))];
  play.start(item.use({ fast: true, targets, ...(chance.oneIn(5) && { location: chance.pick(["arm", "head"]) }) }));
  return `${actor.name} uses ${item.name} on ${targets.map(({ uuid }) => play.cast.indexOf(uuid)).join()}`;
};

/** Clicks a button that a card offers to this user, and at times the same one on every other screen. */
function clicking(isWanted: (action: string) => boolean): Move {
  return async ({ world, chance, clicked }, tab) => {
    const ids = tab.game.messages.filter(({ system }) => !system.undone).map(({ id }) => id);
    for (const id of chance.oneIn(3) ? ids : ids.toReversed()) {
      const { buttons } = await tab.draw(id);
      const button = chance.pick(buttons.filter(({ dataset }) => isWanted(dataset.escala)));
      if (!button) continue;
      const together = chance.oneIn(4) ? awake(world).filter((other) => other !== tab) : [];
      for (const other of together)
        if (other.game.messages.has(id)) (await other.draw(id)).button(button.dataset)?.click();
      button.click();
      clicked.push({ tab, button });
      return `clicks ${JSON.stringify(button.dataset)} on ${id}${together.length > 0 ? ", with the others" : ""}`;
    }
    return undefined;
  };
}

/** The buttons of these change nothing by themselves, or have a move of their own. */
const NO_ANSWERS = ["undo", "undoChoice", "amend", "fold"];

const amend: Move = (play, { game }) => {
  const card = play.chance.pick(game.messages.filter(({ system }) => !system.undone && system.progress?.attack));
  if (!card || !game.user.isGM) return undefined;
  const add = play.chance.pick([-15, 15]);
  play.start(game.system.api.amend(card, { side: "attack", add }));
  return `adds ${add} to the attack of ${card.id}`;
};

const repeat: Move = ({ chance, clicked }) => {
  const old = chance.pick(clicked.filter(({ tab }) => tab.open && !tab.frozen).slice(-3));
  old?.button.click();
  return old && `${old.tab.user} clicks ${old.button.text} again`;
};

const turn: Move = (play, tab) => {
  const combat = fightInView(tab);
  const step = play.chance.pick(["nextTurn", "nextTurn", "nextRound", "previousTurn", "previousRound"]);
  if (!tab.game.user.isGM && !(step === "nextTurn" && combat.combatant?.isOwner)) return undefined;
  play.start(combat[step]());
  return step;
};

const lookAway: Move = (_play, tab) => {
  const other = tab.game.scenes.find((scene) => scene !== tab.game.scenes.current && scene.tokens.size > 0);
  if (other) view(tab, other.id);
  return other && `turns to ${other.name}`;
};

const hide: Move = (play, tab) => {
  const token = tab.game.user.isGM && play.chance.pick(inSight(tab).flatMap((actor) => actor.token ?? []));
  if (!token) return undefined;
  play.start(token.update({ hidden: !token.hidden }));
  return `${token.hidden ? "reveals" : "hides"} ${token.name}`;
};

const undo: Move = (play, tab) => clicking((action) => action.startsWith("undo"))(play, tab);

const remove: Move = (play, tab) => {
  if (!tab.game.user.isGM) return undefined;
  const { messages, scenes, actors } = tab.game;
  const items = creatures(play, tab).flatMap((actor) => actor.items.contents);
  const kind = play.chance.pick([
    [...messages],
    [...scenes.current.tokens],
    [...fightInView(tab).combatants],
    actors.filter(({ uuid }) => uuid !== play.till),
    items,
  ]);
  const document = play.chance.pick(kind);
  play.start(document?.delete());
  return document && `deletes ${document.uuid}`;
};

const reload: Move = async ({ world }, tab) => {
  await world.reload(tab);
  return "reloads";
};

const leave: Move = ({ world, chance }, tab) => {
  if (world.tabs.length === 1) return undefined;
  tab.close({ crash: chance.oneIn(2) });
  return "leaves";
};

/** Whoever is away comes back; if no one is, a GM opens a second tab. */
const join: Move = async ({ world, chance }) => {
  if (world.tabs.length > USERS.length) return undefined;
  const user = chance.pick(USERS.filter((name) => world.tabs.every((tab) => tab.user !== name))) ?? "gm";
  await world.join(user);
  return `lets ${user} in`;
};

/** The tab that commits will crash a few writes into its next commit. */
const crashHalfway: Move = ({ world, chance }, tab) => {
  if (!tab.game.user.isGM) return undefined;
  world.cutOff({ afterWrites: chance.between(1, 3) });
  return "will lose the GM halfway through a commit";
};

const committing = ({ world }: Play, { game }: Tab) =>
  world.tabs.filter((tab) => game.settings.get("escala", "lease").startsWith(tab.game.user.id));

const freeze: Move = (play, tab) => {
  const { chance } = play;
  const busy = chance.oneIn(4) ? tab : chance.pick(committing(play, tab));
  const [delay, milliseconds] = [chance.pick([0, 0, 100, 200, 300]), chance.pick([1200, 2500, 5000, 9000])];
  play.world.clock.at(play.world.clock.now + delay, () => busy?.freeze(milliseconds));
  return busy && `finds ${busy.user} frozen for ${milliseconds} ms, ${delay} ms from now`;
};

const holdUp: Move = (play, tab) => {
  const slow = play.chance.pick(committing(play, tab));
  const plan = { afterWrites: play.chance.between(0, 3), milliseconds: play.chance.pick([2500, 5000, 9000]) };
  if (slow) play.world.holdUp(slow, plan);
  return slow && `will find ${slow.user}'s line slow: ${JSON.stringify(plan)}`;
};

const VETOES = [
  "preUpdateActor",
  "preCreateActiveEffect",
  "preDeleteActiveEffect",
  "preUpdateItem",
  "preCreateItem",
  "preDeleteItem",
];

/** A module that every tab runs. */
export function installVetoes(tab: Tab, current: () => Play): void {
  for (const hook of VETOES) {
    tab.Hooks.on(hook, (document) => {
      const { veto, world } = current();
      const actor = document.documentName === "Actor" ? document : document.parent;
      return !(veto?.hook === hook && veto.actor === actor?.uuid && world.clock.now < veto.until);
    });
  }
}

const veto: Move = (play) => {
  const { chance, cast, world } = play;
  const hook = chance.oneIn(2) ? VETOES[0] : chance.pick(VETOES);
  play.veto = { hook, actor: chance.pick(cast), until: world.clock.now + 15_000 };
  return `has a module refuse ${hook} of ${cast.indexOf(play.veto.actor)}`;
};

const changeRules: Move = (play, tab) => {
  if (!tab.game.user.isGM) return undefined;
  const ruleset = play.chance.pick(keysOf(RULESETS));
  play.start(tab.game.settings.set("escala", "ruleset", ruleset));
  return `changes the rules to ${ruleset}`;
};

/** The same number, entered more than once without waiting. */
const type: Move = (play, tab) => {
  const till = tab.fromUuidSync(play.till);
  if (!till.isOwner) return undefined;
  const times = play.chance.between(1, 3);
  for (let time = 0; time < times; time++) {
    play.typed.asked++;
    const result = tab.game.system.api.addToPool(till, "mana", -1);
    play.start(result.then((answer) => answer !== "refused" && play.typed.promised++));
  }
  return `takes 1 from the till, ${times} times`;
};

/** Any of them can be left out, to see which one a fault needs: `ESCALA_WITHOUT=freeze,veto`. */
export const WITHOUT = process.env.ESCALA_WITHOUT?.split(",") ?? [];

const WEIGHTED: [Move, number][] = [
  [useItem, 8],
  [clicking((action) => !NO_ANSWERS.includes(action)), 12],
  [undo, 3],
  [amend, 4],
  [repeat, 2],
  [turn, 5],
  [remove, 1],
  [reload, 1],
  [leave, 1],
  [join, 1],
  [crashHalfway, 2],
  [freeze, 2],
  [holdUp, 2],
  [veto, 2],
  [changeRules, 1],
  [type, 2],
  [trade, 5],
  [pay, 2],
  [hide, 3],
  [lookAway, 2],
];

export const MOVES = WEIGHTED.filter(([{ name }]) => !WITHOUT.includes(name)).flatMap(([move, weight]) =>
  Array.from({ length: weight }, () => move),
);
