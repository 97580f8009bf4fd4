interface ChatLog {
  updateMessage(message: ChatMessage.Implementation): Promise<void>;
}

/** Draws a message again on this client only. The types leave ChatLog's methods out. */
export async function redrawMessage(message: ChatMessage.Implementation): Promise<void> {
  const log: (object & Partial<ChatLog>) | undefined = ui.chat;
  await log?.updateMessage?.(message);
}
