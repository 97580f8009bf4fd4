import { creature, isCreature } from "../data/creature.ts";
import { troveOf } from "../data/trove.ts";
import { BACKSTAGE_ID } from "../foundry/backstage.ts";
import { notify } from "../foundry/i18n.ts";
import { SYSTEM_ID } from "../foundry/system.ts";
import { LIMITS } from "../rules/limits.ts";
import type { Contender } from "../rules/turn.ts";
import { initiativeFormula } from "../table/initiative.ts";

function tieBreaks({ actor, name }: Combatant.Implementation): Pick<Contender, "score" | "player" | "name"> {
  const score = isCreature(actor) ? creature(actor).scoreFor("initiative") : 0;
  return { score, player: actor?.type === "character", name: name ?? "" };
}

/** Tie-breaks are stored with the initiative. Read live, an effect would reorder only the clients that sort again. */
export function contenderOf(combatant: Combatant.Implementation): Contender {
  const { score, player = false, name } = combatant.flags[SYSTEM_ID] ?? {};
  const { id, initiative } = combatant;
  return {
    id: id ?? "",
    initiative: initiative ?? null,
    ...(score === undefined ? tieBreaks(combatant) : { score, player, name }),
  };
}

export class EscalaCombatant<out Type extends Combatant.SubType = Combatant.SubType> extends Combatant<Type> {
  /** Foundry gives a combatant that has lost its token the actor of the directory, which a copy must never stand for. */
  override get actor(): Actor.Implementation | null {
    const actor = super.actor;
    if (!actor || !this.tokenId || this.token) return actor;
    const copy = this.flags[SYSTEM_ID]?.copy ?? (this.sceneId === BACKSTAGE_ID || !actor.prototypeToken.actorLink);
    return copy ? null : actor;
  }

  protected override _getInitiativeFormula(): string {
    return initiativeFormula(this);
  }

  protected static override async _preCreateOperation(
    ...parameters: Parameters<(typeof Combatant)["_preCreateOperation"]>
  ): Promise<boolean | void> {
    const [joining, { parent }] = parameters;
    if ((parent?.combatants.size ?? 0) + joining.length <= LIMITS.combatants)
      return super._preCreateOperation(...parameters);
    notify("warn", "Tracker.full", { limit: LIMITS.combatants });
    return false;
  }

  protected override async _preCreate(...parameters: Parameters<Combatant["_preCreate"]>): Promise<boolean | void> {
    if ((await super._preCreate(...parameters)) === false) return false;
    if (troveOf(this.actor)) {
      notify("info", "Goods.noFighter", { name: this.name ?? "" });
      return false;
    }
    const missed = Math.max(0, (this.parent?.round ?? 0) - 1);
    const stamp: object = {
      flags: { [SYSTEM_ID]: { missed, copy: this.token?.actorLink === false, ...tieBreaks(this) } },
    };
    this.updateSource(stamp);
  }

  protected override async _preUpdate(...parameters: Parameters<Combatant["_preUpdate"]>): Promise<boolean | void> {
    if ((await super._preUpdate(...parameters)) === false) return false;
    const [changed] = parameters;
    if ("initiative" in changed) foundry.utils.mergeObject(changed, { flags: { [SYSTEM_ID]: tieBreaks(this) } });
  }
}
