import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE_MS = 15_000;
const LONGEST_PAUSE_MS = 40;

/** Tries again, at growing intervals, until an attempt does not throw. */
export async function eventually<Value>(attempt: () => Value | Promise<Value>): Promise<Value> {
  const deadline = Date.now() + PATIENCE_MS;
  for (let pause = 2; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
    await sleep(pause);
  }
}

/** Gives a stand-in that names the cure when a test asks for what only a browser can do. */
export function needingNoBrowser<Target extends object>(target: Target): Target {
  return new Proxy(target, {
    get(_target, key) {
      if (key in target || key === "then" || typeof key === "symbol") return target[key];
      throw new Error(`${key} needs a browser. Take @node off the test's title.`);
    },
  });
}
