import { asData, type Data } from "../../shared/objects.ts";
import { CONST } from "../const.ts";
import * as fields from "../data/fields.ts";
import { Roll } from "../dice/roll.ts";
import { game } from "../game.ts";
import { host } from "../host.ts";
import { deprecated, isV14 } from "../strict.ts";
import type { Actor } from "./actor.ts";
import { ClientDocument } from "./client-document.ts";
import type { Operation } from "./requests.ts";
import type { Scene } from "./scene.ts";
import { flag, number, reference, tracked, typed, unused } from "./schema.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";
import { applyVisibility } from "./visibility.ts";

export interface Speaker {
  scene: string | null;
  actor: string | null;
  token: string | null;
  alias?: string;
}

interface SpeakerOptions {
  scene?: Scene | null;
  actor?: Actor | null;
  token?: TokenDocument | { document: TokenDocument } | null;
  alias?: string;
}

export class ChatMessage extends ClientDocument {
  static override documentName = "ChatMessage";

  declare author: User | null;
  declare style: number;
  declare timestamp: number;
  declare flavor: string;
  declare content: string;
  declare speaker: Speaker;
  declare whisper: string[];
  declare blind: boolean;
  declare rolls: Roll[];

  static override defineSchema(): fields.DataSchema {
    const speaker = { scene: reference("Scene"), actor: reference("Actor"), token: reference("Token") };
    return {
      ...tracked(),
      ...typed("ChatMessage", "base"),
      ...unused("title", "sound"),
      style: number(0, { choices: Object.values(CONST.CHAT_MESSAGE_STYLES) }),
      author: new fields.ForeignDocumentField("User", { nullable: false, initial: () => game.userId }),
      timestamp: number(Date.now),
      flavor: new fields.HTMLField(),
      content: new fields.HTMLField(),
      speaker: new fields.SchemaField({ ...speaker, alias: new fields.StringField() }),
      whisper: new fields.ArrayField(reference("User")),
      blind: flag(),
      rolls: new fields.ArrayField(new fields.JSONField({ validate: assertEvaluated })),
      emote: flag(),
    };
  }

  static applyRollMode(data: Data, mode: string): Data {
    return isV14() ? deprecated("ChatMessage.applyRollMode", "applyMode") : applyVisibility(data, mode);
  }

  /** Boot removes this on v13. */
  static applyMode(data: Data, mode?: string): Data {
    return applyVisibility(data, mode);
  }

  static getWhisperRecipients(name: string): User[] {
    const wanted = name.toLowerCase();
    if (wanted === "gm" || wanted === "dm") return game.users.filter((user) => user.isGM);
    if (wanted === "players") return game.users.players;
    return game.users.filter((user) => [user.name, user.character?.name].some((n) => n?.toLowerCase() === wanted));
  }

  static getSpeaker({ scene, actor, token, alias }: SpeakerOptions = {}): Speaker {
    const viewed = host.viewedScene();
    const ofActor = actor && (actor.token ?? actor.getDependentTokens({ scenes: viewed ?? [] })[0]);
    const given = token ?? (actor ? ofActor : host.controlledTokens()[0]);
    const speaking = given && "document" in given ? given.document : given;
    if (speaking) {
      const name = alias ?? (token || !actor || actor.isToken ? speaking.name : actor.name);
      return { scene: speaking.parent?.id ?? null, token: speaking.id, actor: speaking.actor?.id ?? null, alias: name };
    }
    const character = actor ?? game.user.character;
    const name = alias ?? character?.name ?? game.user.name;
    return { scene: (scene ?? viewed)?.id ?? null, token: null, actor: character?.id ?? null, alias: name };
  }

  static getSpeakerActor(speaker?: Speaker | null): Actor | null {
    return (
      game.scenes.get(speaker?.scene)?.tokens.get(speaker?.token)?.actor ?? game.actors.get(speaker?.actor) ?? null
    );
  }

  get speakerActor(): Actor | null {
    return ChatMessage.getSpeakerActor(this.speaker);
  }

  get alias(): string {
    return this.speaker.alias || (this.speakerActor?.name ?? this.author?.name ?? "");
  }

  get isAuthor(): boolean {
    return this.author === game.user;
  }

  get isRoll(): boolean {
    return this.rolls.length > 0;
  }

  /** A whispered roll is rendered for everyone, masked. */
  override get visible(): boolean {
    return !this.whisper.length || this.isRoll || this.isAuthor || this.whisper.includes(game.userId);
  }

  get isContentVisible(): boolean {
    if (!this.isRoll || !this.whisper.length) return this.visible;
    return this.whisper.includes(game.userId) || (this.isAuthor && !this.blind);
  }

  override getUserLevel(user: User = game.user): number {
    return this._source.author === user.id ? CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER : 0;
  }

  override prepareDerivedData(): void {
    this.rolls = (this._source.rolls as string[]).map((json) => Roll.fromJSON(json));
  }

  applyRollMode(mode: string): void {
    if (isV14()) deprecated("ChatMessage#applyRollMode", "applyMode");
    this.updateSource(applyVisibility({ whisper: this.whisper }, mode));
  }

  applyMode(mode?: string): void {
    this.updateSource(applyVisibility({ whisper: this.whisper }, mode));
  }

  getRollData(): object {
    return this.speakerActor?.getRollData() ?? {};
  }

  renderHTML(options: Data = {}): Promise<HTMLElement> {
    return host.renderChatMessage(this, options);
  }

  override async _preCreate(data: Data, options: Operation, user: User): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (isV14() && "rollMode" in options) deprecated("The option rollMode", "messageMode");
    const mode = isV14() ? options.messageMode : this.isRoll && options.rollMode;
    if (mode) this.updateSource(applyVisibility({ whisper: this.whisper }, mode));
  }
}

function assertEvaluated(json: string): void {
  if (!asData(JSON.parse(json)).evaluated) throw new Error("a roll must be evaluated before it goes in a message");
}
