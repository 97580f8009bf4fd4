import { asData, type Data, randomID } from "../../shared/objects.ts";
import { PERMISSION_ROLES } from "../../shared/permissions.ts";
import { CONFIG } from "../config.ts";
import { CONST } from "../const.ts";
import type { ModelContext } from "../data/data-model.ts";
import { ColorField, type DataSchema, ForeignDocumentField, ObjectField } from "../data/fields.ts";
import { game } from "../game.ts";
import { host, type TokenObject } from "../host.ts";
import type { Actor } from "./actor.ts";
import { ClientDocument } from "./client-document.ts";
import type { Macro } from "./macro.ts";
import { image, number, text, tracked } from "./schema.ts";

export class UserTargets extends Set<TokenObject> {
  get ids(): string[] {
    return Array.from(this, ({ document }) => document.id);
  }
}

interface QueryMessage {
  id: string;
  to: string;
  name?: string;
  data?: unknown;
  error?: string;
}

/** Answers other users' queries. The handler is not told who asks, since v13 does not tell it. */
export function answerQueries(): void {
  game.socket.on("preview.query", async ({ id, to, name = "", data }: QueryMessage, sender: string) => {
    if (to !== game.userId) return;
    try {
      game.socket.emit("preview.answer", { id, to: sender, data: await CONFIG.queries[name]?.(data, {}) });
    } catch (error) {
      game.socket.emit("preview.answer", { id, to: sender, error: error instanceof Error ? error.message : "Failed" });
    }
  });
}

export class User extends ClientDocument {
  static override documentName = "User";

  declare role: number;
  declare color: string;
  declare avatar: string | null;
  declare character: Actor | null;
  declare hotbar: Record<string, string | undefined>;
  declare permissions: Record<string, boolean | undefined>;
  declare active: boolean;
  declare targets: UserTargets;

  static override defineSchema(): DataSchema {
    return {
      ...tracked(),
      name: text({ blank: false }),
      role: number(CONST.USER_ROLES.PLAYER),
      avatar: image(),
      character: new ForeignDocumentField("Actor"),
      color: new ColorField(),
      pronouns: text(),
      hotbar: new ObjectField(),
      permissions: new ObjectField(),
    };
  }

  get isGM(): boolean {
    return this.hasRole("ASSISTANT");
  }

  get isTrusted(): boolean {
    return this.hasRole("TRUSTED");
  }

  get isSelf(): boolean {
    return this.id === game.userId;
  }

  /** True in every tab of that user. */
  get isActiveGM(): boolean {
    return this === game.users.activeGM;
  }

  get viewedScene(): string | null {
    return (this.isSelf ? host.viewedScene() : game.scenes.active)?.id ?? null;
  }

  override _configure(context: ModelContext): void {
    super._configure(context);
    this.active = false;
    this.targets = new UserTargets();
  }

  override getUserLevel(user: User = game.user): number {
    return user.id === this.id ? CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER : 0;
  }

  hasRole(role: string | number, { exact = false } = {}): boolean {
    const level = typeof role === "number" ? role : Number(asData(CONST.USER_ROLES)[role]);
    return exact ? this.role === level : this.role >= level;
  }

  hasPermission(permission: string): boolean {
    return this.permissions[permission] ?? this.role >= (PERMISSION_ROLES[permission] ?? Infinity);
  }

  can(action: string): boolean {
    return action in PERMISSION_ROLES ? this.hasPermission(action) : this.hasRole(action);
  }

  isDesignated(condition: (user: User) => boolean): boolean {
    return this === game.users.getDesignatedUser(condition);
  }

  getHotbarMacros(page = 1): { slot: number; macro: Macro | null }[] {
    const slots = Array.from({ length: 10 }, (_, index) => (page - 1) * 10 + index + 1);
    return slots.map((slot) => ({ slot, macro: game.macros.get(this.hotbar[slot]) ?? null }));
  }

  async assignHotbarMacro(
    macro: Macro | null,
    slot?: number | string | null,
    { fromSlot }: { fromSlot?: number } = {},
  ) {
    const hotbar: Data = { ...this.hotbar };
    const target = slot ?? Array.from({ length: 50 }, (_, index) => index + 1).find((free) => !hotbar[free]);
    if (!target) throw new Error("The hotbar is full.");
    if (fromSlot) hotbar[fromSlot] = hotbar[target];
    hotbar[target] = macro?.id;
    const filled = Object.fromEntries(Object.entries(hotbar).filter(([, id]) => id));
    return this.update({ hotbar: filled }, { diff: false, recursive: false, noHook: true });
  }

  async query(name: string, data: unknown, { timeout }: { timeout?: number } = {}): Promise<unknown> {
    if (!CONFIG.queries[name]) throw new Error(`The query "${name}" is not in CONFIG.queries.`);
    if (!this.active) throw new Error(`${this.name} is not connected.`);
    const id = randomID();
    return new Promise((resolve, reject) => {
      const listener = (answer: QueryMessage) => {
        if (answer.id !== id) return;
        game.socket.off("preview.answer", listener);
        if (answer.error === undefined) resolve(answer.data);
        else reject(new Error(answer.error));
      };
      game.socket.on("preview.answer", listener);
      game.socket.emit("preview.query", { id, to: this.id, name, data });
      if (timeout) setTimeout(() => listener({ id, to: this.id, error: `The query "${name}" timed out.` }), timeout);
    });
  }
}
