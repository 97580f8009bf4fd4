export type TextData = Record<string, string | number>;

/** Making a format takes far longer than using one. The language changes only with a reload. */
const formats: Record<string, Intl.NumberFormat> = {};

export function formatNumber(value: number, options: Intl.NumberFormatOptions = {}): string {
  // Without grouping, a number shown in a field reads back as itself.
  const format = (formats[JSON.stringify(options)] ??= new Intl.NumberFormat(game.i18n.lang, {
    maximumFractionDigits: 2,
    useGrouping: false,
    ...options,
  }));
  return format.format(value).replace("-", "−");
}

export function formatSigned(value: number): string {
  return formatNumber(value, { signDisplay: "always" });
}

/** A chance that is neither certain nor impossible never rounds to 100% or 0%. */
export function formatChance(chance: number): string {
  const shown = chance > 1e-9 && chance < 1 - 1e-9 ? Math.min(Math.max(chance, 0.0001), 0.9999) : chance;
  return formatNumber(shown, { style: "percent" });
}

/** The text of a key under `ESCALA`. The result is plain text: escape it before it meets HTML. */
export function t(key: string, data: TextData = {}): string {
  return game.i18n.localize(`ESCALA.${key}`).replace(/\{(\w+)\}/g, (placeholder, name: string) => {
    const value = data[name] ?? placeholder;
    return typeof value === "number" ? formatNumber(value) : value;
  });
}

export function hasText(key: string): boolean {
  return game.i18n.has(`ESCALA.${key}`);
}

export function formatList(items: string[]): string {
  return new Intl.ListFormat(game.i18n.lang).format(items);
}

/** Foundry reads a notification as HTML, and ours carry names that users typed. */
export function notify(level: "info" | "warn" | "error", key: string, data?: TextData): void {
  ui.notifications?.[level](foundry.utils.escapeHTML(t(key, data)), { console: false });
}
