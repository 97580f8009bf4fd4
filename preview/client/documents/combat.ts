import { asData, type Data } from "../../shared/objects.ts";
import type { EmbeddedCollection } from "../collections/embedded.ts";
import { CONFIG, getDocumentClass } from "../config.ts";
import * as fields from "../data/fields.ts";
import { game } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { isV14 } from "../strict.ts";
import { escapeHTML } from "../utils/misc.ts";
import { mergeObject } from "../utils/objects.ts";
import type { Actor } from "./actor.ts";
import type { ChatMessage } from "./chat-message.ts";
import { ClientDocument, type DescendantsAfter, type DescendantsBefore } from "./client-document.ts";
import type { Combatant } from "./combatant.ts";
import type { Operation } from "./requests.ts";
import type { Scene } from "./scene.ts";
import { flag, number, tracked, typed, unused } from "./schema.ts";
import type { TokenDocument } from "./token.ts";
import { runTurnEvents } from "./turn-events.ts";

export interface TurnState {
  round: number;
  turn: number | null;
  combatantId: string | null;
  tokenId: string | null;
}

interface InitiativeOptions {
  formula?: string | null;
  updateTurn?: boolean;
  /** Only on v14. */
  messageMode?: string;
  messageOptions?: Data;
}

export class Combat extends ClientDocument {
  static override documentName = "Combat";
  static CONFIG_SETTING = "combatTrackerConfig";

  declare scene: Scene | null;
  declare active: boolean;
  declare round: number;
  declare turn: number | null;
  declare combatants: EmbeddedCollection<Combatant>;
  declare turns: Combatant[];
  declare current: TurnState;
  declare previous: TurnState;

  static override defineSchema(): fields.DataSchema {
    return {
      ...tracked(),
      ...typed("Combat", "base"),
      ...unused("groups", ...(isV14() ? ["name"] : [])),
      scene: new fields.ForeignDocumentField("Scene"),
      combatants: new fields.EmbeddedCollectionField("Combatant"),
      active: flag(),
      round: number(0, { integer: true, min: 0 }),
      turn: number(null, { integer: true, min: 0 }),
      sort: new fields.IntegerSortField(),
    };
  }

  get combatant(): Combatant | undefined {
    return this.turn === null ? undefined : this.turns[this.turn];
  }

  get nextCombatant(): Combatant | undefined {
    return this.turns[((this.turn ?? -1) + 1) % this.turns.length];
  }

  get started(): boolean {
    return this.round > 0;
  }

  get isActive(): boolean {
    return this.active && (!this.scene || this.scene.isView);
  }

  get settings(): Data {
    return asData(game.settings.get("core", Combat.CONFIG_SETTING));
  }

  override get visible(): boolean {
    return true;
  }

  /** Like Foundry, it sorts again only when the combatants change. */
  override prepareDerivedData(): void {
    if (!this.turns?.length) this.setupTurns();
  }

  setupTurns(): Combatant[] {
    this.turns = this.combatants.contents.sort(this._sortCombatants);
    if (this.turn !== null) this.turn = Math.max(0, Math.min(this.turn, this.turns.length - 1));
    this.current ??= this._getCurrentState();
    this.previous ??= this.current;
    return this.turns;
  }

  /** It is called unbound. */
  _sortCombatants(this: void, a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }

  _getCurrentState(combatant = this.combatant): TurnState {
    return {
      round: this.round,
      turn: this.turn,
      combatantId: combatant?.id ?? null,
      tokenId: combatant?.tokenId ?? null,
    };
  }

  getCombatantsByToken(token: TokenDocument | string): Combatant[] {
    return this.combatants.filter(({ tokenId }) => tokenId === (typeof token === "string" ? token : token.id));
  }

  getCombatantsByActor(actor: Actor | string): Combatant[] {
    if (typeof actor !== "string" && actor.token) return this.getCombatantsByToken(actor.token);
    return this.combatants.filter(({ actorId }) => actorId === (typeof actor === "string" ? actor : actor.id));
  }

  async activate(options?: Operation): Promise<this> {
    await this.update({ active: true }, options);
    return this;
  }

  async startCombat(): Promise<this> {
    const changes = { round: 1, turn: 0 };
    Hooks.callAll("combatStart", this, changes);
    await this.update(changes);
    return this;
  }

  private async goTo(hook: string, round: number, turn: number | null, direction: number): Promise<this> {
    const changes = { round, turn };
    const delta = (Math.max(round, 1) - Math.max(this.round, 1)) * CONFIG.time.roundTime;
    const options = { direction, worldTime: { delta } };
    Hooks.callAll(hook, this, changes, options);
    await this.update(changes, options);
    return this;
  }

  private turnAfter(turn: number): number {
    return this.turns.findIndex((next, index) => index > turn && !(this.settings.skipDefeated && next.isDefeated));
  }

  async nextTurn(): Promise<this> {
    const turn = this.turnAfter(this.turn ?? -1);
    return this.started && turn >= 0 ? this.goTo("combatTurn", this.round, turn, 1) : this.nextRound();
  }

  async previousTurn(): Promise<this> {
    return this.turn ? this.goTo("combatTurn", this.round, this.turn - 1, -1) : this.previousRound();
  }

  async nextRound(): Promise<this> {
    return this.goTo("combatRound", this.round + 1, this.turns.length ? Math.max(this.turnAfter(-1), 0) : null, 1);
  }

  async previousRound(): Promise<this> {
    if (!this.started) return this;
    return this.goTo(
      "combatRound",
      this.round - 1,
      this.round > 1 && this.turns.length ? this.turns.length - 1 : null,
      -1,
    );
  }

  async endCombat(): Promise<this> {
    await this.deleteDialog();
    return this;
  }

  async rollInitiative(
    ids: string | string[],
    { formula, updateTurn = true, messageMode: chosen, messageOptions = {} }: InitiativeOptions = {},
  ) {
    const messages = getDocumentClass("ChatMessage") as typeof ChatMessage;
    const holder = this.combatant;
    const [updates, cards]: [Data[], Data[]] = [[], []];
    for (const combatant of [ids].flat().map((id) => this.combatants.get(id))) {
      if (!combatant?.isOwner) continue;
      const { id, actor, token, name, hidden } = combatant;
      const roll = await combatant.getInitiativeRoll(formula).evaluate();
      updates.push({ _id: id, initiative: roll.total });
      const { rollMode, messageMode, ...extra } = messageOptions;
      const card = {
        speaker: messages.getSpeaker({ actor, token, alias: name }),
        flavor: game.i18n.format("COMBAT.RollsInitiative", { name: escapeHTML(name) }),
        flags: { core: { initiativeRoll: true } },
      };
      const mode = isV14()
        ? { messageMode: chosen ?? messageMode ?? (hidden ? "gm" : undefined) }
        : { rollMode: rollMode ?? (hidden ? "gmroll" : undefined) };
      cards.push(asData(await roll.toMessage(mergeObject(card, extra), { ...mode, create: false })));
    }
    await this.updateEmbeddedDocuments("Combatant", updates, { turnEvents: false });
    if (updateTurn && holder) await this.update({ turn: this.turns.indexOf(holder) }, { turnEvents: false });
    await messages.createDocuments(cards);
    return this;
  }

  private unrolled(test: (combatant: Combatant) => boolean): string[] {
    return this.combatants.filter((c) => c.isOwner && c.initiative === null && test(c)).map(({ id }) => id);
  }

  async rollAll(options?: InitiativeOptions): Promise<this> {
    return this.rollInitiative(this.unrolled(Boolean), options);
  }

  async rollNPC(options?: InitiativeOptions): Promise<this> {
    return this.rollInitiative(
      this.unrolled(({ isNPC }) => isNPC),
      options,
    );
  }

  async setInitiative(id: string, initiative: number): Promise<void> {
    await this.combatants.get(id, { strict: true }).update({ initiative });
  }

  async resetAll(): Promise<this> {
    const updates = this.combatants.map(({ id }) => ({ _id: id, initiative: null }));
    await this.updateEmbeddedDocuments("Combatant", updates, { turnEvents: false });
    return this;
  }

  async clearMovementHistories(combatants: Iterable<Combatant> = this.combatants): Promise<void> {
    await Promise.all(Array.from(combatants).flatMap(({ token }) => token?.clearMovementHistory() ?? []));
  }

  async _onEnter(_combatant: Combatant): Promise<void> {}
  async _onExit(_combatant: Combatant): Promise<void> {}
  async _onStartTurn(_combatant: Combatant, _context: Data): Promise<void> {}
  async _onEndTurn(_combatant: Combatant, _context: Data): Promise<void> {}
  async _onStartRound(_context: Data): Promise<void> {}
  async _onEndRound(_context: Data): Promise<void> {}

  async _clearMovementHistoryOnStartTurn(_combatant: Combatant, _context: Data): Promise<void> {
    await this.clearMovementHistories();
  }

  /** The events run in every tab of the designated GM, and nowhere if there is none. */
  async _manageTurnEvents(): Promise<void> {
    const { previous, current } = this;
    if (!this.started) return;
    if (game.user.isActiveGM) await runTurnEvents(this, previous, current);
    Hooks.callAll("combatTurnChange", this, previous, current);
  }

  private noteState(options: Data): void {
    const [before, now] = [this.current, this._getCurrentState()];
    const moved = before.round !== now.round || before.combatantId !== now.combatantId;
    if (moved || before.turn !== now.turn) [this.previous, this.current] = [before, now];
    if (moved && options.turnEvents !== false) this._manageTurnEvents().catch(console.error);
  }

  override _onUpdate(changed: Data, options: Operation, userId: string): void {
    super._onUpdate(changed, options, userId);
    if ("combatants" in changed) this.setupTurns();
    this.noteState(options);
  }

  override _onDelete(options: Operation, userId: string): void {
    super._onDelete(options, userId);
    if (userId === game.userId) this.clearMovementHistories().catch(console.error);
  }

  override _preDeleteDescendantDocuments(...[, , , options]: DescendantsBefore): void {
    if (typeof options.combatTurn === "number") this._source.turn = options.combatTurn;
  }

  protected override descendantsChanged(action: string, args: DescendantsAfter): void {
    super.descendantsChanged(action, args);
    const [, , combatants, , options] = args;
    this.setupTurns();
    for (const combatant of game.user.isActiveGM && action !== "update" ? (combatants as Combatant[]) : []) {
      (action === "create" ? this._onEnter(combatant) : this._onExit(combatant)).catch(console.error);
    }
    this.noteState(options);
    if (options.render !== false) game.combats.render();
  }
}
