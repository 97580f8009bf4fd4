/** Where the forecast meets the rest. All of it loads when it is first asked for. */
import { onDemand } from "../../foundry/on-demand.ts";

export const forecast: typeof import("./api.ts").forecast = async (options) =>
  (await onDemand(import("./api.ts"))).forecast(options);

/** Imported from here, so that the bundler does not fold the worker's code into the window's. */
export const loadWorkerScript = () => onDemand(import("./worker.ts"));

async function loadWindow() {
  const hiring = import("./hands.ts").then(({ hireHands }) => hireHands());
  const [loaded] = await onDemand(Promise.all([import("./window.ts"), hiring]));
  return loaded;
}

export const showForecast = async () => (await loadWindow()).openForecast();

/** For when its button is about to be pressed. */
export const expectForecast = async () => (await loadWindow()).getReady();
