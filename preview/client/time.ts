import type { Data } from "../shared/objects.ts";
import { Calendar } from "./calendar.ts";
import { game } from "./game.ts";
import { Hooks } from "./hooks.ts";

export class GameTime {
  readonly calendar = new Calendar();
  #last: number;

  constructor() {
    const onChange = (_value: unknown, options: Data, userId: string) => {
      const delta = this.worldTime - this.#last;
      this.#last = this.worldTime;
      Hooks.callAll("updateWorldTime", this.worldTime, delta, options, userId);
    };
    game.settings.register("core", "time", { scope: "world", type: Number, default: 0, onChange });
    this.#last = this.worldTime;
  }

  get worldTime(): number {
    return Number(game.settings.get("core", "time"));
  }

  get serverTime(): number {
    return Date.now();
  }

  /** A round trip to the server, behind whatever else is on the socket. Both ends share a clock here. */
  async sync(): Promise<this> {
    await game.connection.request({ type: "time" });
    return this;
  }

  advance(seconds: number, options?: Data): Promise<number> {
    return this.set(this.worldTime + seconds, options);
  }

  async set(time: number, options?: Data): Promise<number> {
    return Number(await game.settings.set("core", "time", time, options));
  }
}
