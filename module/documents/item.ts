import type { AttackOptions } from "../apps/dialogs/attack.ts";
import type { CheckOptions } from "../apps/dialogs/check.ts";
import { promptAttack, promptCheck, promptUse } from "../apps/dialogs/open.ts";
import { creature, isCreature } from "../data/creature.ts";
import { ConditionModel } from "../data/items/condition.ts";
import { GearModel, PowerModel, SkillModel, WeaponModel } from "../data/items/models.ts";
import { mendDocument, mendOnLoad } from "../data/mend-documents.ts";
import { afflictionOf } from "../data/own-conditions.ts";
import { notify } from "../foundry/i18n.ts";
import { onDemand } from "../foundry/on-demand.ts";
import { isAttack } from "../table/means.ts";
import { reportCreation } from "./mend-report.ts";

const DEFAULT_ICONS: Record<string, string> = {
  weapon: "systems/escala/icons/broadsword.svg",
  power: "systems/escala/icons/magic-swirl.svg",
  skill: "systems/escala/icons/skills.svg",
  trait: "systems/escala/icons/aura.svg",
  gear: "systems/escala/icons/swap-bag.svg",
  condition: "systems/escala/icons/aura.svg",
};

/** An item made from nothing is built for its wielder, and does no harm until it is told to. */
function blankItem({ type, actor }: Item.Implementation): object {
  if (type === "weapon" && isCreature(actor)) return { system: { size: creature(actor)._source.size } };
  return type === "power" ? { system: { use: "effect" } } : {};
}

/** Items and immunities name a condition by its identifier, so a new one or a duplicate gets its own. */
function needsIdentifier({ system, pack }: Item.Implementation): boolean {
  if (!(system instanceof ConditionModel)) return false;
  return !system.identifier || (!pack && game.items.some((other) => afflictionOf(other)?.key === system.key));
}

export class EscalaItem<out Type extends Item.SubType = Item.SubType> extends Item<Type> {
  static override getDefaultArtwork(data?: Item.CreateData): Item.GetDefaultArtworkReturn {
    const img = DEFAULT_ICONS[data?.type ?? ""];
    return img ? { img } : super.getDefaultArtwork(data);
  }

  override async importFromJSON(json: string): Promise<this> {
    const { importMended } = await onDemand(import("./import.ts"));
    await importMended(this, json, (mended) => super.importFromJSON(mended));
    return this;
  }

  protected override _initializeSource(
    data: Item.CreateData | this,
    options?: foundry.abstract.Document.InitializeSourceOptions,
  ): Item.Source {
    mendOnLoad(this, data, mendDocument);
    return super._initializeSource(data, options);
  }

  protected override async _preCreate(...parameters: Parameters<Item<Type>["_preCreate"]>): Promise<boolean | void> {
    if ((await super._preCreate(...parameters)) === false) return false;
    if (this.system instanceof ConditionModel && this.parent) {
      notify("warn", "Own.notCarried", { name: this.name });
      return false;
    }
    await reportCreation(this);
    const [data] = parameters;
    if (foundry.utils.isEmpty(data.system)) this.updateSource(blankItem(this));
    if (needsIdentifier(this)) this.updateSource({ system: { identifier: foundry.utils.randomID() } });
  }

  /** Does what the item is for: a skill's check, a weapon's attack, a power's or consumable's use. */
  async use(options?: CheckOptions & AttackOptions): Promise<unknown> {
    const { actor, system } = this;
    if (!isCreature(actor)) return notify("warn", "Use.noActor", { name: this.name });
    if (system instanceof SkillModel) return promptCheck(actor, system, options);
    if (system instanceof WeaponModel) return promptAttack(actor, system, options);
    const usable = system instanceof PowerModel || (system instanceof GearModel && system.use !== "none");
    if (!usable) return notify("info", "Use.nothingToDo", { name: this.name });
    return isAttack(system) ? promptAttack(actor, system, options) : promptUse(actor, system, options);
  }
}
