import type { Data } from "../../../shared/objects.ts";
import type { ChatMessage } from "../../documents/chat-message.ts";
import { game } from "../../game.ts";
import { Hooks } from "../../hooks.ts";
import { h, icon, parseHTML } from "../dom.ts";
import { timeSince } from "../handlebars/helpers.ts";
import { t } from "../text.ts";
import { TextEditor } from "../ux/text-editor.ts";

const STYLE_CLASSES: Record<number, string> = { 2: "ic", 3: "emote" };

async function renderRolls(message: ChatMessage, isPrivate: boolean): Promise<string> {
  return (await Promise.all(message.rolls.map((roll) => roll.render({ isPrivate, message })))).join("");
}

/** Rolls are drawn only where the content has no markup of its own, or may not be seen. */
async function contentOf(message: ChatMessage): Promise<string> {
  if (message.isRoll && !message.isContentVisible) return renderRolls(message, true);
  const options = { rollData: message.getRollData(), secrets: message.speakerActor?.isOwner ?? game.user.isGM };
  const content = await TextEditor.implementation.enrichHTML(message.content, options);
  return message.isRoll && parseHTML(content).childElementCount === 0 ? renderRolls(message, false) : content;
}

function header(message: ChatMessage, canDelete: boolean): HTMLElement {
  const masked = message.isRoll && !message.isContentVisible;
  const author = message.author?.name ?? "";
  const names = message.whisper.map((id) => game.users.get(id)?.name).join(", ");
  const flavor = masked ? t("rolledPrivately", { name: author }) : message.flavor && parseHTML(message.flavor);
  const time = h("time", { class: "message-timestamp" }, timeSince(message.timestamp));
  const remove = { class: "message-delete", role: "button", "aria-label": t("delete"), "data-action": "deleteMessage" };
  return h(
    "header",
    { class: "message-header flexrow" },
    h("h4", { class: "message-sender" }, masked ? author : message.alias),
    h("span", { class: "message-metadata" }, time, canDelete && h("a", remove, icon("trash"))),
    !masked && names && h("span", { class: "whisper-to" }, t("whisperTo", { names })),
    flavor && h("span", { class: "flavor-text" }, flavor),
  );
}

/** The body of `ChatMessage#renderHTML`. */
export async function renderChatMessage(
  message: ChatMessage,
  { canDelete = game.user.isGM }: Data = {},
): Promise<HTMLElement> {
  const isWhisper = message.whisper.length > 0;
  const cssClass = [STYLE_CLASSES[message.style], isWhisper && "whisper", message.blind && "blind"]
    .filter(Boolean)
    .join(" ");
  const html = h(
    "li",
    { class: `chat-message message flexcol ${cssClass}`.trim(), "data-message-id": message.id },
    header(message, Boolean(canDelete)),
    h("div", { class: "message-content" }, parseHTML(await contentOf(message))),
  );
  const context = {
    message: message.toObject(),
    user: game.user,
    author: message.author,
    alias: message.alias,
    cssClass,
    isWhisper,
  };
  Hooks.callAll("renderChatMessageHTML", message, html, context);
  return html;
}
