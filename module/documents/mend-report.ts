import { takeMends, type PlacedMend } from "../data/mend-documents.ts";
import { notify, t } from "../foundry/i18n.ts";
import { renderTemplate } from "../foundry/system.ts";
import { LIMITS } from "../rules/limits.ts";

export type Holder = Actor.Implementation | Item.Implementation;

const MOST_LISTED = 100;

export function shown(value: unknown): string {
  if (value === undefined) return t("Mend.dropped");
  return (typeof value === "number" ? String(value) : JSON.stringify(value)).slice(0, LIMITS.text);
}

/** Whispers what was mended, with the old values, so that nothing is lost without a word. */
export async function report(repairs: { name: string; mends: PlacedMend[] }[], failures: string[] = []): Promise<void> {
  const lines = repairs.flatMap(({ name, mends }) =>
    mends.map(({ item, path, was, now }) => ({
      name: item ? `${name} › ${item.name}` : name,
      path,
      was: shown(was),
      now: shown(now),
    })),
  );
  for (const text of failures.slice(0, 3)) notify("warn", "Mend.failed", { text });
  if (failures.length > 0) console.warn(failures.join("\n"));
  if (lines.length === 0) return;
  const more = Math.max(0, lines.length - MOST_LISTED);
  if (more > 0) console.info(lines);
  notify("warn", "Mend.notice", { count: lines.length });
  const content = await renderTemplate("cards/mended", { lines: lines.slice(0, MOST_LISTED), more, failures });
  await ChatMessage.create({ content, whisper: [game.user.id] });
}

/** Says what was mended in the data that an actor or item is being created from. */
export async function reportCreation(document: Holder): Promise<void> {
  await report([{ name: document.name, mends: takeMends(document) }]);
}
