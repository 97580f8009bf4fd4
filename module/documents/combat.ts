import { rollInitiatives } from "../actions/initiative.ts";
import { notify } from "../foundry/i18n.ts";
import { chosenVisibility } from "../foundry/visibility.ts";
import { compareInitiative } from "../rules/turn.ts";
import { contenderOf } from "./combatant.ts";

export class EscalaCombat<out Type extends Combat.SubType = Combat.SubType> extends Combat<Type> {
  /** A turn passed while a combatant is being removed can be stored past the last one, which only a reload would mend. */
  override prepareDerivedData(): void {
    super.prepareDerivedData();
    if (this.turn) this.turn = Math.max(0, Math.min(this.turn, this.combatants.size - 1));
  }

  protected override _sortCombatants(a: Combatant.Implementation, b: Combatant.Implementation): number {
    return compareInitiative(contenderOf(a), contenderOf(b));
  }

  /** Initiative is a check, on a check's card. A macro that brings its own formula gets Foundry's plain roll. */
  override async rollInitiative(ids: string | string[], options: Combat.InitiativeOptions = {}): Promise<this> {
    if (options.formula) return super.rollInitiative(ids, options);
    const combatants = [ids].flat().flatMap((id) => this.combatants.get(id) ?? []);
    const modes: object & { rollMode?: unknown; messageMode?: unknown } = options.messageOptions ?? {};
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

  override async endCombat(): Promise<this> {
    if (game.user.isGM) return super.endCombat();
    notify("warn", "Tracker.gmEnds");
    return this;
  }
}
