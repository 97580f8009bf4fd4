import { douse } from "../actions/remedies.ts";
import { isCommitted } from "../commit/stamp.ts";
import { sinceNow } from "../data/clock.ts";
import { conditionIn, effectFlags } from "../data/conditions.ts";
import { isCreature } from "../data/creature.ts";
import { prepareValues } from "../data/effect-values.ts";
import { isPhysical } from "../data/items/models.ts";
import { adoptExample, prepareCondition } from "../data/own-conditions.ts";
import { startedAt } from "../data/stopwatch.ts";
import { troveOf } from "../data/trove.ts";
import { adoptChangedDuration, adoptDuration, keepTime } from "./effect-duration.ts";
import { refusesImmune } from "./immune-status.ts";

export class EscalaEffect<out Type extends ActiveEffect.SubType = ActiveEffect.SubType> extends ActiveEffect<Type> {
  override prepareBaseData(): void {
    // First, so that Foundry prepares the changes that it adds with the rest.
    prepareCondition(this);
    super.prepareBaseData();
    prepareValues(this);
  }

  /** Only what is equipped and whole gives its effects, and never to a trove. */
  override get isSuppressed(): boolean {
    const holder = this.parent instanceof Item ? this.parent.system : null;
    return super.isSuppressed || (isPhysical(holder) && (!holder.inUse || troveOf(holder.parent.actor) !== null));
  }

  /** Only a temporary effect has an icon on the token, and Foundry knows nothing of our count. */
  override get isTemporary(): boolean {
    const { rounds, until, delivered = false } = effectFlags(this);
    return super.isTemporary || (this.parent instanceof Actor && (delivered || typeof (rounds ?? until) === "number"));
  }

  protected override async _preCreate(...parameters: Parameters<ActiveEffect["_preCreate"]>): Promise<boolean | void> {
    if ((await super._preCreate(...parameters)) === false) return false;
    adoptExample(this);
    adoptDuration(this);
    // An undo may bring back a condition from before the immunity.
    if (!isCommitted(parameters[1]) && refusesImmune(this)) return false;
    // In a compendium no time passes.
    if (this.parent instanceof Actor && !this.parent.pack)
      this.updateSource(foundry.utils.mergeObject(sinceNow(this.parent), startedAt()));
  }

  /** An effect that is switched on again, or given more time, counts its rounds from now. */
  protected override async _preUpdate(...parameters: Parameters<ActiveEffect["_preUpdate"]>): Promise<boolean | void> {
    if ((await super._preUpdate(...parameters)) === false) return false;
    const [changed] = parameters;
    adoptChangedDuration(this, changed);
    if (!(this.parent instanceof Actor)) return;
    keepTime(this, changed);
    const renewed = (changed.flags?.escala?.rounds ?? 0) > (conditionIn(this).rounds ?? 0);
    if (renewed || (this.disabled && changed.disabled === false))
      foundry.utils.mergeObject(changed, sinceNow(this.parent));
  }

  protected override _onCreate(...parameters: Parameters<ActiveEffect["_onCreate"]>): void {
    super._onCreate(...parameters);
    const actor = this.parent instanceof Actor ? this.parent : null;
    if (parameters[2] !== game.user.id || !isCreature(actor) || actor.pack) return;
    if (actor.statuses.has("wet") && actor.statuses.has("onFire")) void douse({ actor });
  }
}
