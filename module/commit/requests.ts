import { hasText, notify, type TextData } from "../foundry/i18n.ts";
import { SYSTEM_ID } from "../foundry/system.ts";
import { ownOutlook } from "../foundry/whereabouts.ts";
import { watchCrowds } from "./batch.ts";
import { onSignal } from "./channel.ts";
import { cardIn, carryOut, exclusively, registerProcedure, type Procedure, type Request } from "./committer.ts";
import { becomeCommitter, reportFailure, serveRequests, waitingRequests, watchCommits } from "./inbox.ts";
import { openLease } from "./lease.ts";
import { shape, type Readers } from "./readers.ts";
import { explainTakeovers, watchHolder } from "./stall-notices.ts";
import { finishCommits } from "./store.ts";
import { NotMine } from "./write.ts";

/** `waiting` means that no GM is connected: the request is kept, and carried out when one joins. */
export type Result = "done" | "refused" | "waiting";

interface Definition<Input> {
  run: Procedure<Input>["run"];
  /** With no GM connected, the sender's own client may carry it out, if it changes only what they own. */
  alone?: boolean | ((input: Input) => boolean);
  /** It answers no question of its card, so the same request counts each time. */
  repeatable?: boolean;
}

/** This client's requests that have had no answer yet. */
const sent = new Map<string, (result: Result) => void>();
/** A card's question has one answer, so the same request about it is sent once. Any other counts each time. */
const inFlight = new Map<string, Promise<Result>>();

function answer(id: string, result: Result): void {
  sent.get(id)?.(result);
  sent.delete(id);
}

function onRefused(id: string, key: string, data: TextData): void {
  const mine = sent.has(id) || waitingRequests(game.user).some(([waiting]) => waiting === id);
  if (mine && hasText(key)) notify("warn", key, data);
  answer(id, "refused");
}

/** Documents and their models travel as UUIDs. */
function encode(value: unknown): unknown {
  const source = value instanceof foundry.abstract.TypeDataModel ? value.parent : value;
  if (source instanceof foundry.abstract.Document) return source.uuid;
  if (Array.isArray(value)) return value.map(encode);
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, encode(field)]));
}

/** True if this client dealt with the request itself. */
async function tryHere(request: Request, alone: boolean): Promise<boolean> {
  if (!(await becomeCommitter()) && !(alone && !game.users.activeGM)) return false;
  try {
    await carryOut(request, game.user);
    answer(request.id, "done");
  } catch (error) {
    if (error instanceof NotMine) return false;
    reportFailure(request.id, error);
  }
  return true;
}

async function leaveForGM({ id, name, outlook }: Request, input: string, once: boolean): Promise<void> {
  const repeated =
    once &&
    !game.users.activeGM &&
    waitingRequests(game.user).some(([, other]) => other?.name === name && other.input === input);
  const update = { flags: { [SYSTEM_ID]: { requests: { [id]: { name, input, outlook, at: Date.now() } } } } };
  if (!repeated && !(await game.user.update(update))) return onRefused(id, "Request.vetoed", {});
  left.add(id);
  checkAnswers();
  watchHolder(() => left.size > 0);
}

/** Those of `sent` that are in the user's flag, or have been. */
const left = new Set<string>();

function checkAnswers(): void {
  const waiting = new Set(waitingRequests(game.user).map(([id]) => id));
  const noGM = !game.users.activeGM;
  if (noGM && left.size > 0) notify("info", "Request.noGM");
  for (const id of left) {
    if (waiting.has(id) && !noGM) continue;
    left.delete(id);
    answer(id, noGM ? "waiting" : "done");
  }
}

async function send(name: string, input: string, alone: boolean, once: boolean): Promise<Result> {
  const request = { id: foundry.utils.randomID(), name, input: JSON.parse(input), outlook: ownOutlook() };
  const result = new Promise<Result>((resolve) => sent.set(request.id, resolve));
  if (!(await tryHere(request, alone))) await leaveForGM(request, input, once);
  return result;
}

/**
 * Declares a way to change the game, and gives the function that asks for it. `run` is called on the one client that
 * commits, with an input that its readers have checked. An input field named `card` is the card that it goes on.
 * Any input may have a `turn`, which makes its card part of a suggested turn.
 */
export function procedure<Input>(
  name: string,
  readers: Readers<Input>,
  { run, alone = false, repeatable = false }: Definition<NoInfer<Input>>,
): (input: Input & { turn?: string }) => Promise<Result> {
  registerProcedure(name, { read: shape(readers), run });
  return (input) => {
    const encoded = JSON.stringify(encode(input));
    const once = Boolean(cardIn(input)) && !repeatable;
    const ask = () => send(name, encoded, typeof alone === "function" ? alone(input) : alone, once);
    if (!once) return ask();
    const key = `${name} ${encoded}`;
    const result = inFlight.get(key) ?? ask().finally(() => inFlight.delete(key));
    inFlight.set(key, result);
    return result;
  };
}

export function startCommitter(): void {
  openLease();
  onSignal((message) => message.type === "refused" && onRefused(message.request, message.key, message.data));
  Hooks.on("escala.refused", onRefused);
  const onUsers = () => {
    checkAnswers();
    void serveRequests();
  };
  Hooks.on("updateUser", (_user, changed) => {
    if (!foundry.utils.hasProperty(changed, `flags.${SYSTEM_ID}.finished`)) onUsers();
  });
  Hooks.on("userConnected", onUsers);
  explainTakeovers(() => left.size > 0);
  watchCrowds();
  watchCommits();
  if (!game.users.activeGM) void exclusively(finishCommits);
  void serveRequests();
}
