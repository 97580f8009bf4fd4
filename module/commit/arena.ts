/** Moves tokens and bands for the engine's pushes and falls, as changes of a draft. */
import type { CardModel } from "../data/cards/card.ts";
import type { Change, DocumentChange } from "../data/cards/record.ts";
import { boardOf } from "../data/combat.ts";
import { pushOn, type Arena, type Shove } from "../fight/falls.ts";
import type { Fighter } from "../fight/fighter.ts";
import { actorOf, combatantOf } from "../foundry/lookup.ts";
import { elevationInMetres } from "../foundry/measure.ts";
import { mapActs } from "../foundry/settings.ts";
import { metresPerUnit } from "../foundry/units.ts";
import type { Outlook } from "../foundry/whereabouts.ts";
import { exact } from "../rules/arithmetic.ts";
import { pairKey } from "../rules/bands.ts";
import type { Ruleset } from "../rules/rulesets.ts";
import { clearanceOf, cornerAt, placing, surroundingsOf, tokenOnMap } from "../table/placing.ts";

type Creature = Actor.Implementation;
type Move = Extract<DocumentChange, { kind: "position" | "elevation" | "level" | "band" }>;

const isMove = (change: Change): change is Move => ["position", "elevation", "level", "band"].includes(change.kind);

interface Ledger {
  readonly outlook: Outlook;
  readonly play: { ruleset: Ruleset };
  change(actor: Creature, change: DocumentChange): void;
}

export class TableArena implements Arena {
  readonly #moved = new Set<string>();

  /** `replayed` is a card that is being played again. It moves whom it moved before, wherever they all stand by now. */
  constructor(
    private readonly draft: Ledger,
    private readonly replayed: CardModel | null,
  ) {}

  #make(actor: Creature, changes: DocumentChange[]): void {
    if (changes.length > 0) this.#moved.add(actor.uuid);
    for (const change of changes) this.draft.change(actor, change);
  }

  #again(actor: Creature): Shove | null {
    const parts = this.replayed?.played.flatMap((commit) => (commit.prelude ? [] : commit.parts)) ?? [];
    const moves = parts.flatMap((part) => (part.actor === actor.uuid ? part.changes.filter(isMove) : []));
    if (moves.length === 0) return null;
    this.#make(actor, structuredClone(moves));
    if (moves.some(({ kind }) => kind === "band")) return "band";
    const { from = 0, to = 0 } = moves.find((move) => move.kind === "elevation") ?? {};
    const drop = exact(Math.max(0, from - to) * metresPerUnit(tokenOnMap(actor, this.draft.outlook)?.parent));
    return { metres: moves.find((move) => move.kind === "position")?.metres ?? 0, drop, stoppedBy: null };
  }

  #pushOnBoard(pusher: Creature, target: Creature): "band" | null {
    const own = combatantOf(pusher, this.draft.outlook);
    const other = own?.parent?.combatants.find(({ actor }) => actor === target);
    const board = boardOf(own?.parent);
    if (!board?.parent.id || !own?.id || !other?.id || board.band(own.id, other.id) !== 0) return null;
    this.#make(target, [{ kind: "band", combat: board.parent.id, pair: pairKey(own.id, other.id), from: 0, to: 1 }]);
    return "band";
  }

  push(by: Fighter, on: Fighter): Shove | null {
    const [pusher, target] = [actorOf(by.id), actorOf(on.id)];
    if (!pusher || !target || pusher === target || !mapActs()) return null;
    const again = this.#again(target);
    if (again) return again;
    const [from, token] = [tokenOnMap(pusher, this.draft.outlook), tokenOnMap(target, this.draft.outlook)];
    if (!from || !token) return this.#pushOnBoard(pusher, target);
    const around = surroundingsOf(token, undefined, [from]);
    const pushed = around && pushOn(this.draft.play.ruleset, around.field, by, on);
    if (around && pushed?.metres)
      this.#make(target, placing(token, pushed.place.elevation, cornerAt(around.ground, pushed.place), pushed.metres));
    return pushed;
  }

  land(id: string): number {
    const actor = actorOf(id);
    const token = actor && mapActs() && !this.#moved.has(id) ? tokenOnMap(actor, this.draft.outlook) : null;
    if (!actor || !token) return 0;
    const again = this.#again(actor);
    if (again) return again === "band" ? 0 : again.drop;
    const metres = Math.max(0, clearanceOf(token));
    this.#make(actor, placing(token, exact(elevationInMetres(token) - metres)));
    return metres;
  }
}
