import { t } from "../foundry/i18n.ts";
import { usuallyHolds, type Area } from "../rules/areas.ts";

/** An area's shape and size, and how many it usually holds where its user has to pick them. */
export function areaTags(area: Area | null | undefined, picked = false): string[] {
  if (!area) return [];
  const size = t("Area.size", { shape: t(`Area.shape.${area.shape}`), metres: area.metres });
  return picked ? [size, t("Area.usually", { count: usuallyHolds(area) })] : [size];
}
