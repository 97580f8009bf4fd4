import type { Locator } from "@playwright/test";
import { expectAccessible } from "./axe.ts";
import { expectLegible } from "./legible.ts";

/** Between them, both languages and both themes. */
export const LOOKS = [
  { lang: "en", theme: "dark" },
  { lang: "pt-BR", theme: "light" },
] as const;

export async function expectPresentable(part: Locator): Promise<void> {
  await expectLegible(part);
  await expectAccessible(part);
}
