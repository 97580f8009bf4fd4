interface ChatLog {
  updateMessage(message: ChatMessage.Implementation): Promise<void>;
  deleteMessage(id: string): Promise<void>;
  notify(message: ChatMessage.Implementation): void;
}

/** Draws a message again, or takes it out of the log, on this client only. The types leave ChatLog's methods out. */
export async function redrawMessage(message: ChatMessage.Implementation): Promise<void> {
  const log: (object & Partial<ChatLog>) | undefined = ui.chat;
  await (message.visible ? log?.updateMessage?.(message) : log?.deleteMessage?.(message.id ?? ""));
}

/** Whether the log is on screen: the open tab of an open sidebar, or a window of its own. */
export function isChatShowing(): boolean {
  return !ui.chat || Boolean(ui.chat.popout?.rendered || (ui.sidebar?.expanded && ui.chat.active));
}

export function showChat(message?: ChatMessage.Implementation): void {
  ui.sidebar?.expand();
  ui.chat?.activate();
  if (message)
    ui.chat?.element.querySelector(`[data-message-id="${message.id}"]`)?.scrollIntoView({ block: "nearest" });
}

/** Raises the pop-up or the dot that Foundry gives only to a new message. */
export function raiseMessage(message: ChatMessage.Implementation): void {
  const log: (object & Partial<ChatLog>) | undefined = ui.chat;
  log?.notify?.(message);
}
