import { adjustPool, settleActor } from "../actions/pools.ts";
import type { AttackOptions } from "../apps/dialogs/attack.ts";
import type { CheckOptions } from "../apps/dialogs/check.ts";
import type { ClimbOptions } from "../apps/dialogs/climb.ts";
import type { FallOptions } from "../apps/dialogs/fall.ts";
import { promptAttack, promptCheck, promptClimb, promptRemedy } from "../apps/dialogs/open.ts";
import type { SleepOptions } from "../apps/dialogs/sleep.ts";
import { isCommitted } from "../commit/stamp.ts";
import { creature, isCreature } from "../data/creature.ts";
import { countingFrom, growthRules, keepCount } from "../data/growth.ts";
import { mendDocument, mendOnLoad } from "../data/mend-documents.ts";
import { remainderUpdate } from "../data/remainders.ts";
import { holderOf } from "../data/trove.ts";
import { vitalsOf } from "../data/vitals.ts";
import { enterCombat } from "../flows/initiative.ts";
import { onDemand } from "../foundry/on-demand.ts";
import { isOneOf, tableOf } from "../rules/arithmetic.ts";
import { MANOEUVRES, type Manoeuvre } from "../rules/attack.ts";
import { ATTRIBUTES, POOLS, type Attribute } from "../rules/attributes.ts";
import { same } from "../rules/changes.ts";
import { settle } from "../rules/harm.ts";
import type { Remediable } from "../rules/ticks.ts";
import { reportCreation } from "./mend-report.ts";
import { followActor, hasPlainToken, plainToken, tokenDefaults } from "./prototype-token.ts";

export class EscalaActor<out Type extends Actor.SubType = Actor.SubType> extends Actor<Type> {
  static override getDefaultArtwork(data?: Actor.CreateData): Actor.GetDefaultArtworkReturn {
    const [img, src] = ["systems/escala/icons/locked-chest.svg", "systems/escala/tokens/neutral/locked-chest.svg"];
    if (data?.type === "trove") return { img, texture: { src } };
    return { ...super.getDefaultArtwork(data), texture: { src: plainToken(data?.type) } };
  }

  /** Only a character that someone makes by hand is offered the builder, and never a macro's or an imported one. */
  static override async createDialog(
    ...parameters: Parameters<typeof Actor.createDialog>
  ): ReturnType<typeof Actor.createDialog> {
    // Read before any wait, or a slow sheet would let a later change of the setting reach back to this character.
    const { opensBuilder } = growthRules();
    const actor = await super.createDialog(...parameters);
    if (actor?.type === "character" && opensBuilder)
      void onDemand(import("../apps/builder/offer.ts")).then(({ offerToMaker }) => offerToMaker(actor));
    return actor;
  }

  /** Opens the check dialog for an attribute, or with `fast` rolls at once. */
  async rollAttribute(attribute: Attribute, options?: CheckOptions): Promise<ChatMessage.Implementation | undefined> {
    if (!isOneOf(ATTRIBUTES, attribute)) throw new RangeError(`The attributes are ${ATTRIBUTES.join(", ")}`);
    return promptCheck(this, attribute, options);
  }

  override rollInitiative(options?: Actor.RollInitiativeOptions): Promise<Combat.Implementation | null> {
    return enterCombat(this, options);
  }

  /** Spends an action or a move to end a condition: its own, or a patient's bleeding or fire. */
  remedy(condition: Remediable, patient: Actor.Implementation = this): Promise<void> {
    return promptRemedy(this, condition, patient);
  }

  /** An unarmed blow or a manoeuvre. Weapons and powers attack through their own `use()`. */
  async attack(
    kind: "unarmed" | Manoeuvre = "unarmed",
    options?: AttackOptions,
  ): Promise<ChatMessage.Implementation | undefined> {
    if (kind !== "unarmed" && !Object.hasOwn(MANOEUVRES, kind))
      throw new RangeError("The kinds are unarmed, push, grapple and trip");
    return promptAttack(this, kind, options);
  }

  /** Opens the dialog for going up or down a ledge. */
  async climb(options?: Pick<ClimbOptions, "rise">): Promise<void> {
    await promptClimb(this, { rise: options?.rise });
  }

  /** Opens the dialog for a fall, or with `fast` falls at once. */
  async fall(options?: FallOptions): Promise<void> {
    const { promptFall } = await onDemand(import("../apps/dialogs/fall.ts"));
    return promptFall(this, options);
  }

  /** Opens the dialog for lifting, carrying or throwing a weight, or an item's. */
  async lift(item?: Item.Implementation): Promise<ChatMessage.Implementation | undefined> {
    const { promptLift } = await onDemand(import("../apps/dialogs/load.ts"));
    return promptLift(this, item);
  }

  /** Opens the sleep dialog, which is a plain rest where the sleep rules are off. */
  async sleep(options?: SleepOptions): Promise<void> {
    const { promptSleep } = await onDemand(import("../apps/dialogs/sleep.ts"));
    return promptSleep(this, options);
  }

  async persist(options?: { fast?: boolean }): Promise<void> {
    const { promptPersistence } = await onDemand(import("../apps/dialogs/persistence.ts"));
    return promptPersistence(this, options);
  }

  /** A token's bars follow the same rules as the sheet's pool fields. */
  override async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    if (!isCreature(this) || !isOneOf(POOLS, attribute))
      return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    await adjustPool({ actor: this, pool: attribute, value: Math.round(value), relative: isDelta });
    return this;
  }

  override async importFromJSON(json: string): Promise<this> {
    const { importMended } = await onDemand(import("./import.ts"));
    await importMended(this, json, (mended) => super.importFromJSON(mended));
    return this;
  }

  protected override _initializeSource(
    data: Actor.CreateData | this,
    options?: foundry.abstract.Document.InitializeSourceOptions,
  ): Actor.Source {
    mendOnLoad(this, data, mendDocument);
    return super._initializeSource(data, options);
  }

  protected override async _preCreate(
    data: Actor.CreateData,
    options: Actor.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (!holderOf(this)) return;
    await reportCreation(this);
    const given = (path: string) => foundry.utils.hasProperty(data, path);
    const token = tokenDefaults(this.type);
    const fullPools = tableOf(
      POOLS.filter((key) => isCreature(this) && !given(`system.${key}.value`)),
      (key) => ({ value: creature(this)[key].max }),
    );
    const defaults: object = {
      system: { ...fullPools, ...(isCreature(this) && !given("system.growth.since") && countingFrom(this)) },
      prototypeToken: Object.fromEntries(Object.entries(token).filter(([key]) => !given(`prototypeToken.${key}`))),
    };
    this.updateSource(defaults);
    // Foundry passes the default token over when the data names a portrait, even the default one.
    if (!given("prototypeToken.texture.src") && this.prototypeToken.texture.src === CONST.DEFAULT_TOKEN) {
      const { texture } = EscalaActor.getDefaultArtwork({ name: this.name, type: this.type });
      this.updateSource({ prototypeToken: { texture } });
    }
    const src = plainToken(this.type, this.prototypeToken.disposition);
    if (hasPlainToken(this)) this.updateSource({ prototypeToken: { texture: { src } } });
  }

  /** A pool that a macro writes keeps its remainder, as one that a commit writes does. */
  protected override async _preUpdate(...parameters: Parameters<Actor<Type>["_preUpdate"]>): Promise<boolean | void> {
    if ((await super._preUpdate(...parameters)) === false) return false;
    const [changed] = parameters;
    if (isCreature(this)) keepCount(this, changed);
    followActor(this, changed);
    if (!isCreature(this) || isCommitted(parameters[1]) || foundry.utils.hasProperty(changed, "system.remainders"))
      return;
    for (const key of POOLS) {
      const value = foundry.utils.getProperty(changed, `system.${key}.value`);
      const model = creature(this);
      // A whole sheet sent again holds the stored value, which is no news.
      if (typeof value !== "number" || value === model._source[key].value) continue;
      foundry.utils.mergeObject(changed, { system: remainderUpdate(model, key, { value }) });
    }
  }

  protected override _onUpdate(
    changed: Actor.UpdateData,
    options: Actor.Database.OnUpdateOperation,
    userId: string,
  ): void {
    super._onUpdate(changed, options, userId);
    if (userId !== game.user.id || isCommitted(options) || !isCreature(this) || this.pack) return;
    if (!POOLS.some((key) => foundry.utils.hasProperty(changed, `system.${key}`))) return;
    const vitals = vitalsOf(this);
    if (!same(vitals, settle(vitals))) void settleActor({ actor: this });
  }
}
