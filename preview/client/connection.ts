import type { ClientRequest, CommittedWrite, ServerMessage, Welcome } from "../shared/protocol.ts";

interface Pending {
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

export interface Listeners {
  write(write: CommittedWrite): unknown;
  presence(userId: string, active: boolean): void;
  emit(event: string, args: unknown[], userId: string): void;
  reset(): void;
}

/** The socket to the preview's server. What arrives before `listen` waits for it, in order. */
export class Connection {
  readonly welcome: Promise<Welcome>;
  readonly #socket: WebSocket;
  readonly #pending = new Map<number, Pending>();
  readonly #backlog: ServerMessage[] = [];
  #listeners: Listeners | undefined;
  #lastId = 0;

  constructor(socket: WebSocket) {
    this.#socket = socket;
    this.welcome = new Promise((resolve, reject) => {
      socket.addEventListener("message", ({ data }) => {
        const message = JSON.parse(String(data)) as ServerMessage;
        if (message.type === "welcome") resolve(message);
        else if (message.type === "refused") reject(new Error(message.reason));
        else this.#receive(message);
      });
      socket.addEventListener("close", () => reject(new Error("The preview's server did not answer.")));
    });
  }

  get connected(): boolean {
    return this.#socket.readyState === this.#socket.OPEN;
  }

  listen(listeners: Listeners): void {
    this.#listeners = listeners;
    for (const message of this.#backlog.splice(0)) this.#receive(message);
  }

  /** A write resolves with what the `write` listener returns for it. */
  request(request: ClientRequest): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (!this.connected) throw new Error("The connection to the preview's server is lost. Reload the page.");
      const requestId = ++this.#lastId;
      this.#socket.send(JSON.stringify({ ...request, requestId }));
      this.#pending.set(requestId, { resolve, reject });
    });
  }

  close(): void {
    this.#socket.close();
  }

  #take(requestId = 0): Pending | undefined {
    const pending = this.#pending.get(requestId);
    this.#pending.delete(requestId);
    return pending;
  }

  #receive(message: ServerMessage): void {
    if (message.type === "reply") {
      const pending = this.#take(message.requestId);
      if (message.error === undefined) pending?.resolve(message.result);
      else pending?.reject(new Error(message.error));
    } else if (!this.#listeners) this.#backlog.push(message);
    else if (message.type === "presence") this.#listeners.presence(message.userId, message.active);
    else if (message.type === "emit") this.#listeners.emit(message.event, message.args, message.userId);
    else if (message.type === "reset") this.#listeners.reset();
    else if (message.type === "write") {
      const pending = this.#take(message.requestId);
      try {
        const documents = this.#listeners.write(message.write);
        pending?.resolve(documents);
      } catch (error) {
        console.error(error);
        pending?.reject(error);
      }
    }
  }
}

type SocketListener = (...args: never[]) => unknown;

/** `game.socket`: relays to every other connection, and appends the sender's id to the arguments. */
export class GameSocket {
  readonly #connection: Connection;
  readonly #listeners = new Map<string, Set<SocketListener>>();

  constructor(connection: Connection) {
    this.#connection = connection;
  }

  get connected(): boolean {
    return this.#connection.connected;
  }

  on(event: string, listener: SocketListener): void {
    this.#listeners.set(event, (this.#listeners.get(event) ?? new Set()).add(listener));
  }

  off(event: string, listener: SocketListener): void {
    this.#listeners.get(event)?.delete(listener);
  }

  emit(event: string, ...args: unknown[]): void {
    this.#connection.request({ type: "emit", event, args }).catch(console.error);
  }

  _dispatch(event: string, args: unknown[], userId: string): void {
    for (const listener of this.#listeners.get(event) ?? []) listener(...([...args, userId] as never[]));
  }
}
