import { formatNumber, t } from "../foundry/i18n.ts";
import { MOST_RISE } from "../rules/ledges.ts";
import { parseMeasure } from "../rules/measures.ts";

const OPTIONS = { required: true, nullable: true, initial: null } as const;
type NumberField = foundry.data.fields.NumberField<typeof OPTIONS>;

/** Foundry draws a behaviour's form by itself, so it is the field that takes `1,5` and `10 ft`, and says what is wrong. */
class HeightField extends foundry.data.fields.NumberField<typeof OPTIONS> {
  protected override _cast(value: unknown): number | null {
    if (typeof value !== "string") return typeof value === "number" ? value : NaN;
    const typed = parseMeasure(value, { unit: "metres" });
    return "value" in typed ? typed.value : NaN;
  }

  protected override _validateType(value: number | null): void {
    if (!(Math.abs(value ?? 0) <= MOST_RISE)) throw new Error(t("RaisedGround.badHeight", { most: MOST_RISE }));
  }

  protected override _toInput({ value, name = this.fieldPath }: { value?: number | null; name?: string }) {
    const text = typeof value === "number" ? formatNumber(value, { maximumFractionDigits: 6 }) : "";
    return foundry.applications.fields.createTextInput({ name, value: text });
  }
}

/** Metres above the ground, or below it for a pit. Null until the GM has typed it. */
const schema = (): { height: NumberField } => ({ height: new HeightField(OPTIONS) });

export class RaisedGround extends foundry.data.regionBehaviors.RegionBehaviorType<ReturnType<typeof schema>> {
  static override LOCALIZATION_PREFIXES = ["ESCALA.RaisedGround"];
  static override defineSchema = schema;
}

/** The heights of a region's raised ground, whether or not they are switched on. */
export function raisedGroundOf({ behaviors }: RegionDocument.Implementation): { height: number; disabled: boolean }[] {
  return behaviors.contents.flatMap(({ system, disabled }) => {
    const model: unknown = system;
    return model instanceof RaisedGround && model.height !== null ? [{ height: model.height, disabled }] : [];
  });
}
