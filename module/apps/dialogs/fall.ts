import { takeFall } from "../../actions/climb.ts";
import { creature } from "../../data/creature.ts";
import { staysAloft } from "../../fight/falls.ts";
import { formatNumber, t } from "../../foundry/i18n.ts";
import type { Visibility } from "../../foundry/visibility.ts";
import { MOST_RISE } from "../../rules/ledges.ts";
import { fighterOf } from "../../table/fighter.ts";
import { clearanceOf, tokenOnMap } from "../../table/placing.ts";
import type { Answers } from "./answers.ts";
import { visibilityOf } from "./check.ts";
import { fallText } from "./fall-text.ts";
import { ask, type Warning } from "./prompt.ts";

export interface FallOptions {
  /** Without it, the height of the token above the floor. */
  metres?: number;
  fast?: boolean;
  visibility?: Visibility;
}

export async function promptFall(actor: Actor.Implementation, options: FallOptions = {}): Promise<void> {
  const token = tokenOnMap(actor);
  const usual = options.metres ?? Math.max(0, token ? clearanceOf(token) : 0);
  if (typeof usual !== "number" || !(usual >= 0 && usual <= MOST_RISE))
    throw new RangeError(`A fall is of 0 to ${MOST_RISE} metres`);
  const evaluate = (answers: Answers) => {
    const metres = answers.number("height", usual, { min: 0, max: MOST_RISE, unit: "metres" }) ?? 0;
    const visibility = visibilityOf(answers, options.visibility);
    const warnings: Warning[] = staysAloft(fighterOf(actor)) ? [{ text: t("Fall.flier"), rule: "ledges" }] : [];
    return {
      view: { height: usual ? formatNumber(usual) : "", visibility, warnings },
      result: metres > 0 ? { actor, metres, visibility } : null,
      doubtful: warnings.length > 0,
      confirm: t(warnings.length > 0 ? "Prompt.anyway" : "Fall.button"),
      status: metres > 0 ? fallText(metres, creature(actor).body.height) : t("Fall.noHeight"),
    };
  };
  const order = await ask(
    { title: `${actor.name}: ${t("Fall.title")}`, name: "fall", width: 340, evaluate },
    options.fast,
  );
  if (order) await takeFall(order);
}
