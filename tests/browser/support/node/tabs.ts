import type { Tabs } from "../browser-tabs.ts";

export const nodeTabs: Tabs = {
  // happy-dom takes a while to load, and most runs of a few tests have no use for it.
  open: async () => new (await import("./page.ts")).NodePage(),
  release: (page) => page.close(),
};
