type Handler = (...args: never[]) => unknown;

interface HookedFunction {
  id: number;
  fn: Handler;
  once: boolean;
}

const events: Record<string, HookedFunction[] | undefined> = {};
let lastId = 0;

function run(hook: string, entry: HookedFunction, args: unknown[]): unknown {
  if (entry.once) Hooks.off(hook, entry.id);
  try {
    return entry.fn(...(args as never[]));
  } catch (error) {
    if (hook === "error") console.error(error);
    else Hooks.onError(`Hooks.${hook}`, error, { msg: `A handler of the hook "${hook}" failed` });
    return undefined;
  }
}

/** Handlers are never awaited, and one that throws does not stop the others. */
export const Hooks = {
  events,

  on(hook: string, fn: Handler, { once = false } = {}): number {
    if (hook === "renderChatMessage") throw new Error("The hook renderChatMessage is deprecated.");
    (events[hook] ??= []).push({ id: ++lastId, fn, once });
    return lastId;
  },

  once(hook: string, fn: Handler): number {
    return Hooks.on(hook, fn, { once: true });
  },

  off(hook: string, handler: Handler | number): void {
    events[hook] = events[hook]?.filter(({ id, fn }) => id !== handler && fn !== handler);
  },

  callAll(hook: string, ...args: unknown[]): true {
    for (const entry of events[hook]?.slice() ?? []) run(hook, entry, args);
    return true;
  },

  /** Stops at the first handler that returns false. */
  call(hook: string, ...args: unknown[]): boolean {
    return (events[hook]?.slice() ?? []).every((entry) => run(hook, entry, args) !== false);
  },

  onError(location: string, error: unknown, { msg = location, ...data }: { msg?: string } = {}): void {
    console.error(`${msg}:`, error);
    Hooks.callAll("error", location, error, data);
  },
};
