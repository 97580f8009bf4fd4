import { cardOf, CardModel } from "../data/cards/card.ts";
import { needsVeil, speakerOf } from "../data/cards/post.ts";
import type { Commit } from "../data/cards/record.ts";
import { holderOf } from "../data/trove.ts";
import { DiceTape } from "../dice/tape.ts";
import { has3dDice, showDice, type Thrown } from "../foundry/dice-so-nice.ts";
import { actorOf, owns } from "../foundry/lookup.ts";
import { audienceOf } from "../foundry/visibility.ts";
import { isHiddenNow } from "../table/hiding.ts";
import { Draft } from "./draft.ts";
import { hasLateWrites } from "./late-writes.ts";
import { orNull, outlook as readOutlook, shape, text, type Reader } from "./readers.ts";
import { Refusal, refuse } from "./refusal.ts";
import { postSequels, store } from "./store.ts";
import { unfinishedCommits } from "./unfinished.ts";
import { NotMine, readyToWrite, unlessNotMine } from "./write.ts";

/** What a user asks for: a procedure and their choices, never a list of changes. */
export interface Request {
  id: string;
  name: string;
  input: unknown;
  /** How its sender saw the table. One that an earlier version left waiting has none. */
  outlook: unknown;
}

export interface Procedure<Input> {
  read: Reader<Input>;
  run(input: Input, draft: Draft): void | Promise<void>;
}

const procedures = new Map<string, Procedure<unknown>>();
const queue = new foundry.utils.Semaphore(1);
/** Requests about one card wait for each other's dice, or two users' clicks would show two sets. */
const cardQueues = new WeakMap<ChatMessage.Implementation, foundry.utils.Semaphore>();

export function registerProcedure<Input>(name: string, procedure: Procedure<Input>): void {
  procedures.set(name, procedure);
}

/** The one queue that every write to the game passes through. Nothing in it may wait for a person or for 3D dice. */
export function exclusively<Result>(job: () => Promise<Result>): Promise<Awaited<Result>> {
  return queue.add(job);
}

export function cardIn(input: unknown): unknown {
  return typeof input === "object" && input !== null && "card" in input ? input.card : null;
}

/** The card that a request goes on, or the report that it has made. */
function messageOf({ id, input }: Request): ChatMessage.Implementation | undefined {
  const uuid = cardIn(input);
  return game.messages.get(typeof uuid === "string" ? uuid.replace("ChatMessage.", "") : id);
}

/** Whether a request has been carried out already, by a GM who left before they could say so. */
function onCard(request: Request): boolean {
  return Boolean(cardOf(messageOf(request))?.record.some(({ id }) => id === request.id));
}

function onActors({ id, parts }: Commit): boolean {
  return parts.some(({ actor }) => holderOf(actorOf(actor))?.commits.includes(id));
}

async function draftOf(
  { id, name, input: raw, outlook }: Request,
  sender: User.Stored,
  tape: DiceTape,
): Promise<Draft> {
  const procedure = procedures.get(name) ?? refuse("Request.malformed");
  // The sender picks the id, and a report is stored under it.
  if (game.messages.has(id)) refuse("Request.malformed");
  const input = procedure.read(raw, sender);
  const draft = new Draft(id, sender, tape);
  if (outlook) draft.outlook = readOutlook(outlook, sender);
  const card = cardIn(input);
  if (card instanceof CardModel) draft.open(card);
  const { turn } = shape({ turn: orNull(text) })(raw, sender);
  if (turn && sender.isGM) draft.data.turn = turn;
  await procedure.run(input, draft);
  await draft.letFall();
  return draft;
}

/** With no GM, one player writes to a creature that several own, or one's change would be written over another's. */
function keeperOf(uuid: string): User.Stored | undefined {
  const actor = actorOf(uuid);
  const owners = game.users.filter((user) => user.active && owns(user, actor));
  return owners.find(({ character }) => character === actor) ?? owners.toSorted((a, b) => (a.id < b.id ? -1 : 1))[0];
}

function isWritable({ card }: Draft, { parts, rewrites = [] }: Commit): boolean {
  if (game.user.isGM) return true;
  if (game.users.activeGM) return false;
  // What a GM left halfway must be finished first, or both commits would start from the same numbers.
  const unsettled = unfinishedCommits().flatMap((commit) => commit.parts.map(({ actor }) => actor));
  const ownsAll = parts.every(
    ({ actor, changes }) =>
      keeperOf(actor) === game.user &&
      !unsettled.includes(actor) &&
      changes.every(({ kind }) => kind !== "band" && kind !== "time"),
  );
  return (
    ownsAll && (!card || card.parent.isAuthor) && rewrites.every(({ message }) => game.messages.get(message)?.isAuthor)
  );
}

/** Those that a card is for watch its dice, but only the GMs those of a hidden NPC. */
function thrownIn({ data: { cast }, audience }: Draft, { roll, about }: DiceTape["rolls"][number]): Thrown {
  const member = cast.find(({ uuid }) => uuid === about) ?? cast[0];
  const veiled = member && needsVeil({ ...member, hidden: isHiddenNow(member) }, "public");
  return { roll, speaker: speakerOf(member), audience: veiled ? audienceOf("blind") : audience };
}

/** The request that set it off is done, whatever becomes of this. A card that is left unplayed has a button to roll it. */
async function playSequel(card: string): Promise<void> {
  const request = { id: foundry.utils.randomID(), name: "attack", input: { card }, outlook: null };
  await carryOut(request, game.user).catch((error: unknown) => error instanceof Refusal || unlessNotMine(error));
}

/** Works a request out and stores it, or throws `NotMine`. */
export function carryOut(request: Request, sender: User.Stored): Promise<void> {
  const tape = new DiceTape();
  let sequels: string[] = [];
  /** Gives back the draft, unstored, when its dice are to be shown first. */
  const attempt = (diceShown: boolean) =>
    exclusively(async () => {
      await readyToWrite();
      if (onCard(request)) return null;
      const draft = await draftOf(request, sender, tape);
      const commit = draft.finish();
      if (!isWritable(draft, commit) || hasLateWrites()) throw new NotMine();
      if (!diceShown && tape.rolls.length > 0) return draft;
      const idle = commit.parts.length === 0 && !draft.report && Object.keys(draft.patch).length === 0;
      if (!idle && !onActors(commit)) await store(draft, commit);
      sequels = await postSequels(draft);
      return null;
    });
  const play = async () => {
    const rehearsed = await attempt(!has3dDice());
    if (rehearsed) {
      await showDice(
        tape.rolls.map((taped) => thrownIn(rehearsed, taped)),
        sender,
      );
      tape.rewind();
      await attempt(true);
    }
    for (const card of sequels) await playSequel(card);
  };

  const message = messageOf(request);
  if (!message) return play();
  const cardQueue = cardQueues.get(message) ?? new foundry.utils.Semaphore(1);
  cardQueues.set(message, cardQueue);
  return cardQueue.add(play);
}
