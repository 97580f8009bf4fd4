import { setTimeout as sleep } from "node:timers/promises";
import type { WebSocket } from "ws";
import type { ClientRequest, ServerMessage } from "../shared/protocol.ts";
import type { Store } from "./store.ts";
import { packIndexes, type System } from "./system.ts";

/** Long enough that code which does not await a write reads the old value. */
const WRITE_DELAY_MS = 4;

interface Seat {
  socket: WebSocket;
  userId: string;
}

export interface TableEvents {
  changed(): void;
  reset(): void;
}

function send({ socket }: Seat, message: ServerMessage): void {
  socket.send(JSON.stringify(message));
}

/** The connections to one world. Their requests are served one at a time, in order of arrival. */
export class Table {
  readonly #seats = new Set<Seat>();
  #queue = Promise.resolve();

  constructor(
    readonly worldId: string,
    readonly store: Store,
    readonly events: TableEvents,
    readonly delay = () => sleep(WRITE_DELAY_MS),
  ) {}

  join(socket: WebSocket, userId: string, system: System): void {
    const seat = { socket, userId };
    const { manifest } = system;
    this.store.manifest = manifest;
    if (!this.#isActive(userId)) this.#broadcast({ type: "presence", userId, active: true });
    this.#seats.add(seat);
    const activeUserIds = Array.from(this.#seats, (other) => other.userId);
    const { worldId, store } = this;
    send(seat, {
      type: "welcome",
      manifest,
      worldId,
      world: store.data,
      packIndexes: packIndexes(system),
      userId,
      activeUserIds,
    });

    socket.on("message", (frame: Buffer) => {
      const due = this.delay();
      this.#queue = this.#queue.then(() => due).then(() => this.#serve(seat, frame.toString(), system));
    });
    socket.on("close", () => {
      this.#seats.delete(seat);
      if (!this.#isActive(userId)) this.#broadcast({ type: "presence", userId, active: false });
    });
  }

  #isActive(userId: string): boolean {
    return [...this.#seats].some((seat) => seat.userId === userId);
  }

  #broadcast(message: ServerMessage, except?: Seat): void {
    for (const seat of this.#seats) if (seat !== except) send(seat, message);
  }

  #serve(seat: Seat, json: string, system: System): void {
    let requestId = 0;
    try {
      const request = JSON.parse(json) as ClientRequest & { requestId: number };
      requestId = request.requestId;
      if (request.type !== "write")
        return send(seat, { type: "reply", requestId, result: this.#answer(seat, request, system) });
      const writes = this.store.apply(request.write, seat.userId);
      for (const write of writes) {
        send(seat, { type: "write", write, requestId: write === writes.at(-1) ? requestId : undefined });
        this.#broadcast({ type: "write", write }, seat);
      }
      this.events.changed();
    } catch (error) {
      send(seat, { type: "reply", requestId, error: error instanceof Error ? error.message : "The request failed." });
    }
  }

  #answer(seat: Seat, request: ClientRequest, { manifest, packs }: System): unknown {
    if (request.type === "pack") {
      return packs[request.name]?.documents.filter(({ _id }) => request.ids?.includes(String(_id)) ?? true) ?? [];
    }
    if (request.type === "emit") {
      const { event, args } = request;
      if (!event.startsWith("preview.") && !(manifest.socket && event === `system.${manifest.id}`)) {
        throw new Error(`The event "${event}" is not relayed. A system emits "system.<id>", and needs "socket": true.`);
      }
      this.#broadcast({ type: "emit", event, args, userId: seat.userId }, seat);
    } else if (request.type === "reset") {
      this.events.reset();
      this.#broadcast({ type: "reset" });
    }
    return undefined;
  }
}
