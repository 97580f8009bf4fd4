import { variants } from "../../support/variants.ts";
import { EventEmitter } from "node:events";
import { seedWorld } from "../../../preview/server/seed.ts";
import { Store } from "../../../preview/server/store.ts";
import { Table } from "../../../preview/server/table.ts";
import { USERS, type CommittedWrite, type WorldData } from "../../../preview/shared/protocol.ts";
import { Chance } from "./chance.ts";
import { Clock } from "./clock.ts";
import { manifest } from "./programs.ts";
import { Tab, type UserName } from "./tab.ts";

export const GENERATIONS = [13, 14];
/** For a test that meets none of their differences, which `npm test` plays on one. */
export const EITHER_GENERATION = variants(GENERATIONS.toReversed());

const SYSTEM = { manifest, packs: {} };
const LONGEST_DELAY_MS = 60;
/** Far longer than any wait of the system's. What still runs by then would run for ever. */
const PATIENCE_MS = 120_000;

/** The preview's server and tabs of the built system in one process, on a seeded network and a clock of their own. */
export class World {
  readonly clock = new Clock();
  readonly chance: Chance;
  readonly generation: number;
  /** What the server holds. */
  readonly data: WorldData;
  readonly store: Store;
  /** Every write that the server has stored, in order. */
  readonly writes: CommittedWrite[] = [];
  /** The tabs that were open as each write was stored. */
  readonly witnesses = new WeakMap<CommittedWrite, Tab[]>();
  /** Whatever a tab has logged as an error or a warning. */
  readonly errors: string[] = [];
  /** How many tabs `cutOff` has crashed. */
  cutOffs = 0;
  /** Stands in for a module, which every tab loads. */
  onJoin = (_tab: Tab): void => {};
  #cutOff: { afterWrites: number; tab?: Tab } | null = null;
  readonly #holdUps = new Map<Tab, { afterWrites: number; milliseconds: number }>();
  readonly #tabs: Tab[] = [];
  readonly #table: Table;

  constructor({ seed = 1, generation = 13, data = {} } = {}) {
    this.chance = new Chance(seed);
    this.generation = generation;
    this.data = { ...seedWorld(SYSTEM, { lang: "en", sample: false }), ...structuredClone(data) };
    const store = (this.store = new Store(this.data, manifest, generation));
    const apply = store.apply.bind(store);
    store.apply = (...parameters) => {
      const writes = apply(...parameters);
      for (const write of JSON.parse(JSON.stringify(writes))) {
        this.writes.push(write);
        this.witnesses.set(write, this.tabs);
      }
      return writes;
    };
    this.#table = new Table("headless", store, { changed() {}, reset() {} }, async () => {});
  }

  get tabs(): Tab[] {
    return this.#tabs.filter(({ open }) => open);
  }

  /** One direction of a connection: each message is late by chance, but none overtakes another. */
  #wire() {
    let last = 0;
    return (deliver: () => void, delay = 0) => {
      last = Math.max(last, this.clock.now + delay + this.chance.between(1, LONGEST_DELAY_MS));
      this.clock.at(last, deliver);
    };
  }

  /** Crashes the next tab that records a commit on a card, once it has sent this many writes, that one included. */
  cutOff(plan: { afterWrites: number } | null): void {
    this.#cutOff = plan;
  }

  #countDown(tab: Tab, frame: string): void {
    const plan = this.#cutOff;
    if (plan && frame.includes('"parts":[{')) plan.tab ??= tab;
    if (plan?.tab !== tab || --plan.afterWrites > 0) return;
    tab.close({ crash: true });
    this.#cutOff = null;
    this.cutOffs++;
  }

  /** Holds up one of a tab's next writes on its way to the server, and all that it sends after. */
  holdUp(tab: Tab, { afterWrites = 0, milliseconds = 5000 } = {}): void {
    this.#holdUps.set(tab, { afterWrites, milliseconds });
  }

  /** Drops the hold-ups that have not begun. */
  clearHoldUps(): void {
    this.#holdUps.clear();
  }

  #delayOf(tab: Tab, frame: string): number {
    const plan = this.#holdUps.get(tab);
    if (!plan || !/"documentName":"(?!User|Setting)/.test(frame) || plan.afterWrites-- > 0) return 0;
    this.#holdUps.delete(tab);
    return plan.milliseconds;
  }

  /** Gives a tab its socket. */
  connect(tab: Tab) {
    const [up, down] = [this.#wire(), this.#wire()];
    const [near, far] = [new EventEmitter(), new EventEmitter()];
    far.send = (data) => down(() => tab.run(() => near.emit("message", { data })));
    up(() => this.#table.join(far, USERS[tab.user]._id, SYSTEM));
    return {
      OPEN: 1,
      readyState: 1,
      addEventListener: (type, listener) => near.on(type, listener),
      send: (frame) => {
        if (tab.open) up(() => far.emit("message", frame), this.#delayOf(tab, frame));
        this.#countDown(tab, frame);
      },
      close: () => up(() => far.emit("close")),
    };
  }

  /** Resolves as soon as the tab is ready, with whatever else is going on still under way. */
  async join(user: UserName, sessionStorage?): Promise<Tab> {
    const tab = new Tab(this, user, sessionStorage);
    await this.until(tab.load());
    this.#tabs.push(tab);
    this.onJoin(tab);
    return tab;
  }

  reload(tab: Tab): Promise<Tab> {
    tab.close();
    return this.join(tab.user, tab.sessionStorage);
  }

  /** Lets time pass until a promise has settled. */
  async until<Value>(promise: Promise<Value>): Promise<Value> {
    const state = { settled: false };
    const note = () => (state.settled = true);
    promise.then(note, note);
    for (let waited = 0; !state.settled; waited += 10) {
      if (waited > PATIENCE_MS) throw new Error("A promise is never settled.");
      await this.clock.pass(10);
    }
    return promise;
  }

  /** Lets time pass until nothing is under way; then gives what a promise came to, if there is one. */
  async quiet<Value>(promise?: Promise<Value>): Promise<Value> {
    const value = await this.until(Promise.resolve(promise));
    if (!(await this.clock.pass(PATIENCE_MS))) throw new Error("The tabs never fall quiet.");
    return value;
  }
}
