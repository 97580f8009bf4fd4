/** Where the forecast meets the rest. All of it loads when it is first asked for. */
import { onDemand } from "../../foundry/on-demand.ts";

export const forecast: typeof import("./api.ts").forecast = async (options) =>
  (await onDemand(import("./api.ts"))).forecast(options);

/** Imported from here, so that the bundler does not fold the worker's code into the window's. */
export const loadWorkerScript = () => onDemand(import("./worker.ts"));

export async function showForecast(): Promise<void> {
  await (await onDemand(import("./window.ts"))).openForecast();
}
