import type { Data } from "../../../shared/objects.ts";
import { getDocumentClass } from "../../config.ts";
import type { ChatMessage } from "../../documents/chat-message.ts";
import { game } from "../../game.ts";
import { Hooks } from "../../hooks.ts";
import { isV14 } from "../../strict.ts";
import { h, iconButton } from "../dom.ts";
import { t } from "../text.ts";
import { ui } from "../ui.ts";
import { type ContextMenuEntry, menuEntry } from "../ux/context-menu.ts";
import { runRollCommand } from "../ux/text-editor.ts";
import { AbstractSidebarTab } from "./sidebar-tab.ts";
import { Semaphore } from "../../utils/misc.ts";

const BATCH_SIZE = 100;
const PIP_MS = 3000;
const MODES = [
  { v13: "publicroll", v14: "public", label: "public", glyph: "globe" },
  { v13: "gmroll", v14: "gm", label: "private", glyph: "user-secret" },
  { v13: "blindroll", v14: "blind", label: "blind", glyph: "eye-slash" },
  { v13: "selfroll", v14: "self", label: "self", glyph: "user" },
] as const;

const modeSetting = () => (isV14() ? "messageMode" : "rollMode");

function messageAt(element: HTMLElement): ChatMessage | undefined {
  return game.messages.get(element.closest<HTMLElement>("[data-message-id]")?.dataset.messageId ?? "");
}

async function rollMode(this: ChatLog, _event: Event, target: HTMLElement) {
  await game.settings.set("core", modeSetting(), target.dataset.rollMode);
  this.showMode();
}

declare module "../ui.ts" {
  interface Ui {
    chat?: ChatLog;
  }
}

export class ChatLog extends AbstractSidebarTab {
  static override tabName = "chat";
  static override DEFAULT_OPTIONS: Data = {
    actions: {
      rollMode,
      deleteMessage: (_event: Event, target: HTMLElement) => messageAt(target)?.delete(),
      expandRoll: (_event: Event, target: HTMLElement) => target.classList.toggle("expanded"),
    },
  };

  readonly #log = h("ol", { class: "chat-log plain themed theme-light" });
  readonly #scroll = h("div", { class: "chat-scroll", tabindex: 0 }, this.#log);
  readonly #modes = h("div", { id: "roll-privacy", class: "split-button" });
  readonly #queue = new Semaphore();
  #oldestId: string | undefined;
  #pipTimer: number | undefined;

  get isAtBottom(): boolean {
    const { scrollHeight, scrollTop, clientHeight } = this.#scroll;
    return scrollHeight - scrollTop - clientHeight < 40;
  }

  scrollBottom(): void {
    this.#scroll.scrollTop = this.#scroll.scrollHeight;
  }

  /** The quieter of Foundry's two styles: a brief dot on the chat's tab. An updated message raises none by itself. */
  notify(_message: ChatMessage): void {
    const tab = document.querySelector('#sidebar-tabs [data-tab="chat"]');
    if (this.active || !tab) return;
    tab.classList.add("pip");
    clearTimeout(this.#pipTimer);
    this.#pipTimer = window.setTimeout(() => tab.classList.remove("pip"), PIP_MS);
  }

  showMode(): void {
    const current = game.settings.get("core", modeSetting());
    const buttons = MODES.map(({ v13, v14, label, glyph }) => {
      const mode = isV14() ? v14 : v13;
      const attributes = {
        "data-action": "rollMode",
        "data-roll-mode": mode,
        "aria-pressed": String(mode === current),
      };
      return iconButton(glyph, t(label), attributes, "ui-control");
    });
    this.#modes.replaceChildren(...buttons);
  }

  override async _renderHTML(): Promise<HTMLElement[]> {
    const input = h("textarea", { id: "chat-message", rows: 2, placeholder: t("message"), "aria-label": t("message") });
    input.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.shiftKey || !input.value.trim()) return;
      event.preventDefault();
      const text = input.value;
      input.value = "";
      this.processMessage(text).catch((error: unknown) => {
        input.value ||= text;
        ui.notifications.error(error, { console: false });
      });
    });
    this.showMode();
    return [this.#scroll, h("div", { class: "chat-form" }, this.#modes, input)];
  }

  /** As in Foundry, rendering the log again leaves its messages as they are: only `updateMessage` redraws one. */
  override _replaceHTML(elements: HTMLElement[], content: HTMLElement): void {
    if (!content.hasChildNodes()) content.append(...elements);
  }

  override async _onFirstRender(): Promise<void> {
    const hook = { hookName: "getChatMessageContextOptions", parentClassHooks: false };
    this._createContextMenu(() => this._getEntryContextOptions(), ".message[data-message-id]", hook);
    Hooks.on("createChatMessage", (message: ChatMessage) => void this.postOne(message));
    Hooks.on("updateChatMessage", (message: ChatMessage) => void this.updateMessage(message));
    Hooks.on("deleteChatMessage", (message: ChatMessage) => void this.deleteMessage(message.id));
    Hooks.on("clientSettingChanged", () => this.showMode());
    this.#scroll.addEventListener("scroll", () => {
      if (this.#scroll.scrollTop === 0 && !this.isAtBottom) void this.renderBatch(BATCH_SIZE);
    });
    await this.renderBatch(BATCH_SIZE);
    this.scrollBottom();
  }

  #rowOf(id: string): Element | null {
    return this.#log.querySelector(`:scope > [data-message-id="${id}"]`);
  }

  /** Draws the `size` messages before the oldest one drawn so far. */
  renderBatch(size: number): Promise<void> {
    return this.#queue.add(async () => {
      const all = game.messages.contents.toSorted((a, b) => a.timestamp - b.timestamp);
      const end = this.#oldestId
        ? Math.max(
            0,
            all.findIndex(({ id }) => id === this.#oldestId),
          )
        : all.length;
      const batch = all.slice(Math.max(0, end - size), end);
      this.#oldestId = batch[0]?.id ?? this.#oldestId;
      const rows: HTMLElement[] = [];
      for (const message of batch) {
        if (message.visible && !this.#rowOf(message.id))
          await message.renderHTML().then((row) => rows.push(row), reportError);
      }
      const below = this.#scroll.scrollHeight - this.#scroll.scrollTop;
      this.#log.prepend(...rows);
      this.#scroll.scrollTop = this.#scroll.scrollHeight - below;
    });
  }

  postOne(message: ChatMessage): Promise<void> {
    return this.#queue.add(async () => {
      if (!message.visible || this.#rowOf(message.id)) return;
      const row = await message.renderHTML();
      const follow = this.isAtBottom || message.author === game.user;
      this.#log.append(row);
      this.notify(message);
      if (follow) this.scrollBottom();
    });
  }

  /** A message that is not in the log, because it is old or was hidden, is put in at its place in time. */
  updateMessage(message: ChatMessage): Promise<void> {
    return this.#queue.add(async () => {
      const prior = this.#rowOf(message.id);
      if (!message.visible || !game.messages.get(message.id)) return prior?.remove();
      const row = await message.renderHTML();
      const follow = this.isAtBottom;
      if (prior) prior.replaceWith(row);
      else {
        const rows = [...this.#log.children] as HTMLElement[];
        this.#log.insertBefore(
          row,
          rows.find((other) => (messageAt(other)?.timestamp ?? 0) > message.timestamp) ?? null,
        );
      }
      if (follow) this.scrollBottom();
    });
  }

  deleteMessage(id: string): Promise<void> {
    return this.#queue.add(() => {
      const row = this.#rowOf(id);
      if (id === this.#oldestId) this.#oldestId = row?.nextElementSibling?.getAttribute("data-message-id") ?? undefined;
      row?.remove();
    });
  }

  async processMessage(text: string): Promise<void> {
    const cls = getDocumentClass("ChatMessage") as typeof ChatMessage;
    const data = { speaker: cls.getSpeaker() };
    if (!Hooks.call("chatMessage", this, text, data)) return;
    const [, command = "", rest = ""] = /^\/(\w+)\s+(.*)$/s.exec(text.trim()) ?? [];
    if (!(await runRollCommand(command, rest))) await cls.create({ ...data, content: text.replaceAll("\n", "<br>") });
  }

  _getEntryContextOptions(): ContextMenuEntry[] {
    const { user, users } = game;
    const whisper = users.contents.filter(({ isGM }) => isGM).map(({ id }) => id);
    const mayChange = (secret: boolean) => (row: HTMLElement) => {
      const message = messageAt(row);
      return Boolean(message?.isOwner && message.isContentVisible && message.whisper.length > 0 === secret);
    };
    return [
      menuEntry(t("reveal"), "eye", (row) => messageAt(row)?.update({ whisper: [], blind: false }), mayChange(true)),
      menuEntry(
        t("conceal"),
        "eye-slash",
        (row) => messageAt(row)?.update({ whisper, blind: false }),
        mayChange(false),
      ),
      menuEntry(
        t("delete"),
        "trash",
        (row) => messageAt(row)?.delete(),
        (row) => user.isGM || messageAt(row)?.author === user,
      ),
    ];
  }
}
