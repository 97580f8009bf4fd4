import { setBands } from "../../actions/bands.ts";
import type { CombatModel } from "../../data/combat.ts";
import { deletion } from "../../foundry/generation.ts";
import { notify, t } from "../../foundry/i18n.ts";
import { BANDS, STARTING_BAND } from "../../rules/bands.ts";
import { LIMITS } from "../../rules/limits.ts";
import type { Answers } from "../dialogs/answers.ts";
import { ask } from "../dialogs/prompt.ts";
import type { Fighter } from "./view.ts";

/** Those that the GM sets a place's band for. The one that the board looks from comes last, and so wins. */
function groupsOf(fighters: Fighter[], focus: Fighter) {
  return [
    { key: "party", label: t("Place.fromParty"), members: fighters.filter(({ party }) => party) },
    { key: "foes", label: t("Place.fromFoes"), members: fighters.filter(({ party }) => !party) },
    { key: "focus", label: t("Place.from", { name: focus.name }), members: [focus] },
  ].filter(({ members }) => members.length > 0);
}

/** Asks the GM for a place's name and bands. Without an id, it is a new one. */
export async function promptPlace(board: CombatModel, fighters: Fighter[], focus: Fighter, id?: string): Promise<void> {
  const combat = board.parent;
  const old = id === undefined ? undefined : board.places[id];
  const groups = groupsOf(fighters, focus);
  const bands = BANDS.map((key, band) => ({ value: String(band), label: t(`Band.${key}`) }));
  const evaluate = (answers: Answers) => {
    const name = answers.text("name", old?.name).trim().slice(0, LIMITS.text);
    const removed = answers.ticked("removed");
    const lists = groups.map(({ key, label }) =>
      old || key === "focus"
        ? {
            key,
            label,
            choices: [{ value: "", label: t(old ? "Place.unchanged" : "Place.withSide") }, ...bands],
            selected: "",
          }
        : { key, label, choices: bands, selected: String(STARTING_BAND) },
    );
    return {
      view: { name, lists, removable: Boolean(old) },
      result: name || removed ? { name, removed, chosen: groups.map(({ key }) => answers.text(key)) } : null,
      confirm: t(removed ? "Place.remove" : old ? "Place.save" : "Place.add"),
      status: name || removed ? "" : t("Place.noName"),
    };
  };
  const order = await ask({ title: old?.name ?? t("Place.add"), name: "place", fixed: true, evaluate });
  if (!order || !combat.id || !game.combats.has(combat.id)) return;
  const place = id ?? foundry.utils.randomID();
  if (old && !foundry.utils.hasProperty(combat, `system.places.${place}`)) return notify("warn", "Place.gone");
  const update: object = { system: { places: order.removed ? deletion(place) : { [place]: { name: order.name } } } };
  await combat.update(update);
  for (const [index, { members }] of order.removed ? [] : groups.entries()) {
    const band = order.chosen[index];
    if (band)
      await setBands({ combat: combat.id, these: members.map((each) => each.id), those: [place], band: Number(band) });
  }
}
