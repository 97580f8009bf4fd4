interface ChatLog {
  updateMessage(message: ChatMessage.Implementation): Promise<void>;
  deleteMessage(id: string): Promise<void>;
}

/** Draws a message again, or takes it out of the log, on this client only. The types leave ChatLog's methods out. */
export async function redrawMessage(message: ChatMessage.Implementation): Promise<void> {
  const log: (object & Partial<ChatLog>) | undefined = ui.chat;
  await (message.visible ? log?.updateMessage?.(message) : log?.deleteMessage?.(message.id ?? ""));
}
