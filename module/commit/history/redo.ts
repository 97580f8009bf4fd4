/** Puts other deeds in the place of a card's own, at the time when those were done. */
import type { CardModel } from "../../data/cards/card.ts";
import { countIn, type Commit, type DocumentChange, type Part } from "../../data/cards/record.ts";
import type { Defeat } from "../../fight/defeat.ts";
import { refitted, withVitals, type Fighter } from "../../fight/fighter.ts";
import type { Ruleset } from "../../rules/rulesets.ts";
import type { Draft } from "../draft.ts";
import { nextStamp } from "../unfinished.ts";
import { enact } from "./enact.ts";
import { rewrite, thingChanges, type Plan, type Rewriting } from "./rewrite.ts";

/** A card's fields as they are to be, and the reactions to it that this leaves with no trigger. */
type Again = Record<string, unknown> & Pick<Plan, "provoked">;

/** Without what led up to the card, and the victors' choices that followed it. */
function ownCommits({ played, defeats }: CardModel): Commit[] {
  return played.filter(({ id, prelude }) => !prelude && !defeats.some(({ commits }) => commits?.includes(id)));
}

/** When its first blow landed, since later cards may rest on that; else when it last moved on. */
function timeOf(card: CardModel, own: Commit[]): number {
  const strikes = ({ parts }: Commit) => parts.some(({ events }) => events.some(({ kind }) => kind === "strike"));
  const commit = own.find(strikes) ?? own.at(-1);
  return commit ? commit.at || card.committedAt : nextStamp();
}

function withoutChange({ stock, effects }: Pick<Fighter, "stock" | "effects">, change: DocumentChange) {
  if (change.kind === "effect") {
    const others = effects.filter(({ id }) => id !== change.effect);
    return { stock, effects: change.from ? [...others, { id: change.effect, ...change.from }] : others };
  }
  if (change.kind === "possession" && change.from) {
    // What has been handed on since is there to be spent again, and counts for nothing else.
    const idle = { equipped: false, broken: false, natural: false, protection: 0, blockBonus: 0, copyOf: "" };
    const thing = { ...idle, id: change.item, name: change.from.name, quantity: countIn(change.from) ?? 0 };
    return { stock: [...stock.filter(({ id }) => id !== thing.id), thing], effects };
  }
  if (change.kind !== "quantity" && change.kind !== "broken") return { stock, effects };
  const earlier = stock.map((thing) => {
    if (thing.id !== change.item) return thing;
    return change.kind === "broken"
      ? { ...thing, broken: change.from }
      : { ...thing, quantity: thing.quantity + change.from - change.to };
  });
  return { stock: earlier, effects };
}

/** A fighter as it was just before the added commit of a rewriting. */
function asItWas(rules: Ruleset, fighter: Fighter, { entries, replayed, plan }: Rewriting): Fighter {
  const own = entries.filter(({ part }) => part.actor === fighter.id);
  const index = own.findIndex(({ commit }) => commit === plan.added?.commit.id);
  const since = own.filter(({ commit }, at) => at > index || plan.dropped.has(commit));
  const changes = since.flatMap(({ part }) => thingChanges([...part.lasting, ...part.changes]));
  const things = changes.reduceRight(withoutChange, fighter);
  const fitted =
    things.stock === fighter.stock && things.effects === fighter.effects ? fighter : refitted(rules, fighter, things);
  const entry = own[index];
  return withVitals(rules, fitted, (entry && replayed.get(entry)?.before) ?? fighter.vitals);
}

/**
 * `again` is given a draft of the card's cast as they were then, without what the card did, and returns the card's
 * fields as they are to be. `draft` becomes the correction that makes the present follow from that. With `only`, the
 * UUID of one whose part of the card is in commits of its own, the others' parts stand.
 */
export async function redo(
  draft: Draft,
  card: CardModel,
  again: (then: Draft) => Promise<Again>,
  only?: string,
): Promise<Rewriting> {
  const own = ownCommits(card).filter(({ parts }) => !only || parts.some(({ actor }) => actor === only));
  const parts = own.flatMap((commit) => commit.parts);
  const blank = card.cast
    .filter(({ uuid }) => !only || uuid === only)
    .map(({ uuid }): Part => {
      const moment = parts.find(({ actor }) => actor === uuid)?.moment;
      return { actor: uuid, after: "", lasting: [], changes: [], events: [], moment };
    });
  const commit = { id: `${draft.id}.`, at: timeOf(card, own), parts: blank };
  const plan = {
    dropped: new Map(own.map(({ id }) => [id, card])),
    vitalsOf: (actor: Actor.Implementation) => draft.vitals(actor),
  };
  const without = rewrite({ ...plan, added: { card, commit } });
  const then = draft.recast((fighter) => asItWas(card.ruleset, fighter, without));
  const { provoked, ...fields } = await again(then);
  await then.letFall();
  const made = then.finish().parts;
  // One that the card no longer touches keeps its blank part, by which its defeat is taken off the card.
  const untouched = blank.filter((part) => made.every(({ actor }) => actor !== part.actor));
  const rewriting = rewrite({
    ...plan,
    provoked,
    added: { card, commit: { ...commit, parts: [...made, ...untouched] } },
  });
  // A choice from before each had a commit of its own has gone with the blow, and is made again.
  const defeats = card.vouched.defeats.map((defeat): Defeat =>
    defeat.commits?.length ? defeat : { ...defeat, choice: "", tried: false },
  );
  enact(draft, rewriting, { ...card.vouched, cast: then.data.cast, notes: then.data.notes, defeats, ...fields });
  return rewriting;
}
