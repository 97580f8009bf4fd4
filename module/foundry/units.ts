import { exact } from "../rules/arithmetic.ts";
import { metresIn } from "../rules/units.ts";
import { t } from "./i18n.ts";
import { notifyOfRule } from "./rule-pages.ts";

type OnScene = Scene.Implementation | null | undefined;

const warned = new Set<string>();

/** Metres in one of a scene's units. A unit that we do not know is taken as a metre, with one warning. */
export function metresPerUnit(scene: OnScene): number {
  const { units } = (scene ?? game.system).grid;
  const metres = units ? metresIn(units) : 1;
  if (metres === null && game.ready && !warned.has(units)) {
    warned.add(units);
    notifyOfRule("warn", t("Space.unknownUnits", { units }), "reach");
  }
  return metres ?? 1;
}

/** Without a scene, as for a prototype token, it is the system's own grid. */
export function metresPerSquare(scene: OnScene): number {
  return exact((scene ?? game.system).grid.distance * metresPerUnit(scene));
}
