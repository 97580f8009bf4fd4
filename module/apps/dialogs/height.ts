import { t } from "../../foundry/i18n.ts";
import { exact } from "../../rules/arithmetic.ts";
import type { Answers } from "./answers.ts";
import { ask } from "./prompt.ts";

/** Asks whether a height is in centimetres, and gives it in metres. Null if the user closes the question. */
export function promptHeight(name: string, typed: number): Promise<number | null> {
  const metres = { centimetres: exact(typed / 100), metres: typed };
  const keys = ["centimetres", "metres"] as const;
  const evaluate = (answers: Answers) => {
    const chosen = answers.choice("unit", keys, "centimetres");
    const options = keys.map((key) => ({
      key,
      name: t(`Height.${key}`),
      hint: t("Sheet.metres", { metres: metres[key] }),
      chosen: key === chosen,
    }));
    const view = { legend: t("Height.question", { typed }), options };
    return { view, result: metres[chosen], confirm: t("Height.confirm") };
  };
  return ask({ title: t("Height.title", { name }), name: "height", fixed: true, width: 340, evaluate });
}
