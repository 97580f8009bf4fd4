import type { Data } from "../../shared/objects.ts";
import { getDocumentClass } from "../config.ts";
import { type DataSchema, ForeignDocumentField } from "../data/fields.ts";
import { game } from "../game.ts";
import type { ChatMessage } from "./chat-message.ts";
import { ClientDocument } from "./client-document.ts";
import { filed, image, text } from "./schema.ts";
import type { User } from "./user.ts";

type Script = (...args: unknown[]) => Promise<unknown>;

const AsyncFunction = (async () => {}).constructor as new (...source: string[]) => Script;

export class Macro extends ClientDocument {
  static override documentName = "Macro";
  static DEFAULT_ICON = "icons/svg/dice-target.svg";

  declare img: string;
  declare command: string;
  declare author: User | null;

  static override defineSchema(): DataSchema {
    return {
      ...filed(),
      type: text({ initial: "chat", choices: ["script", "chat"] }),
      author: new ForeignDocumentField("User", { initial: () => game.userId }),
      img: image(this.DEFAULT_ICON),
      scope: text({ initial: "global" }),
      command: text(),
    };
  }

  get isAuthor(): boolean {
    return this.author === game.user;
  }

  get canExecute(): boolean {
    return this.testUserPermission(game.user, "LIMITED") && (this.type === "chat" || game.user.can("MACRO_SCRIPT"));
  }

  async execute(scope: Data = {}): Promise<unknown> {
    if (!this.canExecute) throw new Error(`You may not run the macro "${this.name}".`);
    const messages = getDocumentClass("ChatMessage") as typeof ChatMessage;
    const speaker = messages.getSpeaker(scope);
    if (this.type === "chat") return messages.create({ content: this.command, speaker });
    const token = game.scenes.get(speaker.scene)?.tokens.get(speaker.token)?.object ?? null;
    const actor = messages.getSpeakerActor(speaker);
    const names = { speaker, actor, token, character: game.user.character, scope, ...scope };
    return new AsyncFunction(...Object.keys(names), `{${this.command}\n}`).apply(this, Object.values(names));
  }
}
