import { isPhysical } from "../data/items/models.ts";

export class EscalaEffect<out Type extends ActiveEffect.SubType = ActiveEffect.SubType> extends ActiveEffect<Type> {
  /** Only what is equipped and whole gives its effects. */
  override get isSuppressed(): boolean {
    const holder = this.parent instanceof Item ? this.parent.system : null;
    return super.isSuppressed || (isPhysical(holder) && !holder.inUse);
  }
}
