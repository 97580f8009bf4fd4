import { boardOf } from "../data/combat.ts";
import { conditionsOf } from "../data/conditions.ts";
import { isCreature } from "../data/creature.ts";
import { rollInitiatives } from "../flows/initiative.ts";
import { notify } from "../foundry/i18n.ts";
import { chosenVisibility } from "../foundry/visibility.ts";
import { isDefeated } from "../rules/conditions.ts";
import { compareInitiative } from "../rules/turn.ts";
import { contenderOf } from "./combatant.ts";

/** A player's creature keeps its turn when it is down: it may have a choice to make. */
function sitsOut({ actor, isNPC, isDefeated: marked }: Combatant.Implementation): boolean {
  return isNPC && isCreature(actor) && actor.type === "npc" && (marked || isDefeated(conditionsOf(actor)));
}

function firstToAct({ turns, settings }: Combat.Implementation, from: number): number {
  return turns.findIndex((next, turn) => turn >= from && !sitsOut(next) && !(settings.skipDefeated && next.isDefeated));
}

/** Moves a turn that is about to begin past the monsters that are down. Going back still reaches them. */
export function passOverTheDown(
  combat: Combat.Implementation,
  changes: { turn: number | null },
  { direction }: { direction: number } = { direction: 1 },
): void {
  if (direction > 0 && changes.turn !== null) changes.turn = Math.max(changes.turn, firstToAct(combat, changes.turn));
}

export class EscalaCombat<out Type extends Combat.SubType = Combat.SubType> extends Combat<Type> {
  /** A turn passed while a combatant is being removed can be stored past the last one, which only a reload would mend. */
  override prepareDerivedData(): void {
    super.prepareDerivedData();
    if (this.turn) this.turn = Math.max(0, Math.min(this.turn, this.combatants.size - 1));
  }

  protected override async _preCreate(...parameters: Parameters<Combat["_preCreate"]>): Promise<boolean | void> {
    if ((await super._preCreate(...parameters)) === false) return false;
    const rules: object = { system: { alliesNear: true } };
    if (boardOf(this) && this.combatants.size === 0) this.updateSource(rules);
  }

  protected override _sortCombatants(a: Combatant.Implementation, b: Combatant.Implementation): number {
    return compareInitiative(contenderOf(a), contenderOf(b));
  }

  /** Initiative is a check, on a check's card. A macro that brings its own formula gets Foundry's plain roll. */
  override async rollInitiative(ids: string | string[], options: Combat.InitiativeOptions = {}): Promise<this> {
    if (options.formula) return super.rollInitiative(ids, options);
    const combatants = [ids].flat().flatMap((id) => this.combatants.get(id) ?? []);
    const modes: object & { rollMode?: unknown; messageMode?: unknown } = { ...options.messageOptions, ...options };
    const visibility = chosenVisibility(modes.messageMode ?? modes.rollMode);
    const updates = await rollInitiatives(
      combatants.filter(({ isOwner }) => isOwner),
      visibility,
    );
    if (updates.length === 0) return this;

    const acting = this.started && options.updateTurn !== false && this.combatant;
    const quietly: object = { turnEvents: false };
    await this.updateEmbeddedDocuments("Combatant", updates, { ...quietly });
    if (acting && acting !== this.combatant) {
      const update: object = { turn: this.turns.indexOf(acting) };
      await this.update(update, { ...quietly });
    }
    return this;
  }

  /** Ends the round when only monsters that are down remain in it; `passOverTheDown` does the rest. */
  override async nextTurn(): Promise<this> {
    return this.started && firstToAct(this, (this.turn ?? -1) + 1) < 0 ? this.nextRound() : super.nextTurn();
  }

  override async endCombat(): Promise<this> {
    if (game.user.isGM) return super.endCombat();
    notify("warn", "Tracker.gmEnds");
    return this;
  }
}
