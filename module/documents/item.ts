import { promptCheck, type CheckOptions } from "../apps/dialogs/check.ts";
import { SkillModel } from "../data/items/models.ts";
import { notify } from "../foundry/i18n.ts";

const DEFAULT_ICONS: Record<string, string> = {
  weapon: "systems/escala/icons/broadsword.svg",
  power: "systems/escala/icons/magic-swirl.svg",
  skill: "systems/escala/icons/skills.svg",
  trait: "systems/escala/icons/aura.svg",
  gear: "systems/escala/icons/swap-bag.svg",
};

export class EscalaItem<out Type extends Item.SubType = Item.SubType> extends Item<Type> {
  static override getDefaultArtwork(data: Item.CreateData): Item.GetDefaultArtworkReturn {
    const img = DEFAULT_ICONS[data.type ?? ""];
    return img ? { img } : super.getDefaultArtwork(data);
  }

  /** Does what the item is for: a skill's check, a weapon's attack, a power's or consumable's use. */
  async use(options?: CheckOptions): Promise<unknown> {
    const { actor, system } = this;
    if (!actor) return notify("warn", "Use.noActor", { name: this.name });
    if (system instanceof SkillModel) return promptCheck(actor, system, options);
  }
}
