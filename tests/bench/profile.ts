import type { Page } from "@playwright/test";

type Frame = { url: string; functionName: string; scriptId: string };

/** Whose work a stack is, given that of its caller. The browser's own functions work for whoever calls them. */
function ownerOf({ url, functionName, scriptId }: Frame, caller: string): string {
  if (functionName === "(idle)") return "idle";
  // A compiled template has no address, and Handlebars and the helpers work for it.
  if (caller === "templates" || (caller === "host" && !url && scriptId !== "0")) return "templates";
  if (!url) return caller;
  return url.includes("/systems/escala/") ? "script" : "host";
}

/** Adds up a tree of stacks by owner. */
function tally(
  node,
  { childrenOf, weightOf },
  totals = { script: 0, templates: 0, host: 0, browser: 0, idle: 0 },
  caller = "browser",
) {
  const owner = ownerOf(node.callFrame, caller);
  totals[owner] += weightOf(node);
  for (const child of childrenOf(node)) tally(child, { childrenOf, weightOf }, totals, owner);
  return totals;
}

/** Milliseconds of the main thread's processor time, which a busy machine moves far less than the clock. */
export async function processorTime(page: Page, work: () => Promise<unknown>) {
  const session = await page.context().newCDPSession(page);
  const threadTime = async () =>
    (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ThreadTime").value * 1000;
  await session.send("Performance.enable");
  await session.send("Profiler.enable");
  await session.send("Profiler.setSamplingInterval", { interval: 250 });
  await session.send("Profiler.start");
  const start = await threadTime();
  await work();
  const whole = (await threadTime()) - start;
  const { profile } = await session.send("Profiler.stop");
  await session.detach();

  const nodes = new Map(profile.nodes.map((node) => [node.id, node]));
  const { script, templates, host, browser } = tally(profile.nodes[0], {
    childrenOf: ({ children = [] }) => children.map((id) => nodes.get(id)),
    weightOf: ({ hitCount = 0 }) => hitCount,
  });
  const perSample = whole / (script + templates + host + browser);
  return { script: script * perSample, templates: templates * perSample, whole, profile };
}

/** Kilobytes that the script and its templates allocate, whether or not they are kept. */
export async function allocation(page: Page, work: () => Promise<unknown>): Promise<number> {
  const session = await page.context().newCDPSession(page);
  await session.send("HeapProfiler.startSampling", {
    samplingInterval: 2048,
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  });
  await work();
  const { profile } = await session.send("HeapProfiler.stopSampling");
  await session.detach();
  const { script, templates } = tally(profile.head, {
    childrenOf: ({ children }) => children,
    weightOf: ({ selfSize }) => selfSize,
  });
  return (script + templates) / 1000;
}
