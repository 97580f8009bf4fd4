import type { Data } from "../../shared/objects.ts";
import { CONFIG } from "../config.ts";
import { CONST } from "../const.ts";
import { type DataSchema, NumberField, StringField } from "../data/fields.ts";
import { Roll } from "../dice/roll.ts";
import { game } from "../game.ts";
import type { Actor } from "./actor.ts";
import { ClientDocument } from "./client-document.ts";
import type { Combat } from "./combat.ts";
import { flag, image, reference, tracked, typed, unused } from "./schema.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

export class Combatant extends ClientDocument {
  static override documentName = "Combatant";

  declare readonly parent: Combat;
  declare actorId: string | null;
  declare tokenId: string | null;
  declare sceneId: string | null;
  declare img: string | null;
  declare initiative: number | null;
  declare hidden: boolean;
  declare defeated: boolean;
  /** Set only by a system: the preview tracks no resource of its own. */
  declare resource: unknown;

  static override defineSchema(): DataSchema {
    return {
      ...tracked(),
      ...typed("Combatant", "base"),
      ...unused("group"),
      actorId: reference("Actor"),
      tokenId: reference("Token"),
      sceneId: reference("Scene"),
      name: new StringField(),
      img: image(),
      initiative: new NumberField({ required: true }),
      hidden: flag(),
      defeated: flag(),
    };
  }

  /** When others leave, the turn stays with whoever has it, or passes to the next who remains. */
  static override async _preDeleteOperation(leaving: ClientDocument[], operation: Data): Promise<void> {
    const { turn, turns } = operation.parent as Combat;
    if (turn === null) return;
    const earlier = turns.slice(0, turn).filter((combatant) => !leaving.includes(combatant));
    operation.combatTurn = earlier.length < turns.length - leaving.length ? earlier.length : 0;
  }

  get combat(): Combat {
    return this.parent;
  }

  get token(): TokenDocument | null {
    const scene = this.sceneId ? game.scenes.get(this.sceneId) : this.parent.scene;
    return scene?.tokens.get(this.tokenId) ?? null;
  }

  get actor(): Actor | null {
    return this.token ? this.token.actor : (game.actors.get(this.actorId) ?? null);
  }

  get players(): User[] {
    return game.users.players.filter((user) => this.testUserPermission(user, "OWNER"));
  }

  get isNPC(): boolean {
    return !this.actor || !this.hasPlayerOwner;
  }

  get isDefeated(): boolean {
    return this.defeated || Boolean(this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED));
  }

  override get visible(): boolean {
    return this.isOwner || !this.hidden;
  }

  override getUserLevel(user: User = game.user): number {
    return this.actor?.getUserLevel(user) ?? CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE;
  }

  override prepareDerivedData(): void {
    this.name ||= this.token?.name ?? this.actor?.name ?? "?";
    this.img ||= this.token?.texture.src ?? this.actor?.img ?? CONST.DEFAULT_TOKEN;
  }

  _getInitiativeFormula(): string {
    return CONFIG.Combat.initiative.formula ?? game.system.initiative ?? "";
  }

  getInitiativeRoll(formula?: string | null): Roll {
    return Roll.create(formula || this._getInitiativeFormula(), this.actor?.getRollData());
  }

  async rollInitiative(formula?: string): Promise<this | undefined> {
    return this.update({ initiative: (await this.getInitiativeRoll(formula).evaluate()).total });
  }
}
